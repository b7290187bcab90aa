import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { experiment, realize, train } from "../../src/index.js";
import { detokenize, tokenize } from "../../src/neural/codebook/moses.js";
import { findLiterals } from "../../src/neural/codebook/sentence.js";
import { openVocabulary, tokensOf } from "../../src/neural/codebook/vocabulary.js";
import { Phase } from "../../src/neural/training/schedule.js";
import { freshSettings } from "../../src/neural/training/settings.js";
import { fileWith, folderWith } from "../support/files.js";
import { manifestIn } from "../support/runs.js";
import { TINY, TOM_SLEEPS } from "../support/samples.js";

test.each([
  ["nl", 'Hij zei: "Kom, nu!"', 'Hij zei : " Kom , nu ! "'],
  [
    "nl",
    "Dr. J. Smit (43) betaalt €3,50 of 12.000.",
    "Dr. J. Smit ( 43 ) betaalt € 3,50 of 12.000 .",
  ],
  [
    "nl",
    "Zo'n e-mail over auto's komt 's avonds...",
    "Zo ' n e-mail over auto ' s komt ' s avonds ...",
  ],
  ["nl", "Dat is Hans' boek, o.a. om 7:30.", "Dat is Hans ' boek , o.a. om 7 : 30 ."],
  ["en", "Tom's dog isn't 'mine'. Is it?", "Tom 's dog isn 't ' mine ' . Is it ?"],
  ["fr", "L'homme qu'il aime est-il là ?", "L' homme qu' il aime est-il là ?"],
  ["it", "Voglio un po' d'acqua.", "Voglio un po ' d' acqua ."],
  ["de", "Er sagte: „Nein.“", "Er sagte : „ Nein . “"],
])("%s: %s is cut into Moses tokens, and put together again", (lang, text, tokens) => {
  expect(tokenize(text, lang).join(" ")).toBe(tokens);
  expect(detokenize(tokens.split(" "), lang)).toBe(text);
});

test.each([
  ["nl", "Toms vrouw is 20-jarig, zegt Tom.", ["20", "Tom"], ["Tom"]],
  ["nl", "Tom zegt dat Tom €30,- heeft. Pak 'm.", ["30", "Tom"], ["Tom", "30"]],
  ["nl", "Anna de Wit ziet de O'Briens.", ["Anna de Wit", "O'Brien"], ["Anna", "de", "Wit"]],
  ["it", "Viene dall'America alle 07:00.", ["07:00", "America"], ["America", "07:00"]],
  ["en", "It is Tom's.", ["Tom"], ["Tom"]],
])("%s: %s comes back from its tokens", (lang, text, literals, copied) => {
  const sentence = { segments: findLiterals(text, literals), literals };
  const words = tokensOf(sentence, lang).map(({ word }) => word);
  const vocabulary = openVocabulary("paper", [...new Set(words)], lang);
  const { target, placeholders } = vocabulary.encodeSentence(sentence);
  expect(target.flatMap((token) => placeholders[token - vocabulary.pieces.length] ?? [])).toEqual(
    copied,
  );
  expect(vocabulary.decodeSentence(target, placeholders)).toBe(text);
});

const PAPER = { lang: "nl", train: ["any"], out: "any", recipe: "paper" };

test("it has the paper's sizes, and any can be overridden", () => {
  expect(freshSettings(PAPER)).toMatchObject({
    ...{ width: 750, graphLayers: 2, encoderLayers: 1, decoderLayers: 1, batchSize: 32 },
    ...{
      network: "paper",
      optimizer: "sgd",
      learningRate: 1,
      clipNorm: 3,
      dropout: 0.5,
      steps: 30_000,
    },
  });
  const changed = freshSettings({ ...PAPER, width: 300, epochs: 2, optimizer: "adamw" });
  expect(changed).toMatchObject({ width: 300, learningRate: 0.002, clipNorm: 1 });
  expect(changed.steps).toBeUndefined();
});

test("its rate is 1, and times 0.8 at each thousandth step from 10,000", () => {
  const phase = new Phase("train", [{ clean: true }], freshSettings(PAPER));
  const rates = [1, 9999, 10_000, 10_999, 11_000, 29_999].map((step) =>
    phase.learningRate(step - 1),
  );
  expect(rates).toEqual([1, 1, 0.8, 0.8, 0.8 ** 2, 0.8 ** 20]);
});

