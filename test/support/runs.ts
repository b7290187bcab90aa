import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileWith, inPackage, linesOf } from "./files.js";
import { TRAIN } from "./samples.js";

const PAIRS = fileWith(linesOf(TRAIN).slice(0, 6).join("\n"), "pairs.tsv");

/** The least training of each engine that still writes everything. */
export const NETWORK = {
  ...{ lang: "nl", train: PAIRS, encoder: "gcn", width: 2, attentionHeads: 1, subwords: 0 },
  ...{ graphLayers: 1, decoderLayers: 1, steps: 4, evalEvery: 2, average: 1, threads: 1 },
};
export const TREES = { lang: "fr", train: inPackage("examples/treebank.conllu") };

export const manifestIn = (model) => JSON.parse(readFileSync(join(model, "manifest.json"), "utf8"));

export const namesIn = (folder) =>
  existsSync(folder) ? readdirSync(folder, { recursive: true }).sort() : [];

/** Every file under a folder, by name. */
export function contentsOf(folder) {
  const files = namesIn(folder).filter((name) => statSync(join(folder, name)).isFile());
  return Object.fromEntries(
    files.map((name) => [name, readFileSync(join(folder, name), "latin1")]),
  );
}
