// The other networks and trees are opened in test/models and test/amalgam.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { writeSbn } from "../../src/drg/sbn-writer.js";
import { experiment, load, parseSbn, realize, scoreRatings, train } from "../../src/index.js";
import { FORMAT_VERSION, ModelDirectory } from "../../src/models/directory.js";
import { readModel } from "../../src/neural/stored-model.js";
import { collect, copyOf, folderWith, inPackage, linesOf } from "../support/files.js";
import { withChecksums } from "../support/fixtures.js";
import { manifestIn, namesIn, NETWORK, TREES } from "../support/runs.js";
import { TOM_SLEEPS } from "../support/samples.js";

const stored = (...parts) => inPackage("test/fixtures", ...parts);
const phrase = (lemma, more) => ({ lemma, pos: "noun", number: "plural", ...more });
const modifier = (lemma) => ({ modifier: { lemma, pos: "adjective" } });

test("boosted trees keep their scores, their habits and their lexicon", async () => {
  await using trees = await load({ model: withChecksums("trees-boosted-1") });
  const forms = [
    phrase("chat", { determiner: "definite", ...modifier("triste") }),
    phrase("maison", { determiner: "definite", ...modifier("vaste") }),
    phrase("appli", { determiner: "definite" }),
  ];
  expect(await trees.realizeAll(forms)).toMatchObject([
    { text: expect.stringContaining("chats tristes") },
    { text: expect.stringContaining("vastes maisons") },
    { text: expect.stringContaining("applix") },
  ]);
  const { explanation } = await trees.realize(forms[1], { explain: true });
  expect(explanation.flatMap(({ decisions }) => decisions)).toContainEqual(
    expect.objectContaining({ decision: "headOrder", probability: expect.closeTo(0.806277, 5) }),
  );
});

test("German trees keep their scores", async () => {
  const { form } = JSON.parse(linesOf(stored("forms-1/de.jsonl"))[2]);
  const { score } = await realize(form, { model: withChecksums("trees-german-1") });
  expect(score).toBeCloseTo(-0.079359, 5);
});

test("trees for what comes next keep their scores", async () => {
  const { form } = JSON.parse(linesOf(stored("forms-1/fr.jsonl"))[8]);
  const { score, explanation } = await realize(form, {
    model: stored("trees-next-4"),
    explain: true,
  });
  expect(explanation.flatMap(({ decisions }) => decisions)).toContainEqual(
    expect.objectContaining({ decision: "next" }),
  );
  expect(score).toBeCloseTo(-0.260539, 5);
});

test.each(["fr", "de"])(
  "the logical forms in %s open, and mean the same in PENMAN",
  async (lang) => {
    await using realizer = await load({ lang });
    const textsIn = async (name) =>
      (await collect(realizer.realizeFile(stored("forms-1", name)))).map(({ text }) => text);
    const texts = await textsIn(`${lang}.jsonl`);
    expect(texts).toEqual(Array(12).fill(expect.stringMatching(/\S \S/)));
    expect(await textsIn(`${lang}.penman`)).toEqual(texts);
  },
);

test("an experiment keeps its finished model, and resumes from a checkpoint of format 2", async () => {
  const [folder, starts] = [withChecksums("experiment-1"), []];
  const { results } = await experiment({
    config: join(folder, "config.json"),
    out: join(folder, "out"),
    onProgress: ({ type, step }) => type === "start" && starts.push(step),
  });
  expect(starts).toEqual([2]);
  const before = JSON.parse(readFileSync(stored("experiment-1/out/results.json"), "utf8"));
  expect(results.models.finished).toEqual(before.models.finished);
  expect(results.models.stopped.step).toBe(4);
  expect(Object.keys(results)).toEqual(expect.arrayContaining(Object.keys(before)));
});

