import type { Constant, MeaningGraph, Role } from "./graph.js";

/** A graph without edge labels: each role and discourse relation has become a node. */
export interface LeviGraph {
  /** In SBN order. */
  nodes: LeviNode[];
  edges: [from: number, to: number][];
}

export type LeviNode =
  | { kind: "box"; label: string; box: number }
  | { kind: "relation"; label: string; distance: number }
  | { kind: "concept"; label: string; concept: number }
  | { kind: "role"; label: string; concept: number; role: Role }
  /** One word of a constant; the words of a name form a chain. */
  | { kind: "constant"; label: string; role: string; constant: Constant; word: number };

export function toLeviGraph(graph: MeaningGraph): LeviGraph {
  const nodes: LeviNode[] = [];
  const edges: LeviGraph["edges"] = [];
  const places = { box: [] as number[], concept: [] as number[] };
  const references: [node: number, kind: "box" | "concept", index: number][] = [];

  const add = (node: LeviNode, parent?: number): number => {
    if (parent !== undefined) edges.push([parent, nodes.length]);
    return nodes.push(node) - 1;
  };

  const addRole = (role: Role, concept: number): void => {
    const { label, target } = role;
    let last = add({ kind: "role", label, concept, role }, places.concept[concept]);
    if (target.kind !== "constant") {
      references.push([last, target.kind, target.index]);
      return;
    }
    for (const [word, text] of target.value.trim().split(/\s+/).entries()) {
      last = add({ kind: "constant", label: text, role: label, constant: target, word }, last);
    }
  };

  let concept = 0;
  graph.boxes.forEach(({ link }, box) => {
    const origin = link?.distance ? places.box[Math.max(0, box - link.distance)] : undefined;
    const relation =
      link && add({ kind: "relation", label: link.relation, distance: link.distance }, origin);
    places.box.push(add({ kind: "box", label: `Box${box + 1}`, box }, relation));
    for (; graph.concepts[concept]?.box === box; concept++) {
      const { synset, roles } = graph.concepts[concept]!;
      places.concept.push(add({ kind: "concept", label: synset, concept }, places.box[box]));
      for (const role of roles) addRole(role, concept);
    }
  });
  for (const [node, kind, index] of references) edges.push([node, places[kind][index]!]);
  return { nodes, edges };
}
