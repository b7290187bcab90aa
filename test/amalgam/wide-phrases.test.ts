import { expect, test } from "vitest";
import { realize } from "../../src/index.js";

const LANGUAGES = {
  fr: { verb: "envoyer", preposition: "pour", frame: /(je|Je) ne le lui ai pas envoyé / },
  de: { verb: "schicken", preposition: "für", frame: /(Ich habe|habe ich) es ihm .*geschickt\.$/ },
};

async function withPhrases(lang, count) {
  const { verb, preposition } = LANGUAGES[lang];
  const names = Array.from({ length: count }, (_, at) => `Zork${at}x`);
  const form = {
    ...{ lemma: verb, pos: "verb", perfect: true, negated: true },
    subject: { pos: "pronoun", person: 1 },
    object: { pos: "pronoun", gender: lang === "de" ? "neuter" : "masculine" },
    indirectObject: { pos: "pronoun", gender: "masculine" },
    modifier: names.map((lemma) => ({ lemma, pos: "name", preposition })),
  };
  const { text, explanation } = await realize(form, { lang, explain: true });
  const { decisions } = explanation.find(({ stage }) => stage === "ordering");
  return { text, names, questions: decisions.length };
}

test.each(["fr", "de"])("in %s, a wide clause keeps its grammar and its words", async (lang) => {
  for (const count of [5, 50, 95]) {
    const { text, names, questions } = await withPhrases(lang, count);
    expect(text).toMatch(LANGUAGES[lang].frame);
    expect(text.match(/Zork\d+x/g).sort()).toEqual(names.sort());
    // All pairs would be 1,225 for 50.
    expect(questions).toBeLessThan(10 * count);
  }
});
