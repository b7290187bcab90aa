import type { TracedWord } from "../neural/generation/provenance.js";
import { alignColumns } from "./columns.js";

export function formatTrace(words: readonly TracedWord[]): string {
  const rows = words.map(({ text, source, node, logProbability }) => [
    text,
    source,
    node.label,
    Math.exp(logProbability).toFixed(2),
  ]);
  return alignColumns([["Word", "Source", "Node", "Probability"], ...rows], 3);
}
