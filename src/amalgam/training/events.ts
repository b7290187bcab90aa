import type { CorpusEvent } from "./corpora.js";
import type { TreeReport } from "./train-trees.js";

export interface TreeTrainingResult {
  engine: "amalgam";
  /** The folder to give to `load({ model })`. */
  model: string;
  sentences: number;
  /** The bad records of all corpora, dev included. An older model does not say. */
  skipped?: number | undefined;
  /** For each decision, the figures of the paper's appendix. */
  trees: TreeReport[];
  devBleu?: number | undefined;
  seconds: number;
}

export type TreeTrainingEvent = CorpusEvent | { type: "progress"; share: number; task: string };