test("seeds that are added to a stored experiment train only the models that it lacks", async () => {
  const [folder, starts] = [withChecksums("experiment-1"), []];
  const [config, out] = [join(folder, "config.json"), join(folder, "out")];
  const weights = () => readFileSync(join(out, "models/finished/weights.safetensors"));
  const before = weights();
  writeFileSync(config, readFileSync(config, "utf8").replace("{", '{ "seeds": [2, 1],'));
  await experiment({
    config,
    out,
    onProgress: ({ type, name, step }) => type === "start" && starts.push([name, step]),
  });
  expect(Object.fromEntries(starts)).toEqual({
    "finished_seed-2": 0,
    stopped: 2,
    "stopped_seed-1": 0,
  });
  expect(weights()).toEqual(before);
});

test("a rating sheet is scored with its key", async () => {
  const { systems } = await scoreRatings({
    key: stored("rating-1/key.json"),
    sheets: [stored("rating-1/sheet.csv")],
  });
  expect(systems).toMatchObject([
    { name: "a.txt", mean: 3 },
    { name: "b.txt", mean: 2 },
  ]);
});

test("a model with a checksum opens half moved into place, and its run resumes", async () => {
  const out = copyOf(stored("run-with-checksums/saved"));
  expect((await realize(TOM_SLEEPS, { model: out })).text).toContain("Tom");
  const pairs = stored("run-with-checksums/pairs.tsv");
  expect(await train({ out, resume: true, train: pairs })).toMatchObject({ step: 4 });
  expect(namesIn(out)).not.toContain(".incoming-model");
});

test("a run that had only its plan starts with the options in it", async () => {
  const out = copyOf(stored("run-with-checksums/planned"));
  const pairs = stored("run-with-checksums/pairs.tsv");
  expect(await train({ out, resume: true, train: pairs, learningRate: 0.01 })).toMatchObject({
    step: 4,
  });
  expect(manifestIn(out).architecture).toMatchObject({ encoder: "gcn", width: 2 });
});

test("format 4 orders a graph and scores it as it always did, and its run resumes", async () => {
  const out = copyOf(stored("format-4"));
  const graph = 'sleep.v.01 Agent +2 Time +1 time.n.08 TPR now male.n.02 Name "Tom"';
  const { order } = (await readModel(await ModelDirectory.open(out))).codebook;
  expect(writeSbn(order.arrange(parseSbn(graph)).graph)).toBe(TOM_SLEEPS.replace("EQU", "TPR"));
  const options = { model: out, precision: "fp32", nBest: 2, coverageWeight: 0 };
  expect((await realize(graph, options)).nBest).toMatchObject([
    { text: "Tom sliep." },
    { score: expect.closeTo(-0.9736, 3) },
  ]);
  expect(await train({ out, resume: true, train: join(out, "pairs.tsv") })).toMatchObject({
    step: 402,
  });
});

test("format 5 scores a graph as it always did, and its run resumes", async () => {
  const out = copyOf(stored("format-5"));
  const { text, score } = await realize(TOM_SLEEPS, { model: out, precision: "fp32" });
  expect([text, score]).toEqual(["Tom slaapt.", expect.closeTo(-2.047, 3)]);
  expect(await train({ out, resume: true, train: join(out, "pairs.tsv") })).toMatchObject({
    step: 302,
  });
});

test("each version of a model or checkpoint that is written today has a fixture", async () => {
  const kindsIn = (folder) =>
    namesIn(folder)
      .filter((name) => name.endsWith("manifest.json"))
      .map((name) => {
        const { engine, version, files } = manifestIn(join(folder, name, ".."));
        const inner = ["state.json", "order.json"].find((file) => file in files);
        const own = inner && JSON.parse(readFileSync(join(folder, name, "..", inner))).version;
        return [engine, version, inner, own].join(" ").trim();
      });
  const kept = kindsIn(stored());
  for (let version = 2; version <= FORMAT_VERSION; version++)
    expect(kept).toContain(`neural ${version}`);
  for (const options of [
    NETWORK,
    { ...NETWORK, weightBits: 4 },
    { ...NETWORK, encoder: "gcn+lstm" },
    { ...NETWORK, recipe: "paper", subwords: undefined },
    TREES,
    { ...TREES, ordering: "both" },
  ]) {
    const { model } = await train({ ...options, out: folderWith() });
    expect(kept).toEqual(expect.arrayContaining(kindsIn(model)));
  }
});
