import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { harmonize } from "../../src/drg/harmonize.js";
import { countUnknownConcepts, evaluate, load, parseSbn, realize, train } from "../../src/index.js";
import { Table } from "../../src/io/table.js";
import { ModelDirectory } from "../../src/models/directory.js";
import { Lexicon } from "../../src/neural/codebook/lexicon.js";
import { readModel } from "../../src/neural/stored-model.js";
import { TrainingVocabulary } from "../../src/neural/unknown-concepts/training-vocabulary.js";
import { fileWith, folderWith, inPackage, linesOf } from "../support/files.js";
import { BAD_INDEX, STORED_RUN, TINY, TOM_SLEEPS, TRAIN } from "../support/samples.js";

const model = STORED_RUN;
const TOM_SLUMBERS = TOM_SLEEPS.replace("sleep", "slumber");
const counts = (nouns, verbs, adjectives, adverbs, total) => ({
  nouns,
  verbs,
  adjectives,
  adverbs,
  total,
});

describe("the training vocabulary", () => {
  const vocabulary = new TrainingVocabulary({
    symbols: ["concept:n", "bank.n", "bank.n.02", "county.n", "=odd.n.01", "=odd.n", "Agent"],
    coverage: Table.from([
      ["time.n.08 EQU now", ["is", "0.50"]],
      ["NEGATION", ["niet", "0.90"]],
      ["=St. Mary", ["maria", "0.90"]],
    ]),
    lexicon: new Lexicon(
      Table.from([
        ["cat.n.01", ["kat", "attested"]],
        ["owl.n.01", ["uil", "listed"]],
      ]),
    ),
  });

  test("has the concepts of symbols, coverage and attested words, and no constant", () => {
    expect([...vocabulary.concepts].sort()).toEqual(["bank.n.02", "cat.n.01", "time.n.08"]);
    expect([...vocabulary.lemmasWithoutSense]).toEqual(["county.n"]);
  });

  test.each([
    ["bank.n.02", true],
    ["bank.n.01", false],
    ["county.n.02", true],
    ["owl.n.01", false],
  ])("has %s: %s", (concept, expected) => expect(vocabulary.has(concept)).toBe(expected));

  test("of a stored model is what its corpus had", async () => {
    const { codebook } = await readModel(await ModelDirectory.open(model));
    const stored = new TrainingVocabulary(codebook);
    const trained = new Set(
      linesOf(TRAIN)
        .flatMap((line) => harmonize(parseSbn(line.split("\t")[1])).concepts)
        .map(({ synset }) => synset),
    );
    expect([...stored.concepts].filter((concept) => !trained.has(concept))).toEqual([]);
    expect([...trained].filter((concept) => !stored.has(concept))).toEqual([]);
  });
});

test("a model of the paper's recipe knows exactly the concepts of its corpus", async () => {
  const out = join(folderWith(), "run");
  const corpus = fileWith(`${linesOf(TRAIN).join("\n")}\nAjax.\tclub.n.02 Name "Ajax"\n`, "a.tsv");
  await train({ ...TINY, train: corpus, recipe: "paper", steps: 1, out });
  const own = await countUnknownConcepts({ model: out, corpus });
  expect(own.concepts).toEqual([]);
  expect(own.trainingTypes).toEqual(own.corpusTypes);
  const other = await countUnknownConcepts({ model: out, corpus: fileWith("club.n.01\n") });
  expect(other.unknownTypes.total).toBe(1);
});

