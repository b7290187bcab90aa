import type { TopLevelSpec } from "vega-lite";
import { CURVE_COLOURS } from "../../plots/colours.js";
import type { Trial } from "../../trees/learn.js";
import type { Trials } from "./train-trees.js";

const KINDS = {
  domain: ["One tree", "Boosted trees"],
  range: [CURVE_COLOURS.first, CURVE_COLOURS.second],
};
const COLUMNS = 4;

/** A panel for each decision with something to learn: held-out accuracy against size. */
export function chartTrials(
  trials: Trials,
  { sentences, devBleu }: { sentences: number; devBleu: number | undefined },
): TopLevelSpec {
  const shown = [...trials].filter(([, tried]) => tried.some(({ accuracy }) => accuracy < 1));
  const values = shown.flatMap(([title, tried]) => tried.map((trial) => toRow(title, trial)));
  const hidden = trials.size - shown.length;
  const score = devBleu === undefined ? "" : `; dev BLEU ${devBleu.toFixed(2)}`;
  const title = {
    text: "Learning curves",
    offset: 16,
    subtitle: [
      `Accuracy on the held-out 30% of ${sentences.toLocaleString("en")} sentences, against branching nodes${score}`,
      `The ring marks the choice. ${hidden > 0 ? `Left out: ${hidden} of ${trials.size} decisions, with no errors or no cases held out.` : ""}`,
    ],
  };
  if (shown.length === 0) return { title, data: { values }, mark: "point", width: 1, height: 1 };

  const largest = Math.max(10, ...values.map(({ nodes }) => nodes));
  const ticks = [0, 10, 100, 1000, 10_000, 100_000].filter((tick) => tick <= largest);
  return {
    title,
    data: { values },
    columns: COLUMNS,
    facet: {
      field: "title",
      sort: shown.map(([name]) => name),
      title: null,
      header: { labelFontSize: 12, labelLimit: 400, labelPadding: 4 },
    },
    resolve: { scale: { y: "independent" }, axis: { x: "independent" } },
    spec: {
      width: 170,
      height: 100,
      encoding: {
        x: {
          field: "nodes",
          type: "quantitative",
          title: null,
          scale: { type: "symlog", domain: [0, largest], padding: 8 },
          axis: { values: ticks, format: "~s" },
        },
        y: {
          field: "accuracy",
          type: "quantitative",
          title: null,
          scale: { zero: false, nice: false, padding: 8 },
          axis: { format: ".1~%", tickCount: 3, minExtent: 50, maxExtent: 50 },
        },
      },
      layer: [
        {
          mark: { type: "line", point: { size: 14 } },
          encoding: { color: { field: "kind", scale: KINDS } },
        },
        {
          transform: [{ filter: "datum.isChosen" }],
          mark: { type: "point", size: 120, color: CURVE_COLOURS.chosen },
        },
      ],
    },
  };
}

function toRow(
  title: string,
  { isBoosted, branchingNodes, accuracy, isChosen }: Trial,
): { title: string; kind: string; nodes: number; accuracy: number; isChosen: boolean } {
  return {
    title,
    kind: KINDS.domain[Number(isBoosted)]!,
    nodes: branchingNodes,
    accuracy,
    isChosen,
  };
}
