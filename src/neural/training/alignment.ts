import type { Pacer } from "../../io/pacer.js";

/** A pair as the aligner sees it. */
export interface Bitext {
  terms: readonly string[];
  words: readonly string[];
}

export interface Translation {
  term: string;
  word: string;
  /** P(term | word). */
  probability: number;
  /** How often the word is expected to have expressed the term. */
  count: number;
}

export interface Alignment {
  /** For each pair and each of its terms, the position of its word, or -1. */
  links: number[][];
  translations: Translation[];
}

const ITERATIONS = 6;
const NOTHING = "";
/** How much likelier a link is when a dictionary or the spelling vouches for it. */
const KNOWN_LINK_PRIOR = 20;
const LEAST_LINK_SCORE = 0.25;

/** The table of (term, word) pairs that occur together. Row and column 0 of a grid are "nothing". */
class Cells {
  readonly #ids = new Map<string, Map<string, number>>();
  readonly terms: string[] = [];
  readonly words: string[] = [];

  gridOf({ terms, words }: Bitext): Int32Array {
    const grid = new Int32Array((terms.length + 1) * (words.length + 1));
    let at = 0;
    for (const term of [NOTHING, ...terms]) {
      let row = this.#ids.get(term);
      if (!row) this.#ids.set(term, (row = new Map<string, number>()));
      for (const word of [NOTHING, ...words]) {
        if (!row.has(word)) {
          row.set(word, this.terms.push(term) - 1);
          this.words.push(word);
        }
        grid[at++] = row.get(word)!;
      }
    }
    return grid;
  }
}

/** IBM model 1 in one direction: each item of one side is produced by an item of the other. */
class Direction {
  readonly probabilities: Float64Array;
  readonly counts: Float64Array;
  readonly #producers: Int32Array;

  constructor(
    producers: readonly string[],
    readonly priors: Float32Array,
    readonly producesWords: boolean,
  ) {
    const ids = new Map<string, number>();
    this.#producers = Int32Array.from(
      producers,
      (key) => ids.get(key) ?? ids.set(key, ids.size).size - 1,
    );
    this.probabilities = new Float64Array(producers.length).fill(1);
    this.counts = new Float64Array(producers.length);
  }

  /** For each cell of a grid, the probability that its producer made its item. */
  posteriors(grid: Int32Array, columns: number, into: Float64Array): void {
    const rows = grid.length / columns;
    const [items, producers] = this.producesWords ? [columns, rows] : [rows, columns];
    const [itemStep, producerStep] = this.producesWords ? [1, columns] : [columns, 1];
    into.fill(0, 0, grid.length);
    for (let item = 1; item < items; item++) {
      const [first, end] = [item * itemStep, item * itemStep + producers * producerStep];
      let total = 0;
      for (let at = first; at < end; at += producerStep) {
        total += into[at] = this.probabilities[grid[at]!]! * this.priors[grid[at]!]!;
      }
      for (let at = first; at < end; at += producerStep) into[at]! /= total;
    }
  }

  maximize(): void {
    const totals = new Float64Array(this.counts.length);
    this.counts.forEach((count, cell) => (totals[this.#producers[cell]!]! += count));
    // The added constant keeps a rare producer from claiming everything around it.
    this.counts.forEach((count, cell) => {
      this.probabilities[cell] = (count + 1e-9) / (totals[this.#producers[cell]!]! + 1);
    });
  }
}

/** Trains IBM model 1 in both directions, and links each term to a word where the two agree. */
export async function align(
  bitexts: readonly Bitext[],
  isKnownLink: (term: string, word: string) => boolean,
  pacer: Pacer,
): Promise<Alignment> {
  const cells = new Cells();
  const grids = await pacer.map(bitexts, (bitext) => ({
    grid: cells.gridOf(bitext),
    columns: bitext.words.length + 1,
  }));
  const priors = new Float32Array(cells.terms.length);
  await pacer.forEach(priors.keys(), (cell) => {
    priors[cell] = isKnownLink(cells.terms[cell]!, cells.words[cell]!) ? KNOWN_LINK_PRIOR : 1;
  });

  const toWords = new Direction(cells.terms, priors, true);
  const toTerms = new Direction(cells.words, priors, false);
  const largest = grids.reduce((most, { grid }) => Math.max(most, grid.length), 0);
  const [forward, backward] = [new Float64Array(largest), new Float64Array(largest)];
  for (let iteration = 0; iteration < ITERATIONS; iteration++) {
    for (const direction of [toWords, toTerms]) {
      direction.counts.fill(0);
      await pacer.forEach(grids, ({ grid, columns }) => {
        direction.posteriors(grid, columns, forward);
        for (let at = 0; at < grid.length; at++) direction.counts[grid[at]!]! += forward[at]!;
      });
      direction.maximize();
    }
  }

  const links = await pacer.map(grids, ({ grid, columns }) => {
    toWords.posteriors(grid, columns, forward);
    toTerms.posteriors(grid, columns, backward);
    return linkGreedily(grid.length / columns, columns, (at) =>
      Math.sqrt(forward[at]! * backward[at]!),
    );
  });
  const translations: Translation[] = [];
  await pacer.forEach(cells.terms.entries(), ([cell, term]) => {
    const [word, probability] = [cells.words[cell]!, toTerms.probabilities[cell]!];
    if (term !== NOTHING && word !== NOTHING && probability > 0.02) {
      translations.push({ term, word, probability, count: toTerms.counts[cell]! });
    }
  });
  return { links, translations };
}

/** Best links first, each term and word used once. Equal scores pair up from left to right. */
function linkGreedily(rows: number, columns: number, scoreAt: (at: number) => number): number[] {
  const candidates: { term: number; word: number; score: number }[] = [];
  for (let row = 1; row < rows; row++) {
    for (let column = 1; column < columns; column++) {
      const score = scoreAt(row * columns + column);
      if (score >= LEAST_LINK_SCORE) candidates.push({ term: row - 1, word: column - 1, score });
    }
  }
  const links = new Array<number>(rows - 1).fill(-1);
  for (const { term, word } of candidates.sort((a, b) => b.score - a.score)) {
    if (links[term] === -1 && !links.includes(word)) links[term] = word;
  }
  return links;
}
