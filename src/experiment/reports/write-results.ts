import { toSvg } from "../../plots/svg.js";
import type { Config, Report } from "../config.js";
import { RESULTS_FILE, RESULTS_JSON, type ExperimentFolder } from "../folder.js";
import type { TrainedModel } from "../models.js";
import type { Outputs } from "../outputs.js";
import { reportExamples, reportUnknownConcepts } from "./concepts.js";
import { escapeText, formatTable, type Section } from "./markdown.js";
import { reportComparisons, reportLengths, reportScores } from "./scores.js";

/** What results.json holds. */
export interface ExperimentResults {
  version: 1;
  title: string;
  models: Record<string, TrainedModel>;
  /** By name: each report's rows, unrounded. */
  reports: Record<string, object[]>;
  signatures: Record<string, string>;
}

const METHOD =
  "In brackets are 95% bootstrap intervals over the sentences; they do not cover the training seed. " +
  "A p is of a two-sided paired randomisation test.";

function sectionOf(report: Report, outputs: Outputs): Promise<Section> {
  switch (report.type) {
    case "scores":
      return reportScores(report, outputs);
    case "comparisons":
      return reportComparisons(report, outputs);
    case "lengths":
      return reportLengths(report, outputs);
    case "unknown-concepts":
      return reportUnknownConcepts(report, outputs);
    case "examples":
      return reportExamples(report, outputs);
  }
}

export async function writeResults(
  { title, reports }: Config,
  models: Record<string, TrainedModel>,
  outputs: Outputs,
  folder: ExperimentFolder,
): Promise<ExperimentResults> {
  const rows: ExperimentResults["reports"] = {};
  const blocks = [`# ${escapeText(title)}`, METHOD];
  for (const report of reports) {
    const section = await sectionOf(report, outputs);
    rows[report.name] = section.rows;
    blocks.push(
      `## ${escapeText(report.title)}`,
      `On ${escapeText(report.on.join(" and "))}.`,
      formatTable(section.table),
    );
    if (!section.chart) continue;
    await folder.save(`${report.name}.svg`, await toSvg({ chart: section.chart }));
    blocks.push(`![${escapeText(report.title)}](${report.name}.svg)`);
  }
  const trained = Object.entries(models).map(
    ([name, { step, seconds, devBleu, trainedOn = "" }]) => [
      name,
      trainedOn,
      String(step),
      (seconds / 60).toFixed(1),
      devBleu?.toFixed(1) ?? "",
    ],
  );
  const { signatures } = outputs;
  blocks.push(
    "## Models and metrics",
    formatTable([["Model", "Trained on", "Steps", "Minutes", "Dev BLEU"], ...trained]),
    Object.entries(signatures)
      .map(([name, signature]) => `- ${name}: \`${signature}\``)
      .join("\n"),
  );
  const results: ExperimentResults = { version: 1, title, models, reports: rows, signatures };
  await folder.save(RESULTS_JSON, `${JSON.stringify(results, null, 2)}\n`);
  await folder.save(RESULTS_FILE, `${blocks.join("\n\n").trimEnd()}\n`);
  return results;
}
