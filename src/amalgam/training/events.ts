import type { CorpusEvent } from "./corpora.js";
import type { TreeReport } from "./train-trees.js";

export interface TreeTrainingResult {
  engine: "amalgam";
  /** The folder to give to `load({ model })`. */
  model: string;
  sentences: number;
  /** For each decision, the figures of the paper's appendix. */
  trees: TreeReport[];
  devBleu?: number | undefined;
  seconds: number;
}

export type TreeTrainingEvent = CorpusEvent | { type: "progress"; share: number; task: string };
