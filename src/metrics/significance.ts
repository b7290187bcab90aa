import type { ByMetric } from "./names.js";
import {
  compare,
  intervalsOf,
  type Comparison,
  type Interval,
  type Resampling,
} from "./resampling.js";
import { countsOf, scoresOfTotals, type SentenceStatistics } from "./statistics.js";

export function bootstrapIntervals(
  sentences: readonly SentenceStatistics[],
  resampling: Resampling = {},
): Promise<ByMetric<Interval>> {
  return intervalsOf(countsOf(sentences), scoresOfTotals, resampling);
}

export function pairedTest(
  system: readonly SentenceStatistics[],
  baseline: readonly SentenceStatistics[],
  resampling: Resampling = {},
): Promise<ByMetric<Comparison>> {
  return compare(countsOf(system), countsOf(baseline), scoresOfTotals, resampling);
}
