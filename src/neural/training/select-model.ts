import { Pacer } from "../../io/pacer.js";
import { averageWeights, quantize, type Tensor } from "../../models/weights.js";
import { NativeModel } from "../addon.js";
import { architectureSchema, networkConfig, type StoredModel } from "../stored-model.js";
import { devBleu } from "./dev-bleu.js";
import { bestSteps } from "./history.js";
import type { Run } from "./trainer.js";

export interface Selection {
  model: StoredModel;
  averaged: number[];
  devBleu: number | undefined;
}

/**
 * The best on dev of the best checkpoints' average, the best one and the last one, each scored as
 * it would be stored. Without dev corpora, or time to score them, it is the last one.
 */
export async function selectModel({
  settings,
  data,
  directory,
  state,
  signal,
}: Run): Promise<Selection> {
  const pacer = new Pacer();
  const isScored = data.dev.length > 0 && !signal?.aborted;
  const best = bestSteps(state, settings.average).filter((step) => directory.hasCheckpoint(step));
  const candidates = isScored ? [best, best.slice(0, 1), [state.step]] : [[state.step]];
  const distinct = new Map(
    candidates.filter(({ length }) => length > 0).map((steps) => [steps.join(), steps]),
  );

  const { weightBits } = settings;
  let chosen: Selection | undefined;
  for (const averaged of distinct.values()) {
    const readers = averaged.map((step) => (): Promise<Tensor[]> => directory.readWeights(step));
    const mean = await averageWeights(readers, pacer);
    const model: StoredModel = {
      lang: settings.lang,
      architecture: architectureSchema.parse(settings),
      codebook: data.codebook,
      weights: settings.quantize || weightBits ? await quantize(mean, pacer, weightBits) : mean,
      isCompressed: weightBits !== undefined,
    };
    if (!isScored) return { model, averaged, devBleu: undefined };
    await using native = await NativeModel.open(
      networkConfig(model),
      settings,
      model.weights,
      directory.path,
    );
    const score = (await devBleu(native, data, settings.lang))!;
    if (score > (chosen?.devBleu ?? -1)) chosen = { model, averaged, devBleu: score };
  }
  return chosen!;
}
