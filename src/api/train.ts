import { existsSync } from "node:fs";
import { join } from "node:path";
import { UsageError } from "../errors.js";
import { MANIFEST } from "../models/directory.js";
import { shippedModels } from "../models/shipped.js";
import type { TrainingResult } from "../neural/training/events.js";
import { nameOption, parseOptions } from "../options.js";
import { trainCall, type TrainOptions } from "./options.js";

/** Trains a model. Aborting `signal` saves a checkpoint and a model, and then rejects. */
export async function train(options: TrainOptions): Promise<TrainingResult> {
  const { onProgress, signal, ...given } = parseOptions(trainCall, options);
  if (given.from !== undefined && !existsSync(join(given.from, MANIFEST))) {
    given.from = (await shippedModels()).get(given.from) ?? given.from;
  }
  const out = given.out ?? (given.lang && join("runs", given.lang));
  if (out === undefined) {
    throw new UsageError(`${nameOption((given.resume ?? given.from) ? "out" : "lang")} is needed`);
  }
  // Imported late, because its lock library hooks the process's signals.
  const { trainNeural } = await import("../neural/training/train.js");
  return trainNeural({ ...given, out }, { onProgress, signal });
}
