import type { Cases } from "./cases.js";

/**
 * What a tree is to fit: each case adds an amount to one channel. Counting outcomes, a channel
 * each, makes the gain the fall in Gini impurity; a gradient, weighted by its curvature, makes it
 * the gain of a boosting step.
 */
export interface Target {
  channels: number;
  channelOf: ArrayLike<number> | undefined;
  amounts: Float64Array;
  weights: Float64Array;
}

export interface Limits {
  depth: number;
  /** Cases in a leaf. */
  leafSize: number;
  gain: number;
  /** Added to every weight, which discounts small leaves. */
  damping: number;
}

export interface Grown {
  /** The count, the weight, and then each channel's amount. */
  sums: Float64Array;
  split?: { test: number; gain: number; yes: Grown; no: Grown } | undefined;
}

/** For each test that could still split a node, the sums of the node's cases that pass it. */
interface Histogram {
  tests: Int32Array;
  sums: Float64Array;
}

const COUNT = 0;
export const WEIGHT = 1;
export const AMOUNTS = 2;

/** Grows a tree on `rows`, which it rearranges, from the given tests. */
export function grow(
  cases: Cases,
  rows: Int32Array,
  tests: Int32Array,
  target: Target,
  limits: Limits,
): Grown {
  const { channels, channelOf, amounts, weights } = target;
  const width = AMOUNTS + channels;
  const offsets = new Int32Array(cases.tests.length).fill(-1);

  function tally(some: Int32Array, among: Int32Array): [total: Float64Array, sums: Float64Array] {
    const { passed, starts } = cases;
    const total = new Float64Array(width);
    const sums = new Float64Array(among.length * width);
    for (let at = 0; at < among.length; at++) offsets[among[at]!] = at * width;
    for (const row of some) {
      const channel = AMOUNTS + (channelOf?.[row] ?? 0);
      const amount = amounts[row]!;
      const weight = weights[row]!;
      total[COUNT]!++;
      total[WEIGHT]! += weight;
      total[channel]! += amount;
      for (let at = starts[row]!, end = starts[row + 1]!; at < end; at++) {
        const offset = offsets[passed[at]!]!;
        if (offset < 0) continue;
        sums[offset + COUNT]!++;
        sums[offset + WEIGHT]! += weight;
        sums[offset + channel]! += amount;
      }
    }
    for (const test of among) offsets[test] = -1;
    return [total, sums];
  }

  /** Drops, in place, the tests that would leave too small a leaf. */
  function narrow(among: Int32Array, sums: Float64Array, size: number): Histogram {
    const kept = new Int32Array(among.length);
    let length = 0;
    for (let at = 0; at < among.length; at++) {
      const count = sums[at * width + COUNT]!;
      if (count < limits.leafSize || size - count < limits.leafSize) continue;
      for (let cell = 0; cell < width; cell++)
        sums[length * width + cell] = sums[at * width + cell]!;
      kept[length++] = among[at]!;
    }
    return { tests: kept.subarray(0, length), sums };
  }

  function bestSplit(
    { tests, sums }: Histogram,
    total: Float64Array,
  ): [test: number, gain: number] {
    const weight = total[WEIGHT]! + limits.damping;
    const unsplit = total.subarray(AMOUNTS).reduce((sum, each) => sum + (each * each) / weight, 0);
    let best = -1;
    let most = limits.gain;
    for (let at = 0; at < tests.length; at++) {
      let yes = 0;
      let no = 0;
      for (let cell = AMOUNTS; cell < width; cell++) {
        const amount = sums[at * width + cell]!;
        const rest = total[cell]! - amount;
        yes += amount * amount;
        no += rest * rest;
      }
      const passing = sums[at * width + WEIGHT]!;
      const gain = yes / (passing + limits.damping) + no / (weight - passing) - unsplit;
      // The margin lets the earlier of two equal tests win, whatever the rounding.
      if (gain > most + 1e-9) {
        best = tests[at]!;
        most = gain;
      }
    }
    return [best, most];
  }

  function partition(some: Int32Array, test: number): [yes: Int32Array, no: Int32Array] {
    const failing: number[] = [];
    let passing = 0;
    for (const row of some) {
      if (cases.passes(row, test)) some[passing++] = row;
      else failing.push(row);
    }
    some.set(failing, passing);
    return [some.subarray(0, passing), some.subarray(passing)];
  }

  function growNode(
    some: Int32Array,
    histogram: Histogram,
    total: Float64Array,
    depth: number,
  ): Grown {
    const [test, gain] = depth < limits.depth ? bestSplit(histogram, total) : [-1, 0];
    if (test < 0) return { sums: total };
    const [yes, no] = partition(some, test);
    // Only the smaller side is counted; the larger is what is left.
    const [small, large] = yes.length <= no.length ? [yes, no] : [no, yes];
    const { tests: among, sums } = histogram;
    const [smallTotal, smallSums] = tally(small, among);
    for (let cell = 0; cell < smallSums.length; cell++) sums[cell]! -= smallSums[cell]!;
    const largeTotal = total.map((sum, cell) => sum - smallTotal[cell]!);
    const first = growNode(small, narrow(among, smallSums, small.length), smallTotal, depth + 1);
    const second = growNode(large, narrow(among, sums, large.length), largeTotal, depth + 1);
    const sides = small === yes ? { yes: first, no: second } : { yes: second, no: first };
    return { sums: total, split: { test, gain, ...sides } };
  }

  const [total, sums] = tally(rows, tests);
  return growNode(rows, narrow(tests, sums, rows.length), total, 0);
}

export function leafFor(tree: Grown, cases: Cases, row: number): Grown {
  let node = tree;
  while (node.split) node = cases.passes(row, node.split.test) ? node.split.yes : node.split.no;
  return node;
}

/** A coarser tree: a subtree stays only if its splits gain more than `price` each, on average. */
export function prune(tree: Grown, price: number): Grown {
  const visit = ({ sums, split }: Grown): [Grown, profit: number] => {
    if (!split) return [{ sums }, 0];
    const [[yes, onYes], [no, onNo]] = [visit(split.yes), visit(split.no)];
    const profit = split.gain - price + onYes + onNo;
    return profit > 0 ? [{ sums, split: { ...split, yes, no } }, profit] : [{ sums }, 0];
  };
  return visit(tree)[0];
}
