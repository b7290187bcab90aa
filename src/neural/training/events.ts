import type { Placement } from "../addon.js";
import type { TrainingSettings } from "./options.js";
import type { CorpusReport } from "./pairs.js";
import type { PhaseName } from "./schedule.js";

export type StopReason = "finished" | "early-stopping" | "max-steps" | "aborted";

export interface Position {
  phase: PhaseName;
  /** Counted from 1, within the phase. */
  epoch: number;
  /** Steps taken since the run began. */
  step: number;
  /** Steps that the run will have taken, unless it stops early. */
  steps: number;
}

export interface TrainingResult {
  /** The folder to give to `load({ model })`. */
  model: string;
  stopped: StopReason;
  step: number;
  /** The steps whose weights the model has, averaged if there are several. */
  averaged: number[];
  devBleu?: number | undefined;
  /** In all corpora, dev included: the pairs that were used, and the records that were left out. */
  pairs: number;
  skipped: number;
  /** Of the whole run, before and after any resume. */
  seconds: number;
}

/** What `onProgress` is told. All but the steps and warnings also go into the run's log. */
export type TrainingEvent =
  | ({ type: "corpus" } & CorpusReport)
  | ({ type: "start"; step: number; parameters: number; settings: TrainingSettings } & Placement)
  | ({ type: "step"; loss: number; tokensPerSecond: number; secondsLeft: number } & Position)
  | ({ type: "checkpoint"; loss: number; devBleu?: number | undefined; seconds: number } & Position)
  | { type: "warning"; message: string }
  | ({ type: "end" } & TrainingResult);
