export { evaluate, type Evaluation } from "./api/evaluate.js";
export { load } from "./api/load.js";
export type {
  DecodeOptions,
  EvaluateOptions,
  FileOptions,
  LoadOptions,
  RealizeOptions,
  TrainOptions,
} from "./api/options.js";
export { realize } from "./api/realize.js";
export type { FileOutcome, Outcome, Realizer } from "./api/realizer.js";
export { train } from "./api/train.js";
export type { Realization, ScoredSentence } from "./neural/generator.js";
export type { TrainingEvent, TrainingResult } from "./neural/training/events.js";

export { readCorpus, type CorpusOptions } from "./drg/corpus/read-corpus.js";
export type { CorpusRecord } from "./drg/corpus/record.js";
export type { MeaningGraph } from "./drg/graph.js";
export { toLeviGraph, type LeviGraph } from "./drg/levi.js";
export { parseSbn } from "./drg/sbn-reader.js";
export { writeSbn, type WriteOptions } from "./drg/sbn-writer.js";

export {
  EngineError,
  InputError,
  M2tError,
  ModelError,
  SetupError,
  TrainingError,
  UsageError,
} from "./errors.js";
