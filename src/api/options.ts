import { z } from "zod";
import { LAYOUTS } from "../drg/corpus/layouts.js";
import { decodingOptions, placementOptions } from "../neural/options.js";
import { trainingOptions } from "../neural/training/options.js";
import type { TrainingEvent } from "../neural/training/events.js";
import { language, path } from "../options.js";

const signal = z.instanceof(AbortSignal).optional();

export const modelSchema = z
  .strictObject({
    lang: language.describe("use the shipped model for this language"),
    model: path.describe("use the model that `m2t train --out` wrote"),
    ...placementOptions,
  })
  .partial();

export const decodingSchema = z.strictObject(decodingOptions).partial();

export const formatSchema = z
  .strictObject({ format: z.enum(LAYOUTS).describe("layout of the input (default: detected)") })
  .partial();

/** A file with a sentence a line, or the sentences themselves. */
const sentences = z.union([path, z.array(z.string()).readonly()]).meta({ placeholder: "path" });

export const evaluationSchema = z
  .strictObject({
    hyp: sentences.describe("sentences to score, a line each, instead of a model's"),
    ref: sentences.describe("references, a line each or in a corpus (default: the corpus's own)"),
    ...modelSchema.shape,
    ...decodingSchema.omit({ nBest: true }).shape,
    ...formatSchema.shape,
  })
  .partial();

// The API takes what the command line does, and what only a program can give.

export const decodeCall = decodingSchema.extend({ signal });
export const realizeCall = modelSchema.extend(decodeCall.shape);
export const fileCall = decodeCall.extend(formatSchema.shape);
export const evaluateCall = evaluationSchema.extend({ corpus: path.optional(), signal });
export const trainCall = trainingOptions.extend({
  signal,
  onProgress: z
    .custom<(event: TrainingEvent) => void>(
      (value) => typeof value === "function",
      "expected a function",
    )
    .optional(),
});

export type LoadOptions = z.input<typeof modelSchema>;
export type DecodeOptions = z.input<typeof decodeCall>;
export type RealizeOptions = z.input<typeof realizeCall>;
export type FileOptions = z.input<typeof fileCall>;
export type EvaluateOptions = z.input<typeof evaluateCall>;
export type TrainOptions = z.input<typeof trainCall>;
