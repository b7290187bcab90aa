import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { LANGUAGES } from "../amalgam/languages/all.js";
import type { TreeTrainingResult } from "../amalgam/training/train.js";
import { UsageError } from "../errors.js";
import { languageOfTag } from "../language-tag.js";
import { MANIFEST } from "../models/directory.js";
import { shippedModels } from "../models/shipped.js";
import type { TrainingResult as NetworkTrainingResult } from "../neural/training/events.js";
import type { TrainingOptions } from "../neural/training/options.js";
import { nameOption, parseOptions } from "../options.js";
import { refuseOptions } from "./engine-options.js";
import { trainCall, type TrainOptions } from "./options.js";
import { peekFormat } from "./references.js";

export type TrainingResult = (NetworkTrainingResult & { engine: "neural" }) | TreeTrainingResult;

const TREE_OPTIONS = [
  ...["lang", "train", "dev", "lexicon", "out", "force", "seed"],
  ...["trainSource", "trainTarget", "devSource", "devTarget"],
];

/**
 * Trains a network on meaning graphs, or Amalgam's trees on treebanks and deep trees. Aborting `signal` rejects;
 * a network first saves a checkpoint and a model.
 */
export async function train(options: TrainOptions): Promise<TrainingResult> {
  const { onProgress, signal, ...given } = parseOptions(trainCall, options);
  const { lang } = given;
  const out = given.out ?? (lang && join("runs", lang));
  if (out === undefined) {
    throw new UsageError(`${nameOption((given.resume ?? given.from) ? "out" : "lang")} is needed`);
  }
  // The trainers are imported late, because their lock library hooks the process's signals.
  if (await isTreebank(given)) {
    refuseOptions("amalgam", given, (key) => !TREE_OPTIONS.includes(key));
    if (lang === undefined) throw new UsageError(`${nameOption("lang")} is needed`);
    const { trainAmalgam } = await import("../amalgam/training/train.js");
    return trainAmalgam({ ...given, lang, out }, { onProgress, signal });
  }
  if (given.from !== undefined && !existsSync(join(given.from, MANIFEST))) {
    // A mistyped folder such as nl-gold must not pass for a language with a region.
    const code = /^[a-z]{2}([-_][a-z]{2})?$/i.test(given.from) && languageOfTag(given.from);
    given.from = (await shippedModels("neural")).get(code || given.from) ?? given.from;
  }
  const { trainNeural } = await import("../neural/training/train.js");
  return { engine: "neural", ...(await trainNeural({ ...given, out }, { onProgress, signal })) };
}

/** Where the first corpus cannot be looked at, a language that has a grammar decides for Amalgam. */
async function isTreebank({
  trainSource,
  train: [first = trainSource] = [],
  lang = "",
  format,
}: TrainingOptions): Promise<boolean> {
  if (first === undefined || format !== undefined) return false;
  const status = statSync(first, { throwIfNoEntry: false });
  if (status?.isFile() && status.size > 0) return (await peekFormat(first)) !== undefined;
  return LANGUAGES.has(lang) && !status?.isDirectory();
}
