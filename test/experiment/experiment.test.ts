import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { describe, expect, test, vi } from "vitest";
import { evaluate, experiment } from "../../src/index.js";
import { CONFIG, run, scores, setUp } from "../support/experiments.js";
import { folderWith, inPackage, linesOf } from "../support/files.js";
import { m2t } from "../support/processes.js";
import { BAD_INDEX, DEV, TRAIN } from "../support/samples.js";

vi.unmock("../../src/plots/svg.js");

test("it trains a grid, and writes every kind of report with the scores that evaluate gives", async () => {
  const place = setUp({
    systems: {
      size: { grid: { width: [8, 16], encoder: ["gcn"] } },
      plain: { train: { recipe: "paper", optimizer: "adamw" } },
      greedy: { model: "plain", realize: { beam: 1, oov: "replace" } },
    },
    reports: [
      {
        ...scores("size"),
        title: "</svg><script>",
        rows: [{ system: "size" }, { system: "greedy", paper: { bleu: 45.9 } }],
      },
      {
        type: "comparisons",
        name: "claims",
        title: "C",
        rows: [{ claim: "Search helps", system: "plain", baseline: "greedy" }],
      },
      { type: "lengths", name: "lengths", title: "L", systems: ["plain", "greedy"] },
      { type: "unknown-concepts", name: "unknown", title: "U", system: "plain" },
      {
        type: "examples",
        name: "examples",
        title: "E",
        system: "plain",
        baseline: "size_width-8_encoder-gcn",
        count: 2,
      },
    ],
  });
  const { trained, report, results } = await run(place);
  expect(trained).toEqual(["size_width-8_encoder-gcn", "size_width-16_encoder-gcn", "plain"]);

  const alone = (options) =>
    evaluate({
      model: join(place.out, "models/plain"),
      corpus: join(place.folder, "test.tsv"),
      ...options,
    });
  const [plain, greedy] = [await alone({}), await alone({ beam: 1, oov: "replace" })];
  const { reports } = results;
  expect(reports.scores[2].bleu.score).toBeCloseTo(greedy.bleu.score, 6);
  expect(reports.scores[2].meteor.score).toBeCloseTo(greedy.meteor.score, 6);
  expect(reports.claims[0].bleu.difference).toBeCloseTo(plain.bleu.score - greedy.bleu.score, 6);
  expect(reports.lengths.reduce((sum, { sentences }) => sum + sentences, 0)).toBe(12);
  expect(reports.examples).toHaveLength(2);
  expect(linesOf(join(place.out, "outputs/plain.test.txt"))).toHaveLength(6);

  const markdown = readFileSync(report, "utf8");
  expect(markdown).toContain("# A \\<b\\>test\\</b\\> \\| of it");
  expect(markdown).toMatch(/\| greedy \| [\d.]+ \([\d.]+–[\d.]+\) \|.*\| 45\.9 \|/);
  expect(markdown).toContain("| Concept types in training |");
  const svg = readFileSync(join(place.out, "scores.svg"), "utf8");
  expect(svg).toContain("&lt;/svg&gt;&lt;script&gt;");
  expect(svg).not.toContain("<script>");
});

test("stopped inside a model, it goes on there, and ends as if it had not been", async () => {
  const [whole, parted] = [setUp(), setUp()];
  const controller = new AbortController();
  let model;
  const onProgress = ({ type, name, step }) => {
    if (type === "model") model = name;
    if (model === "b" && type === "step" && step === 13) controller.abort();
  };
  await expect(run(parted, { onProgress, signal: controller.signal })).rejects.toThrow(/abort/);
  expect(await run(parted, { dryRun: true })).toMatchObject({ models: ["a", "b"], pending: ["b"] });

  const starts = [];
  const resumed = await run(parted, {
    onProgress: ({ type, step }) => type === "start" && starts.push(step),
  });
  expect(starts).toEqual([13]);
  expect(resumed.results.reports).toEqual((await run(whole)).results.reports);
  expect((await run(parted)).trained).toEqual([]);
});

test("a model whose options or corpus have changed is replaced only by force", async () => {
  const place = setUp();
  await run(place);
  writeFileSync(
    place.config,
    JSON.stringify({ ...CONFIG, systems: { ...CONFIG.systems, b: { train: { seed: 2 } } } }),
  );
  await expect(run(place)).rejects.toThrow(/models.b was begun with another seed; use --force/);
  expect((await run(place, { force: true, threads: 2 })).trained).toEqual(["b"]);
  writeFileSync(join(place.folder, "train.tsv"), linesOf(TRAIN)[0]);
  await expect(run(place)).rejects.toThrow(/another train/);
});

