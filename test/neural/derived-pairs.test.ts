import { describe, expect, test } from "vitest";
import { germanVerbs, italianVerbs } from "../../scripts/tenses/dictionaries.js";
import { inOtherTenses, simpleClause } from "../../scripts/tenses/variants.js";
import { parseSbn } from "../../src/index.js";
import { Pacer } from "../../src/io/pacer.js";
import { LANGUAGES } from "../../src/neural/faithfulness/languages.js";
import { operatorsOf } from "../../src/neural/faithfulness/operators.js";
import { cutSentence } from "../../src/neural/training/analysis.js";
import { derivePairs } from "../../src/neural/training/derive-pairs.js";
import { mendGraph } from "../../src/neural/training/mend-graphs.js";
import { scheduleFor } from "../../src/neural/training/recipes.js";

describe("a training graph", () => {
  const you = (boxes) => `person.n.01 EQU hearer ${boxes} wait.v.01 Agent -1`;
  const [NEED_NOT, MUST_NOT] = [you("NEGATION <1 NECESSITY <1"), you("NECESSITY <1 NEGATION <1")];

  test.each([
    ["en", "You shouldn't wait.", NEED_NOT, MUST_NOT],
    ["en", "You don't have to wait.", MUST_NOT, NEED_NOT],
    ["en", "You needn't wait.", NEED_NOT, NEED_NOT],
    ["de", "Du musst nicht warten.", NEED_NOT, NEED_NOT],
    ["fr", "Tu ne dois pas attendre.", NEED_NOT, MUST_NOT],
    ["nl", "Je wacht niet.", you("NEGATION <1"), you("NEGATION <1")],
    [
      "nl",
      "Je wacht nooit.",
      you("NEGATION <1"),
      "person.n.01 EQU hearer NEGATION <1 ever.r.01 wait.v.01 Agent -2 Frequency -1",
    ],
    [
      "en",
      "Dogs scare cats.",
      "dog.n.01 scare.v.01 Stimulus -1 Experiencer +1 cat.n.01",
      "dog.n.01 scare.v.01 Agent -1 Patient +1 cat.n.01",
    ],
    [
      "en",
      "Cats hate dogs.",
      "cat.n.01 hate.v.01 Experiencer -1 Stimulus +1 dog.n.01",
      "cat.n.01 hate.v.01 Experiencer -1 Stimulus +1 dog.n.01",
    ],
  ])("in %s is made to fit %j", (lang, text, sbn, mended) => {
    expect(mendGraph({ sbn, text, size: 0 }, LANGUAGES[lang]).sbn).toBe(mended);
  });
});

describe("derived pairs", () => {
  const derive = (text, sbn, links) => {
    const pair = { text, sbn, clean: true, ...cutSentence(text, parseSbn(sbn), "de"), links };
    return derivePairs(Array(600).fill(pair), "de", new Pacer());
  };
  const sbn = "dog.n.01 bite.v.01 Agent -1 Patient +1 cat.n.01 Quantity 3";

  test("have each bound in both graph and sentence, and the subject alone", async () => {
    const pairs = await derive("der Hund beißt drei Katzen.", sbn, [1, 2, 3, 4]);
    const [phrases, bounded] = [true, false].map((is) =>
      pairs.filter((pair) => (pair.sbn === "dog.n.01") === is),
    );
    expect(new Set(phrases.map(({ text }) => text))).toEqual(new Set(["der Hund."]));
    const forces = bounded.map(({ sbn, text }) => {
      const [{ force, literal }] = operatorsOf(parseSbn(sbn));
      const number = literal === "3" ? "drei" : literal.replace(".", ",");
      const ways = LANGUAGES.de.operators[force].plain;
      expect(ways.map((way) => `der Hund beißt ${way} ${number} Katzen.`)).toContain(text);
      return force;
    });
    expect(new Set(forces).size).toBe(5);
    expect(pairs).toHaveLength(60);
  });

  test("have no bound after an article", async () => {
    const pairs = await derive("der Hund beißt die drei Katzen.", sbn, [1, 2, 4, 5]);
    expect(new Set(pairs.map(({ text }) => text))).toEqual(new Set(["der Hund."]));
  });
});

test.each([
  [
    "de",
    germanVerbs,
    "anrufen",
    "Tom hat Anna angerufen.",
    ["Tom ruft Anna an.", "Tom wird Anna anrufen."],
  ],
  [
    "it",
    italianVerbs,
    "chiamare",
    "Tom ha chiamato Anna.",
    ["Tom chiama Anna.", "Tom chiamerà Anna."],
  ],
])("a clause in %s is put in the other tenses", (lang, verbs, infinitive, text, expected) => {
  const graph = parseSbn(
    'male.n.02 Name "Tom" call.v.03 Agent -1 Time +1 Co-Agent +2 time.n.08 TPR now female.n.02 Name "Anna"',
  );
  const own = verbs().filter((verb) => verb.infinitive === infinitive);
  expect(inOtherTenses(simpleClause(graph, lang), text, own, lang)).toEqual([
    [expected[0], expect.stringContaining("EQU now")],
    [expected[1], expect.stringContaining("TSU now call")],
  ]);
});

test.each([
  [500, {}, { batchSize: 16, epochs: 40 }],
  [500, { batchSize: 4 }, { batchSize: 4, epochs: 12 }],
  [9600, {}, { batchSize: 96, epochs: 15 }],
  [100_000, {}, { batchSize: 96, epochs: 8 }],
  [500, { epochs: 2 }, {}],
  [500, { from: "nl" }, {}],
  [500, { recipe: "paper" }, {}],
])("the schedule for %i pairs with %j is %j", (pairs, given, schedule) => {
  expect(scheduleFor(pairs, given)).toEqual(schedule);
});
