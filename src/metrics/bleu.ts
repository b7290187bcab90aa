import { ngramOverlap, splitOnWhiteSpace, sumOverlaps, type Overlap } from "./ngrams.js";

const ORDERS = 4;

export const BLEU_SETTINGS = "nrefs:1|case:mixed|eff:no|tok:13a|smooth:exp";

export interface Bleu {
  score: number;
  /** Of 1-grams to 4-grams, in percent. */
  precisions: number[];
  brevityPenalty: number;
  hypothesisLength: number;
  referenceLength: number;
}

/** The tokenisation of WMT's mteval-v13a. */
export function tokenize13a(sentence: string): string[] {
  const plain = sentence
    .trimEnd()
    .replaceAll("<skipped>", "")
    .replaceAll("-\n", "")
    .replaceAll("&quot;", '"')
    .replaceAll("&amp;", "&")
    .replaceAll("&lt;", "<")
    .replaceAll("&gt;", ">");
  const spaced = ` ${plain} `
    .replace(/[{-~[-` -&(-+:-@/]/g, " $& ")
    .replace(/([^0-9])([.,])/gu, "$1 $2 ")
    .replace(/([.,])([^0-9])/gu, " $1 $2")
    .replace(/([0-9])-/g, "$1 - ");
  return splitOnWhiteSpace(spaced);
}

export function bleuStatistics(hypothesis: string, reference: string): Overlap[] {
  const [proposed, expected] = [tokenize13a(hypothesis), tokenize13a(reference)];
  return Array.from({ length: ORDERS }, (_, order) => ngramOverlap(proposed, expected, order + 1));
}

/** Corpus BLEU from each sentence's statistics, with sacreBLEU's default smoothing. */
export function bleuFrom(sentences: readonly Overlap[][]): Bleu {
  const totals = sumOverlaps(sentences, ORDERS);
  const { hypothesis: hypothesisLength, reference: referenceLength, matches } = totals[0]!;
  const brevityPenalty =
    hypothesisLength >= referenceLength ? 1 : Math.exp(1 - referenceLength / hypothesisLength);
  let smoothed = 1;
  const precisions = totals.map((total) => {
    if (matches === 0 || total.hypothesis === 0) return 0;
    return (100 * (total.matches > 0 ? total.matches : (smoothed /= 2))) / total.hypothesis;
  });
  const logSum = precisions.reduce((sum, precision) => sum + Math.log(precision / 100), 0);
  const score = 100 * brevityPenalty * Math.exp(logSum / ORDERS);
  return { score, precisions, brevityPenalty, hypothesisLength, referenceLength };
}
