import { bucketByLength } from "../../metrics/lengths.js";
import { METRIC_NAMES } from "../../metrics/names.js";
import type { Interval } from "../../metrics/resampling.js";
import { bootstrapIntervals, pairedTest } from "../../metrics/significance.js";
import { corpusScores, type SentenceStatistics } from "../../metrics/statistics.js";
import type { Report } from "../config.js";
import type { Outputs } from "../outputs.js";
import { systemsOf } from "../plan.js";
import { signed, withInterval, type Section } from "./markdown.js";

const SHOWN = ["bleu", "meteor", "rougeL"] as const;

type Scored = Record<(typeof SHOWN)[number], Interval & { score: number }>;

async function scored(sentences: readonly SentenceStatistics[]): Promise<Scored> {
  const [scores, intervals] = [corpusScores(sentences), await bootstrapIntervals(sentences)];
  return Object.fromEntries(
    SHOWN.map((key) => [key, { score: scores[key], ...intervals[key] }]),
  ) as Scored;
}

const BLEU_SCALE = {
  type: "quantitative",
  title: "BLEU, with its 95% interval",
  scale: { zero: false },
} as const;

export async function reportScores(report: Report<"scores">, outputs: Outputs): Promise<Section> {
  const rows = [];
  for (const { system: group, paper } of report.rows) {
    for (const system of outputs.plan.members.get(group) ?? [group]) {
      rows.push({
        system,
        ...(await scored((await outputs.of(system, report.on)).sentences)),
        paper,
      });
    }
  }
  const published = SHOWN.filter((key) =>
    report.rows.some(({ paper }) => paper?.[key] !== undefined),
  );
  const points = rows.flatMap(({ system, bleu, paper }) => [
    { system, source: "m2t", ...bleu },
    ...(paper?.bleu === undefined ? [] : [{ system, source: "paper", score: paper.bleu }]),
  ]);
  const source = { field: "source", type: "nominal" } as const;
  return {
    rows,
    table: [
      [
        "System",
        ...SHOWN.map((key) => METRIC_NAMES[key]),
        ...published.map((key) => `Paper's ${METRIC_NAMES[key]}`),
      ],
      ...rows.map((row) => [
        row.system,
        ...SHOWN.map((key) => withInterval(row[key].score, row[key])),
        ...published.map((key) => row.paper?.[key]?.toFixed(1) ?? ""),
      ]),
    ],
    chart: {
      title: report.title,
      width: 420,
      height: { step: 26 },
      data: { values: points },
      encoding: { y: { field: "system", type: "nominal", sort: null, title: null }, color: source },
      layer: [
        {
          mark: { type: "rule", strokeWidth: 2 },
          encoding: { x: { field: "low", ...BLEU_SCALE }, x2: { field: "high" } },
        },
        {
          mark: { type: "point", filled: true, size: 70, opacity: 1 },
          encoding: { x: { field: "score", ...BLEU_SCALE }, shape: source },
        },
      ],
    },
  };
}

export async function reportComparisons(
  report: Report<"comparisons">,
  outputs: Outputs,
): Promise<Section> {
  const rows = [];
  for (const row of report.rows) {
    const system = await outputs.of(row.system, report.on);
    const baseline = await outputs.of(row.baseline, report.on);
    rows.push({ ...row, ...(await pairedTest(system.sentences, baseline.sentences)) });
  }
  return {
    rows,
    table: [
      ["Claim", "Systems", "Difference in BLEU", "p", "Paper's"],
      ...rows.map(({ claim, system, baseline, bleu: { difference, interval, p }, paper }) => [
        claim,
        `${system} − ${baseline}`,
        `${signed(difference)} (${signed(interval.low)} to ${signed(interval.high)})`,
        p.toFixed(3),
        paper === undefined ? "" : signed(paper),
      ]),
    ],
  };
}

export async function reportLengths(report: Report<"lengths">, outputs: Outputs): Promise<Section> {
  const systems = systemsOf(report, outputs.plan);
  const rows: (Scored["bleu"] & { system: string; words: string; sentences: number })[] = [];
  for (const system of systems) {
    for (const { label, sentences } of bucketByLength(
      (await outputs.of(system, report.on)).sentences,
    )) {
      rows.push({
        system,
        words: label,
        sentences: sentences.length,
        ...(await scored(sentences)).bleu,
      });
    }
  }
  const buckets = rows.filter(({ system }) => system === systems[0]);
  return {
    rows,
    table: [
      ["Words", "Sentences", ...systems],
      ...buckets.map(({ words, sentences }) => [
        words,
        String(sentences),
        ...rows.filter((row) => row.words === words).map((row) => withInterval(row.score, row)),
      ]),
    ],
    chart: {
      title: report.title,
      width: 480,
      height: 280,
      data: { values: rows.map((row) => ({ ...row, bucket: `${row.words} (${row.sentences})` })) },
      encoding: {
        x: {
          field: "bucket",
          type: "ordinal",
          sort: null,
          title: "Words in the reference (sentences)",
          axis: { labelAngle: 0 },
        },
        color: { field: "system", type: "nominal", sort: null },
      },
      layer: [
        {
          mark: { type: "area", opacity: 0.12 },
          encoding: { y: { field: "low", ...BLEU_SCALE }, y2: { field: "high" } },
        },
        { mark: { type: "line", point: true }, encoding: { y: { field: "score", ...BLEU_SCALE } } },
      ],
    },
  };
}
