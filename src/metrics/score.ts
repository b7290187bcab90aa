import type { Bleu } from "./bleu.js";
import { DEFAULT_RESAMPLING } from "./defaults.js";
import { bucketByLength, type LengthBucket } from "./lengths.js";
import { byMetric, type ByMetric } from "./names.js";
import type { Comparison, Interval, Resampling } from "./resampling.js";
import { bootstrapIntervals, pairedTest } from "./significance.js";
import {
  corpusBleu,
  corpusScores,
  measure,
  presentReferences,
  type MeasureOptions,
  type References,
  type SentenceStatistics,
} from "./statistics.js";
import { isBlank, isIdentical } from "./tokens.js";
import { warnAboutLanguage, warnAboutText } from "./warnings.js";

export interface Score {
  /** From 0 to 100. */
  score: number;
  /** With `intervals`. */
  interval?: Interval;
  /** With a `baseline`: its score, and how the two compare. */
  baseline?: Comparison & { score: number };
}

export interface SignedScore extends Score {
  /** The settings. Scores are comparable when their signatures agree. */
  signature: string;
}

export interface LengthScores extends Omit<LengthBucket, "sentences">, ByMetric<Score> {
  sentences: number;
}

export interface Scores extends ByMetric<SignedScore> {
  bleu: Bleu & SignedScore;
  /** The percentage of hypotheses that are identical to a reference. */
  exactMatch: number;
  sentences: number;
  emptyHypotheses: number;
  byLength?: LengthScores[];
  warnings: string[];
}

export interface ScoreOptions extends MeasureOptions, Resampling {
  intervals?: boolean | undefined;
  /** Another system's sentences for the same references. */
  baseline?: readonly string[] | undefined;
  lengthBounds?: readonly number[] | undefined;
}

/** Every metric, with the intervals, comparison and buckets that were asked for. */
export async function score(
  hypotheses: readonly string[],
  references: readonly References[],
  options: ScoreOptions = {},
): Promise<Scores> {
  const { baseline, lengthBounds } = options;
  const { sentences, signatures } = await measure(hypotheses, references, options);
  const rival = baseline && (await measure(baseline, references, options)).sentences;
  const overall = await scoreSentences(sentences, rival, options);
  const signed = byMetric((name) => ({
    ...overall[name],
    signature: withResampling(signatures[name], options),
  }));
  const expected = references.map(presentReferences);
  const identical = hypotheses.filter((text, at) => isIdentical(text, expected[at]!));
  return {
    ...signed,
    bleu: { ...corpusBleu(sentences), ...signed.bleu },
    exactMatch: (100 * identical.length) / hypotheses.length,
    sentences: hypotheses.length,
    emptyHypotheses: hypotheses.filter(isBlank).length,
    ...(lengthBounds && { byLength: await scoreByLength(sentences, rival, options) }),
    warnings: [
      ...warnAboutText("hypotheses", hypotheses),
      ...warnAboutText("references", expected.flat()),
      ...(baseline ? warnAboutText("baseline's sentences", baseline) : []),
      ...warnAboutLanguage(options.lang),
    ],
  };
}

async function scoreSentences(
  sentences: SentenceStatistics[],
  rival: SentenceStatistics[] | undefined,
  options: ScoreOptions,
): Promise<ByMetric<Score>> {
  const scores = corpusScores(sentences);
  const intervals = options.intervals ? await bootstrapIntervals(sentences, options) : undefined;
  const versus = rival && {
    scores: corpusScores(rival),
    tests: await pairedTest(sentences, rival, options),
  };
  return byMetric((name) => ({
    score: scores[name],
    ...(intervals && { interval: intervals[name] }),
    ...(versus && { baseline: { score: versus.scores[name], ...versus.tests[name] } }),
  }));
}

async function scoreByLength(
  sentences: SentenceStatistics[],
  rival: SentenceStatistics[] | undefined,
  options: ScoreOptions,
): Promise<LengthScores[]> {
  // Lengths are the references', so both systems have the same buckets.
  const rivals = rival && bucketByLength(rival, options.lengthBounds);
  const rows: LengthScores[] = [];
  for (const [at, bucket] of bucketByLength(sentences, options.lengthBounds).entries()) {
    const scores = await scoreSentences(bucket.sentences, rivals?.[at]!.sentences, options);
    rows.push({ ...bucket, sentences: bucket.sentences.length, ...scores });
  }
  return rows;
}

/** sacreBLEU names the resamples after the number of references. */
function withResampling(signature: string, options: ScoreOptions): string {
  if (!options.intervals && !options.baseline) return signature;
  const { resamples = DEFAULT_RESAMPLING.resamples, seed = DEFAULT_RESAMPLING.seed } = options;
  const test = options.baseline ? `|ar:${resamples}` : "";
  return signature.replace("|", `|bs:${resamples}${test}|seed:${seed}|`);
}
