import type { LeviGraph } from "../drg/levi.js";
import { Dot, label } from "../plots/dot.js";
import { LOOKS } from "./palette.js";

const LOOK_OF = { ...LOOKS, concept: LOOKS.word, role: LOOKS.link };

export function drawLeviGraph({ nodes, edges }: LeviGraph): Dot {
  const dot = new Dot("levi_graph", { ranksep: 0.28 });
  let concept = 0;
  const ids = nodes.map((node, at) => {
    if (node.kind === "concept") return `concept_${(concept = node.concept)}`;
    if (node.kind === "constant") return `constant_${concept}_${at}`;
    return node.kind === "box" ? `box_${node.box}` : `${node.kind}_${at}`;
  });
  for (const [at, node] of nodes.entries())
    dot.node(ids[at]!, label(node.label), LOOK_OF[node.kind]);
  for (const [from, to] of edges) dot.edge(ids[from]!, ids[to]!);
  return dot;
}
