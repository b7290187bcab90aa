import type { CorpusCoverage } from "../api/coverage.js";
import { METRIC_NAMES, METRICS } from "../metrics/names.js";
import type { Comparison, Interval } from "../metrics/resampling.js";
import type { LengthScores, Score, Scores } from "../metrics/score.js";
import { KINDS } from "../neural/faithfulness/findings.js";
import { alignColumns } from "./columns.js";
import { formatCount } from "./output.js";

export const COMPARISON_HEADINGS = ["Difference", "95% interval", "p"];

export function formatScores(scores: Scores & { coverage?: CorpusCoverage }): string {
  const { coverage, exactMatch, sentences, emptyHypotheses, byLength } = scores;
  const empty = emptyHypotheses > 0 ? `, ${formatCount(emptyHypotheses)} of them empty` : "";
  return [
    ...METRICS.map(
      (name) => `${METRIC_NAMES[name]} ${formatScore(scores[name])}  ${scores[name].signature}`,
    ),
    `Exact match ${exactMatch.toFixed(2)}%`,
    ...(coverage ? formatCoverage(coverage) : []),
    `${formatCount(sentences)} ${sentences === 1 ? "sentence" : "sentences"}${empty}`,
    ...(scores.bleu.baseline ? ["", formatBaseline(scores)] : []),
    ...(byLength ? ["", formatLengths(byLength)] : []),
  ].join("\n");
}

export function formatInterval({ low, high }: Interval): string {
  return `[${low.toFixed(2)}, ${high.toFixed(2)}]`;
}

export function comparisonCells({ difference, interval, p }: Comparison): string[] {
  const sign = difference > 0 ? "+" : "";
  return [sign + difference.toFixed(2), formatInterval(interval), p.toPrecision(2)];
}

function formatScore({ score, interval }: Score): string {
  return `${score.toFixed(2)}${interval ? ` ${formatInterval(interval)}` : ""}`;
}

function formatCoverage(coverage: CorpusCoverage): string[] {
  const shares = KINDS.map(
    (kind) => `${kind}s ${formatCount(coverage[kind].said)}/${formatCount(coverage[kind].total)}`,
  );
  const { incomplete, doubtful } = coverage;
  return [
    `Coverage ${shares.join(", ")}`,
    `Warnings ${formatCount(incomplete)} may lack a name, number, negation or operator; ${formatCount(doubtful)} may lack or invent anything`,
  ];
}

function formatBaseline(scores: Scores): string {
  const rows = METRICS.map((name) => {
    const { score, baseline } = scores[name];
    const both = [score, baseline!.score].map((value) => value.toFixed(2));
    return [METRIC_NAMES[name], ...both, ...comparisonCells(baseline!)];
  });
  return alignColumns([["Metric", "System", "Baseline", ...COMPARISON_HEADINGS], ...rows]);
}

function formatLengths(buckets: readonly LengthScores[]): string {
  const rows = buckets.flatMap((bucket) => {
    const scores = METRICS.map((name) => bucket[name]);
    const own = [bucket.label, formatCount(bucket.sentences), ...scores.map(formatScore)];
    const rival = scores.flatMap(({ baseline }) => baseline?.score.toFixed(2) ?? []);
    return rival.length > 0 ? [own, ["  baseline", "", ...rival]] : [own];
  });
  const headings = ["Words", "Sentences", ...METRICS.map((name) => METRIC_NAMES[name])];
  return alignColumns([headings, ...rows]);
}