test.each([
  [{ encoder: "lstm" }, true],
  [{ encoder: "gcn" }, false],
  [{ encoder: "lstm", network: "m2t" }, false],
])("with %o, long sentences share a batch: %s", (options, expected) => {
  const samples = Array.from({ length: 3200 }, (_, at) => ({ size: at < 32 ? 100 : 5 }));
  const phase = new Phase("train", samples, freshSettings({ ...PAPER, ...options }));
  const batches = Array.from({ length: 100 }, (_, step) => phase.batch(step));
  const long = batches.filter((batch) => batch.some(({ size }) => size === 100));
  expect(long.length === 1).toBe(expected);
});

test("its vocabularies hold every training word and symbol, however rare", async () => {
  const corpus = fileWith("Een egel, of een mol?\thedgehog.n.02 Of +1 mole.n.06\n", "pairs.tsv");
  const options = { lang: "nl", recipe: "paper", width: 8, steps: 1, train: corpus };
  const { model } = await train({ ...options, out: folderWith() });
  const list = (name) => JSON.parse(readFileSync(join(model, name), "utf8"));
  expect(list("subwords.json").slice(3).sort()).toEqual([",", "?", "een", "egel", "mol", "of"]);
  expect(list("symbols.json").sort()).toEqual(["Box1", "Of", "hedgehog.n.02", "mole.n.06"]);
});

test("a run with SGD that is stopped and resumed gives the weights of one that is not", async () => {
  const options = { lang: "nl", train: TINY.train, recipe: "paper", width: 16, steps: 12 };
  const whole = await train({ ...options, out: folderWith() });
  const { model } = await train({ ...options, out: folderWith(), maxSteps: 5 });
  await train({ out: model, resume: true });
  const weightsOf = (folder) => readFileSync(join(folder, "weights.safetensors"));
  expect(weightsOf(model).equals(weightsOf(whole.model))).toBe(true);
});

test("its network has one decoder layer and one head, and m2t's can take its place", () => {
  for (const more of [{ decoderLayers: 2 }, { attentionHeads: 2 }]) {
    expect(() => freshSettings({ ...PAPER, ...more })).toThrow(/set network \(--network\) to m2t/);
    expect(freshSettings({ ...PAPER, ...more, network: "m2t" })).toMatchObject(more);
  }
});

test("its network learns under the default recipe too, and keeps its words when it gets more", async () => {
  const corpus = (text) => fileWith(`${text}\thedgehog.n.02\n`, "pairs.tsv");
  const { model } = await train({
    ...{ lang: "nl", network: "paper", width: 96, graphLayers: 1, encoderLayers: 1, dropout: 0 },
    ...{
      train: corpus("Een egel."),
      steps: 150,
      evalEvery: 150,
      learningRate: 0.01,
      out: folderWith(),
    },
  });
  const more = { from: model, train: corpus("Zo'n stekelvarken!"), steps: 1, learningRate: 1e-9 };
  const widened = await train({ ...more, out: folderWith() });
  expect(manifestIn(widened.model)).toMatchObject({
    version: 5,
    architecture: { network: "paper" },
  });
  expect((await realize("hedgehog.n.02", { model: widened.model })).text).toBe("Een egel.");
});

test("a study whose records name no network keeps m2t's, for its new models too", async () => {
  const out = folderWith();
  const run = (systems, more) => {
    const training = { recipe: "paper", train: TINY.train, width: 4, steps: 1, ...more };
    const corpora = { test: fileWith(`Tom slaapt.\t${TOM_SLEEPS}\n`, "test.tsv") };
    const reports = [
      { type: "scores", name: "scores", title: "Scores", rows: [{ system: "old" }] },
    ];
    const study = { version: 1, title: "Old", lang: "nl", train: training, corpora, systems };
    return experiment({
      config: fileWith(JSON.stringify({ ...study, reports }), "a.json"),
      out,
    });
  };
  await run({ old: {} }, { network: "m2t" });
  const file = join(out, "models", "old", "experiment.json");
  const record = JSON.parse(readFileSync(file, "utf8"));
  delete record.options.network;
  writeFileSync(file, JSON.stringify(record));
  await run({ old: {}, added: { train: { seed: 2 } } });
  expect(manifestIn(join(out, "models", "added")).architecture.network).toBe("m2t");
});
