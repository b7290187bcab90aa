import type { Concept, MeaningGraph } from "../drg/graph.js";
import { Dot, label } from "../plots/dot.js";
import { LOOKS } from "./palette.js";

const FRAME = { style: "rounded,filled", fillcolor: "#fafbfc", color: "#c9ced8", margin: 10 };

/**
 * Concepts and constants in their boxes. A node's class is `concept_N` or `box_N`, by its index, or
 * `constant_N_R`, by those of its concept and role.
 */
export function drawMeaningGraph({ concepts, boxes }: MeaningGraph): Dot {
  const dot = new Dot("meaning_graph", { newrank: true });
  const hasBoxes =
    boxes.length > 1 ||
    concepts.some(({ roles }) => roles.some(({ target }) => target.kind === "box"));
  const addConcept = ({ synset, roles }: Concept, at: number): void => {
    dot.node(`concept_${at}`, label(synset), LOOKS.word);
    for (const [role, { target }] of roles.entries()) {
      if (target.kind !== "constant") continue;
      const text = target.quoted ? `"${target.value}"` : target.value;
      dot.node(`constant_${at}_${role}`, label(text), LOOKS.constant);
    }
  };
  if (!hasBoxes) concepts.forEach(addConcept);
  else
    for (const [box, { link }] of boxes.entries()) {
      dot.cluster(String(box), FRAME, () => {
        const notes = link?.distance === 0 ? [link.relation] : [];
        dot.node(`box_${box}`, label(`Box${box + 1}`, notes), LOOKS.box);
        concepts.forEach((concept, at) => {
          if (concept.box !== box) return;
          addConcept(concept, at);
          // Keeps the box's name at the top of its frame.
          dot.edge(`box_${box}`, `concept_${at}`, undefined, { style: "invis" });
        });
      });
      if (!link?.distance) continue;
      const { color } = LOOKS.relation;
      const origin = `box_${Math.max(0, box - link.distance)}`;
      dot.edge(origin, `box_${box}`, label(link.relation), { color, fontcolor: "#a63f2f" });
    }
  for (const [at, { roles }] of concepts.entries()) {
    for (const [role, { label: name, target }] of roles.entries()) {
      const to = target.kind === "constant" ? `${at}_${role}` : target.index;
      dot.edge(`concept_${at}`, `${target.kind}_${to}`, label(name));
    }
  }
  return dot;
}
