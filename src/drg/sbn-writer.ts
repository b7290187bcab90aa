import type { Concept, MeaningGraph, Notation, Target } from "./graph.js";

export interface WriteOptions {
  /** How box links are spelled. The default is the graph's own notation. */
  notation?: Notation;
  /** One concept or discourse relation to a line. */
  multiline?: boolean;
}

export function writeSbn(graph: MeaningGraph, options: WriteOptions = {}): string {
  const [back, forward] = (options.notation ?? graph.notation) === 4 ? ["-", "+"] : ["<", ">"];

  const argument = (label: string, target: Target, holder: Concept, place: number): string => {
    if (target.kind === "constant") return target.quoted ? `"${target.value}"` : target.value;
    if (target.kind === "concept") return signed(target.index - place, "-", "+");
    const offset = target.index - holder.box;
    // In PMB 4, only Proposition can point at a box.
    return label === "Proposition" ? signed(offset, back, forward) : signed(offset, "<", ">");
  };

  const lines = graph.boxes.map(({ link }) =>
    link ? [`${link.relation} ${back}${link.distance}`] : [],
  );
  graph.concepts.forEach((concept, place) => {
    const roles = concept.roles.map(
      ({ label, target }) => ` ${label} ${argument(label, target, concept, place)}`,
    );
    lines[concept.box]!.push(concept.synset + roles.join(""));
  });
  return lines.flat().join(options.multiline ? "\n" : " ");
}

function signed(offset: number, back: string, forward: string): string {
  return offset < 0 ? `${back}${-offset}` : `${forward}${offset}`;
}
