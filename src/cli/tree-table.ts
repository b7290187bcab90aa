import type { TreeTrainingResult } from "../amalgam/training/events.js";
import { alignColumns } from "./columns.js";
import { formatCount } from "./output.js";

const HEADINGS = [
  "Decision",
  "Cases",
  "Accuracy",
  "Baseline",
  "One tree",
  "Trees",
  "Branching nodes",
  "Features used",
];

/** The table of the paper's appendix. Accuracies are on the 30% of cases held out. */
export function formatTreeTable({ trees }: TreeTrainingResult): string {
  const share = (value: number | undefined): string => value?.toFixed(4) ?? "-";
  const rows = trees.map((tree) => [
    tree.title,
    formatCount(tree.cases),
    ...[tree.accuracy, tree.baseline, tree.singleTree].map(share),
    ...[tree.trees, tree.branchingNodes, tree.featuresUsed].map(formatCount),
  ]);
  return alignColumns([HEADINGS, ...rows]);
}
