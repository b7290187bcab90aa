import type { SourceNode, TracedWord } from "../neural/generation/provenance.js";
import { Dot, FAINT_INK, INK, table, type Cell } from "../plots/dot.js";

const PALEST = [243, 245, 250];
const DEEPEST = [38, 64, 160];
const LEAST_WRITTEN = 0.1;
/** A cell costs a layout far less than a node. */
const CELLS_IN_A_NODE = 20;

/** A column for each word, and a row for each part of the graph. Cells are percentages. */
export function drawAttentionMap(words: readonly TracedWord[]): Dot {
  const rows = new Map<string, { node: SourceNode; weights: number[] }>();
  for (const [column, { attention = [] }] of words.entries()) {
    for (const { node, weight } of attention) {
      const key = JSON.stringify(node);
      if (!rows.has(key)) rows.set(key, { node, weights: words.map(() => 0) });
      rows.get(key)!.weights[column]! += weight;
    }
  }
  const dot = new Dot("attention_map");
  const cells = [
    [{ text: "attention, %", color: FAINT_INK }, ...words.map(({ text }) => ({ text }))],
    ...[...rows.values()].map(({ node, weights }): Cell[] => [
      { text: node.label, align: "right" },
      ...weights.map(shade),
    ]),
  ];
  dot.node("map", table(cells), { shape: "plain", style: "", fontsize: 12 });
  dot.size = Math.ceil((rows.size * words.length) / CELLS_IN_A_NODE);
  return dot;
}

function shade(weight: number): Cell {
  const channels = PALEST.map((pale, at) => Math.round(pale + weight * (DEEPEST[at]! - pale)));
  return {
    text: weight < LEAST_WRITTEN ? "" : String(Math.round(100 * weight)),
    fill: `#${channels.map((channel) => channel.toString(16).padStart(2, "0")).join("")}`,
    color: weight > 0.6 ? "#ffffff" : INK,
  };
}
