import { afterAll, describe, expect, test } from "vitest";
import { withoutMarkup } from "../../scripts/wordnet-markup.js";
import { load } from "../../src/index.js";
import { ModelDirectory } from "../../src/models/directory.js";
import { readModel } from "../../src/neural/stored-model.js";
import { inPackage } from "../support/files.js";

const ANNA = 'female.n.02 Name "Anna"';
const did = (verb, object = "box.n.01") =>
  `${ANNA} ${verb} Agent -1 Time +1 Theme +2 time.n.08 TPR now ${object}`;
const TOM = 'male.n.02 Name "Tom"';
const planIs = (quality) => `plan.n.01 time.n.08 EQU now ${quality} AttributeOf -2 Time -1`;
const DISLIKES = `${ANNA} dislike.v.01 Experiencer -1 Time +1 Stimulus +2 time.n.08 EQU now ${TOM}`;
const DISAGREES = `${ANNA} disagree.v.01 Agent -1 Time +1 Co-Agent +2 time.n.08 EQU now ${TOM}`;

const CASES = {
  nl: [
    [did("format.v.01"), /formatteerde|heeft .* geformatteerd/],
    [did("comb.v.01"), /kamde |gekamd/],
    [did("see.v.01", "stick_insect.n.01"), /wandelende tak\b/],
    [planIs("unnecessary.a.01"), /onnodig/],
    [planIs("unavailable.a.01"), /onbeschikbaar/],
    [DISAGREES, /^Anna is het (oneens met Tom|met Tom oneens)/],
  ],
  de: [
    [did("extort.v.01", TOM), /erpresste|erpresst\./],
    [did("unscrew.v.01"), /schraubte .* auf|aufgeschraubt/],
    [DISLIKES, /^Anna mag Tom nicht/],
    [DISLIKES.replace(ANNA, "person.n.01 EQU speaker"), /^Ich mag Tom nicht/],
    [DISLIKES.replace(ANNA, "dog.n.01"), /Hund mag Tom nicht/],
    [DISAGREES, /^Anna ist .*anderer Meinung/],
  ],
  it: [
    [did("see.v.01", "hardwood.n.01"), /legno duro/],
    [did("recoup.v.01"), /ha trattenuto|trattenne/],
    [planIs("unnecessary.a.01"), /inutile/],
    [planIs("invalid.a.01"), /invalido/],
  ],
  fr: [
    [did("compliment.v.01", TOM), /a (complimenté|félicité) Tom/],
    [did("reassure.v.01", TOM), /a rassuré Tom/],
    [did("invoice.v.01", TOM), /a facturé/],
    [DISLIKES, /déteste Tom/],
  ],
};

describe.each(Object.entries(CASES))("rare and negative words in %s", async (lang, cases) => {
  const realizer = await load({ lang });
  afterAll(() => realizer.close());

  test.each(cases)("%s", async (sbn, pattern) => {
    expect((await realizer.realize(sbn)).text).toMatch(pattern);
  });

  test("a concept whose only word was its opposite's is warned of", async () => {
    const { text, warnings } = await realizer.realize(planIs("unprofessional.a.01"));
    expect(text).not.toMatch(/ profession(e|ale)/);
    expect(warnings).not.toEqual([]);
  });

  test("no concept's word is a wordnet's markup", async () => {
    const { codebook } = await readModel(
      await ModelDirectory.open(inPackage(`models/neural/${lang}`)),
    );
    const marked = [...codebook.lexicon.table.rows()].filter(
      ([, [word, source]]) => source === "listed" && /GAP!|\[\[|\|/.test(word),
    );
    expect(marked).toEqual([]);
  });
});

test.each([
  ["GAP!", ""],
  ["[[wandelende]] [[tak]]", "wandelende tak"],
  ["cour|cours", "cours"],
  ["morse (animal)|fr:morse", "morse"],
  ["raisin d'ours|nl=berendruif", "raisin d'ours"],
  ["chancelant(e)", "chancelant"],
  ["moteur#moteur thermique", ""],
])("the entry %s is the word %j", (entry, word) => expect(withoutMarkup(entry)).toBe(word));
