// A call reads its arguments as they were when it was made.
import { expect, test } from "vitest";
import { draw, load, realize } from "../../src/index.js";

const french = await load({ lang: "fr" });
const NAMES = ["Anne", "Paul", "Zoé"];
const sleeps = (subject) => ({ lemma: "dormir", pos: "verb", subject });

test.each([
  ["realize", async (form) => (await realize(form, { lang: "fr" })).text],
  ["a realizer", async (form) => (await french.realize(form)).text],
  ["a record in a list", async (form) => (await french.realizeAll([{ form }]))[0].text],
  ["a proxy", async (form) => (await french.realize(new Proxy(form, {}))).text],
  ["draw", (input) => draw({ input, format: "dot" })],
])("one form serves three names: %s", async (_, call) => {
  const form = sleeps([{ lemma: "", pos: "name" }]);
  const results = NAMES.map((name) => {
    form.subject[0].lemma = name;
    return call(form);
  });
  expect(await Promise.all(results)).toEqual(NAMES.map((name) => expect.stringContaining(name)));
});

test("a node may have its lemma from a class", async () => {
  class Anne {
    pos = "name";
    get lemma() {
      return NAMES[0];
    }
  }
  expect((await french.realize(sleeps(new Anne()))).text).toBe("Anne dort.");
});

test("one lexicon entry serves two genders", async () => {
  const entry = { lemma: "zorglub", pos: "noun" };
  const form = sleeps({ ...entry, determiner: "definite" });
  const results = ["feminine", "masculine"].map((gender) =>
    realize(form, { lang: "fr", lexicon: [Object.assign(entry, { gender })] }),
  );
  expect((await Promise.all(results)).map(({ text }) => text)).toEqual([
    "La zorglub dort.",
    "Le zorglub dort.",
  ]);
});

test("one pair serves two sentences", async () => {
  const pair = { meaning: 'male.n.02 Name "Anne"' };
  const scores = ["Anne.", "Il."].map((text) => french.scoreAll([Object.assign(pair, { text })]));
  expect((await Promise.all(scores)).map(([{ missing }]) => missing.length)).toEqual([0, 1]);
});
