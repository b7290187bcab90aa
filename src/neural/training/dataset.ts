import { inOrder } from "../../drg/harmonize.js";
import type { Pacer } from "../../io/pacer.js";
import type { Example } from "../batch.js";
import type { Codebook } from "../codebook/codebook.js";
import type { Fit } from "../codebook/features.js";
import { fold, hasFormOf, type Hint } from "../codebook/lexicon.js";
import type { AnalysedPair } from "./analysis.js";
import { graphOf } from "./pairs.js";
import type { Random } from "../../random.js";
import { learnTenseCarriers, sentenceOrder } from "./reorder.js";

/** What the training loop keeps of a pair. */
export interface Sample {
  sbn: string;
  size: number;
  clean: boolean;
  fit?: Fit | undefined;
  /** The hints that the sentence has a form of. */
  followed: readonly string[];
  literals: readonly string[];
  target: number[];
  /** The concepts in the sentence's order, for a graph that may have another. */
  order?: number[] | undefined;
}

export interface Augmentation {
  /** The chance that a graph outside the cleanest corpora is put in its sentence's order. */
  reorder: number;
  /** The chance that a concept with a hint is shown by its hint alone. */
  conceptDropout: number;
}

export async function toSamples(
  pairs: readonly AnalysedPair[],
  codebook: Codebook,
  pacer: Pacer,
): Promise<Sample[]> {
  const tenseCarriers = await learnTenseCarriers(
    pairs.filter(({ clean }) => clean),
    pacer,
  );
  return pacer.map(pairs, (pair) => {
    const { sbn, size, clean, fit } = pair;
    const order = clean ? undefined : sentenceOrder(pair, tenseCarriers);
    const { target, placeholders } = codebook.vocabulary.encodeSentence(pair);
    const words = pair.words.map(fold);
    const followed = pair.terms
      .flatMap((term) => codebook.lexicon.termHint(term)?.word ?? [])
      .filter((hint) => hasFormOf(words, hint));
    // The vocabulary has every character of the pairs that it was learned from.
    return { sbn, size, clean, fit, followed, literals: placeholders, order, target: target! };
  });
}

export function toExample(
  sample: Sample,
  codebook: Codebook,
  { reorder, conceptDropout }: Augmentation,
  random: Random,
): Example {
  const { clean, fit, followed, literals, target, order } = sample;
  const graph = order && random() < reorder ? inOrder(graphOf(sample), order) : graphOf(sample);
  const firstPlaceholder = codebook.vocabulary.pieces.length;
  const verbatim = new Set(
    literals.filter((_, index) => target.includes(firstPlaceholder + index)),
  );
  const hides = (): boolean => random() < conceptDropout;
  const follows = ({ word }: Hint): boolean => followed.includes(word);
  return {
    ...codebook.encodeGraph(graph, literals, { clean, fit, verbatim, hides, follows }),
    target,
  };
}
