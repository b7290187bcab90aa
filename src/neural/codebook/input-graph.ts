import type { MeaningGraph } from "../../drg/graph.js";
import { inOrder } from "../../drg/harmonize.js";
import { toLeviGraph, type LeviGraph, type LeviNode } from "../../drg/levi.js";
import { hashedOrder } from "../../drg/shuffle.js";
import { hasSequenceEdges, placeOfIndices, type Reading } from "./reading.js";

export type InputNode = LeviNode | { kind: "index"; label: string };

/** What an encoder reads, before it has features. */
export interface InputGraph {
  /** As shuffled, if it was. */
  graph: MeaningGraph;
  nodes: InputNode[];
  edges: LeviGraph["edges"];
  /** From each concept to the next. */
  sequence: LeviGraph["edges"];
}

export function toInputGraph(original: MeaningGraph, reading: Reading): InputGraph {
  const graph = reading.shuffleConcepts ? inOrder(original, hashedOrder(original)) : original;
  const { nodes, edges } = toLeviGraph(graph);
  if (placeOfIndices(reading) === "tokens") {
    return { graph, nodes: tokensOf(graph, nodes, reading), edges: [], sequence: [] };
  }
  const concepts = hasSequenceEdges(reading.encoder)
    ? [...nodes.keys()].filter((at) => nodes[at]!.kind === "concept")
    : [];
  return { graph, nodes, edges, sequence: concepts.slice(1).map((to, at) => [concepts[at]!, to]) };
}

/** How many concepts or boxes away a role points. */
export function offsetOf(
  graph: MeaningGraph,
  { role, concept }: LeviNode & { kind: "role" },
): number {
  const { target } = role;
  if (target.kind === "constant") return 0;
  return target.index - (target.kind === "box" ? graph.concepts[concept]!.box : concept);
}

/** SBN's own tokens, without quotes. The default recipe keeps the first box, which carries a tag. */
function tokensOf(
  graph: MeaningGraph,
  nodes: LeviNode[],
  { recipe, indices }: Reading,
): InputNode[] {
  return nodes.flatMap((node): InputNode[] => {
    if (node.kind === "box") return node.box === 0 && recipe === "default" ? [node] : [];
    if (indices && node.kind === "relation")
      return [node, { kind: "index", label: `<${node.distance}` }];
    if (!indices || node.kind !== "role" || node.role.target.kind === "constant") return [node];
    const offset = offsetOf(graph, node);
    const sign = (node.role.target.kind === "box" ? "<>" : "-+").charAt(offset < 0 ? 0 : 1);
    return [node, { kind: "index", label: `${sign}${Math.abs(offset)}` }];
  });
}
