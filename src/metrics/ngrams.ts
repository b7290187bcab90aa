export interface Overlap {
  hypothesis: number;
  reference: number;
  /** Each n-gram counts at most as often as the reference has it. */
  matches: number;
}

export function ngramOverlap(
  hypothesis: readonly string[],
  reference: readonly string[],
  order: number,
): Overlap {
  const unmatched = new Map<string, number>();
  const offered = ngrams(reference, order);
  for (const ngram of offered) unmatched.set(ngram, (unmatched.get(ngram) ?? 0) + 1);
  const proposed = ngrams(hypothesis, order);
  let matches = 0;
  for (const ngram of proposed) {
    const left = unmatched.get(ngram) ?? 0;
    if (left > 0) matches++;
    unmatched.set(ngram, left - 1);
  }
  return { hypothesis: proposed.length, reference: offered.length, matches };
}

/** For each order, the sum over sentences. */
export function sumOverlaps(sentences: readonly Overlap[][], orders: number): Overlap[] {
  return Array.from({ length: orders }, (_, order) => {
    const sum = { hypothesis: 0, reference: 0, matches: 0 };
    for (const sentence of sentences) {
      sum.hypothesis += sentence[order]!.hypothesis;
      sum.reference += sentence[order]!.reference;
      sum.matches += sentence[order]!.matches;
    }
    return sum;
  });
}

// What Python splits on, which is not quite JavaScript's \s.
// eslint-disable-next-line no-control-regex
const WHITE_SPACE = /[\p{White_Space}\x1c-\x1f]+/u;

export function splitOnWhiteSpace(text: string): string[] {
  return text.split(WHITE_SPACE).filter((token) => token !== "");
}

function ngrams(units: readonly string[], order: number): string[] {
  const length = Math.max(0, units.length - order + 1);
  return Array.from({ length }, (_, start) => units.slice(start, start + order).join(" "));
}
