import { ngramOverlap, splitOnWhiteSpace, sumOverlaps, type Overlap } from "./ngrams.js";

const ORDERS = 6;
const BETA = 2;

export const CHRF_SETTINGS = "nrefs:1|case:mixed|eff:yes|nc:6|nw:0|space:no";

export function chrfStatistics(hypothesis: string, reference: string): Overlap[] {
  const characters = (text: string): string[] => Array.from(splitOnWhiteSpace(text).join(""));
  const [proposed, expected] = [characters(hypothesis), characters(reference)];
  return Array.from({ length: ORDERS }, (_, order) => {
    const overlap = ngramOverlap(proposed, expected, order + 1);
    // sacreBLEU does not count an order against a hypothesis whose reference is too short for it.
    return overlap.reference === 0 ? { ...overlap, hypothesis: 0 } : overlap;
  });
}

/** Corpus chrF2 from each sentence's statistics. */
export function chrfFrom(sentences: readonly Overlap[][]): number {
  const totals = sumOverlaps(sentences, ORDERS).filter((total) => total.hypothesis > 0);
  const mean = (ratio: (total: Overlap) => number): number =>
    totals.reduce((sum, total) => sum + ratio(total) / totals.length, 0);
  const precision = mean((total) => total.matches / total.hypothesis);
  const recall = mean((total) => total.matches / total.reference);
  if (precision + recall === 0) return 0;
  return (100 * (1 + BETA ** 2) * precision * recall) / (BETA ** 2 * precision + recall);
}
