import { Pacer } from "../../io/pacer.js";
import { bleuFrom, bleuStatistics } from "../../metrics/bleu.js";
import type { NativeModel } from "../addon.js";
import { Generator } from "../generation/generator.js";
import type { TrainingData } from "./corpora.js";

/** What `m2t evaluate` would give on the dev corpora, if there are any. */
export async function devBleu(
  model: NativeModel,
  { dev, codebook }: TrainingData,
  lang: string,
): Promise<number | undefined> {
  if (dev.length === 0) return undefined;
  const graphs = dev.map(({ graph }) => graph);
  const results = await new Generator(lang, [{ model, codebook }]).realize(graphs, {});
  const pacer = new Pacer();
  return bleuFrom(
    await pacer.map(dev.entries(), ([at, { text }]) => bleuStatistics(results[at]!.text, text)),
  ).score;
}