test("a default may be spelled out, epochs replace steps, and force mends a damaged model", async () => {
  const systems = (train) => ({ a: { train }, b: { train: { epochs: 1, batchSize: 96 } } });
  const place = setUp({ systems: systems({}) });
  expect((await run(place)).results.models).toMatchObject({ a: { step: 16 }, b: { step: 1 } });
  writeFileSync(place.config, JSON.stringify({ ...CONFIG, systems: systems({ seed: 1 }) }));
  writeFileSync(join(place.out, "models/b/weights.safetensors"), "");
  await expect(run(place)).rejects.toMatchObject({ code: "MODEL_DAMAGED" });
  expect((await run(place, { force: true })).trained).toEqual(["b"]);
});

describe("before anything is trained, it refuses", () => {
  test.each([
    [{ version: 2 }, /version: this config is for a newer m2t/],
    [{ extends: "config.json" }, /extends itself/],
    [{ reports: [scores("c")] }, /there is no system "c"; there are a, b/],
    [{ reports: [scores("a"), scores("b")] }, /two reports are named "scores"/],
    [{ reports: [{ ...scores("a"), on: ["dev"] }] }, /there is no corpus "dev"/],
    [{ systems: { "../a": {} } }, /systems.*expected lower-case letters/],
    [{ systems: { a: {}, b: { model: "c" } } }, /there is no trained system "c"/],
    [
      { systems: { a: {}, b: { grid: { widt: [8] } } } },
      /systems\.b: unknown option "widt"; did you mean width/,
    ],
    [{ systems: { a: {}, b: { grid: { width: [8, 7] } } } }, /systems\.b: width.* must be even/],
    [{ systems: { a: {}, b: { train: { encoder: "abacus" } } } }, /no stage "abacus"/],
    [
      { systems: { a: { train: { from: "nl" } }, b: {} } },
      /systems\.a: width .* cannot change with --from/,
    ],
    [{ seeds: [1, 2, 1] }, /seeds: a seed occurs twice/],
    [{ systems: { a: {}, b: { model: "a", seeds: [2] } } }, /names a model trains none/],
    [{ systems: { a: { seeds: [1, 2], grid: { seed: [3] } } } }, /either seeds.* or a grid/],
    [{ systems: { a: { seeds: [1, 2] }, "a_seed-2": {} } }, /"a_seed-2" occurs twice/],
    [{ systems: { a: { train: { from: "b" } }, b: { train: { from: "a" } } } }, /a from b from a/],
    [{ systems: { a: {}, b: { train: { from: "a", width: 8 } } } }, /b: width .* the model has 16/],
    [{ systems: { a: {}, b: { train: { from: "a", subwords: 9 } } } }, /subwords cannot change/],
    [{ train: { train: inPackage("examples/treebank.conllu") } }, /trains only networks/],
    [{ corpora: { test: "none.sbn" } }, /there is no .*none\.sbn; the config/],
    [{ corpora: { test: "bad.tsv" } }, /bad\.tsv:1: Agent -7/],
  ])("%j", async (change, message) => {
    const place = setUp(change, { "bad.tsv": `Fout.\t${BAD_INDEX}\n` });
    await expect(run(place)).rejects.toThrow(message);
    expect(existsSync(place.out)).toBe(false);
  });
});

test.each([
  ["paper", 12],
  ["without-bronze", 12],
  ["full-size", 5],
  ["reduced", 12],
  ["sweep", 27],
  ["sweep-reduced", 27],
])("the shipped %s.json plans %i models", async (name, count) => {
  const names =
    "gold.sbn silver.sbn bronze.sbn dev.sbn test.sbn joined.tsv.gz model-labelled.tsv.gz";
  const data = folderWith(
    Object.fromEntries(
      names
        .split(" ")
        .map((file) => [file, (file.endsWith(".gz") ? gzipSync : String)(linesOf(DEV)[0])]),
    ),
  );
  const config = inPackage("experiments", `${name}.json`);
  const { pending } = await experiment({ config, data, out: join(data, "out"), dryRun: true });
  expect(pending).toHaveLength(count);
});

test("the command prints the tables, and only those, on stdout", async () => {
  const { config, out } = setUp();
  const { status, stdout, stderr } = await m2t(["experiment", config, "--out", out]);
  expect(status).toBe(0);
  expect(stdout).toBe(readFileSync(join(out, "results.md"), "utf8"));
  expect(stderr).toContain("Model 2 of 2: b");
});
