import type { LeviGraph } from "../drg/levi.js";
import { Dot, label } from "../plots/dot.js";
import { LOOKS } from "./palette.js";

const LOOK_OF = { ...LOOKS, concept: LOOKS.word, role: LOOKS.link };

/**
 * Nodes have the classes of the meaning graph's. Each word of a constant also has `word_N`, and a
 * relation has `relation_N`, by the box that it opens.
 */
export function drawLeviGraph({ nodes, edges }: LeviGraph): Dot {
  const dot = new Dot("levi_graph", { ranksep: 0.28 });
  let [box, concept, role] = [0, 0, 0];
  const ids = nodes.map((node, at) => {
    let id = `${node.kind}_${at}`;
    let classes: string | undefined;
    if (node.kind === "box") id = `box_${(box = node.box)}`;
    else if (node.kind === "relation") id = `relation_${box + 1}`;
    else if (node.kind === "concept")
      [id, concept, role] = [`concept_${node.concept}`, node.concept, -1];
    else if (node.kind === "role") role++;
    else classes = `constant_${concept}_${role} word_${node.word}`;
    dot.node(id, label(node.label), { ...LOOK_OF[node.kind], class: classes ?? id });
    return id;
  });
  for (const [from, to] of edges) dot.edge(ids[from]!, ids[to]!);
  return dot;
}