describe("oov: replace", () => {
  test("says the graph as if it had the replacement, and reports that", async () => {
    expect(await realize(TOM_SLUMBERS, { model, oov: "replace" })).toEqual({
      ...(await realize(TOM_SLEEPS, { model })),
      replacements: [
        { concept: "slumber.v.01", replacement: "sleep.v.01", relation: "synonym", similarity: 1 },
      ],
    });
  });

  test("is what the default falls back on, with a warning, and keep does not", async () => {
    const kept = await realize(TOM_SLUMBERS, { model, oov: "keep" });
    expect(kept).not.toHaveProperty("replacements");
    expect(kept.score).not.toBe((await realize(TOM_SLEEPS, { model })).score);
    expect(await realize(TOM_SLUMBERS, { model })).toMatchObject({
      text: "Tom slaapt.",
      replacements: [{ replacement: "sleep.v.01" }],
      warnings: [expect.stringContaining("sleep.v.01 stands in")],
    });
  });

  test.each([TOM_SLEEPS, "hoverboard.n.01", "dog.n.99", "thing.x.01", "seedless.a.01"])(
    "leaves %s as it is",
    async (graph) => {
      expect(await realize(graph, { model, oov: "replace" })).toEqual({
        ...(await realize(graph, { model, oov: "keep" })),
        replacements: [],
      });
    },
  );

  test("reports a repeated concept once, and with its own graph", async () => {
    await using realizer = await load({ model });
    const twice = `${TOM_SLUMBERS} CONTINUATION <1 slumber.v.01 Agent -3`;
    const results = await realizer.realizeAll([TOM_SLEEPS, BAD_INDEX, twice], { oov: "replace" });
    expect(results.map(({ replacements }) => replacements?.length)).toEqual([0, undefined, 1]);
  });

  test("reaches evaluate", async () => {
    const corpus = fileWith(`Tom slaapt.\t${TOM_SLEEPS.replace("sleep", "catch_some_z's")}\n`);
    expect((await evaluate({ model, corpus, oov: "replace" })).exactMatch).toBe(100);
    expect((await evaluate({ model, corpus, oov: "keep" })).exactMatch).toBe(0);
  });

  test("is refused by Amalgam", async () => {
    await expect(
      realize({ lemma: "dormir", pos: "verb" }, { lang: "fr", oov: "replace" }),
    ).rejects.toThrow("oov (--oov) has no use with logical forms");
  });
});

describe("countUnknownConcepts", () => {
  test("counts types and tokens by part of speech and relation", async () => {
    const graphs = [TOM_SLUMBERS, "limousine.n.01 seedless.a.01 zzz.r.01 thing.x.01", TOM_SLUMBERS];
    const corpus = fileWith(`${[...graphs, "", BAD_INDEX].join("\n")}\n`);
    const report = await countUnknownConcepts({ model, corpus });
    expect(report).toMatchObject({
      graphs: 3,
      corpusTypes: counts(3, 1, 1, 1, 7),
      unknownTypes: counts(1, 1, 1, 1, 5),
      unknownTokens: counts(1, 2, 1, 1, 6),
      replacedBy: {
        synonym: counts(0, 2, 0, 0, 2),
        hypernym: counts(1, 0, null, null, 1),
        similar_to: counts(null, null, 0, null, 0),
      },
      notReplaced: counts(0, 0, 1, 1, 3),
      notInWordNet: counts(0, 0, 0, 1, 2),
      errors: [expect.stringContaining(`${corpus}:5: `)],
    });
    expect(report.concepts[0]).toMatchObject({ concept: "slumber.v.01", occurrences: 2 });
  });

  test("leaves out a concept that harmonizing takes away", async () => {
    const corpus = fileWith("quantity.n.01 EQU 2 car.n.01 Quantity -1\nquantity.n.01 EQU 2\n");
    expect((await countUnknownConcepts({ model, corpus })).concepts).toMatchObject([
      { concept: "quantity.n.01", occurrences: 1 },
    ]);
  });

  test("finds nothing unknown in the model's own corpus", async () => {
    const report = await countUnknownConcepts({ model, corpus: TRAIN });
    expect(report.concepts).toEqual([]);
    expect(report.trainingTypes).toEqual(report.corpusTypes);
  });

  test.each([
    ["an Amalgam model", { model: inPackage("models/amalgam/fr"), corpus: TRAIN }, "USAGE"],
    ["logical forms", { model, corpus: inPackage("examples/forms.jsonl") }, "USAGE"],
    ["no corpus", { model }, "USAGE"],
    ["a missing file", { model, corpus: inPackage("missing.sbn") }, "INPUT_UNREADABLE"],
    ["an empty file", { model, corpus: fileWith("") }, "NO_DATA"],
  ])("refuses %s", async (_, options, code) => {
    await expect(countUnknownConcepts(options)).rejects.toMatchObject({ code });
  });
});
