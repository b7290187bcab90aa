/** A Discourse Representation Graph. Concepts are in SBN order, so their boxes never decrease. */
export interface MeaningGraph {
  /** The PMB release whose spelling of box links it was read in; 5 when it has no such link. */
  notation: Notation;
  concepts: Concept[];
  /** The first box has no link; every other one is opened by a discourse relation. */
  boxes: Box[];
}

export type Notation = 4 | 5;

export interface Concept {
  /** A WordNet synset, such as `sleep.v.01`. */
  synset: string;
  box: number;
  roles: Role[];
  /** In a graph that m2t has made of another, the concept of that one which this stands for. */
  origin?: number | undefined;
}

/** A thematic role such as `Agent`, or an operator such as `EQU`. */
export interface Role {
  label: string;
  target: Target;
}

export type Target = { kind: "concept" | "box"; index: number } | Constant;

export interface Constant {
  kind: "constant";
  value: string;
  quoted: boolean;
  /** As a concept's: the concept that has it there, and the index of its role. */
  origin?: { concept: number; role: number } | undefined;
}

export interface Box {
  link?: BoxLink;
  /** As a concept's. */
  origin?: number | undefined;
}

export interface BoxLink {
  /** A discourse relation, such as `NEGATION`. */
  relation: string;
  /** How many boxes back the relation starts; 0 for a box that only a role refers to. */
  distance: number;
}

export interface SynsetParts {
  lemma: string;
  partOfSpeech: string;
  sense: string;
}

export function splitSynset(synset: string): SynsetParts {
  const dot = synset.lastIndexOf(".");
  return {
    lemma: synset.slice(0, dot - 2),
    partOfSpeech: synset.charAt(dot - 1),
    sense: synset.slice(dot + 1),
  };
}

export function isOperator(label: string): boolean {
  return /^[A-Z][A-Z0-9]{2}$/.test(label);
}

/** Roles whose constant is part of a date or a time of day. */
export const DATE_ROLES: ReadonlySet<string> = new Set([
  "YearOfCentury",
  "MonthOfYear",
  "DayOfMonth",
  "DayOfWeek",
  "Decade",
  "ClockTime",
]);

/** The concepts of "he" and "she", which also bear people's names. */
export const GENDERED: ReadonlySet<string> = new Set(["male.n.02", "female.n.02"]);

/** Whether a concept says no more than past, present or future. */
export function isTense({ synset, roles }: Concept): boolean {
  const target = roles.length === 1 ? roles[0]!.target : undefined;
  return synset === "time.n.08" && target?.kind === "constant" && target.value === "now";
}

export const CLOSED_CONSTANTS: ReadonlySet<string> = new Set([
  "now",
  "here",
  "speaker",
  "hearer",
  "unknown_ref",
  "?",
  "+",
  "-",
]);

/** Whether a constant is a name, number or date, as opposed to one of SBN's own few words. */
export function isLiteral({ value, quoted }: Constant): boolean {
  return quoted ? value.trim() !== "" && value !== "?" : !CLOSED_CONSTANTS.has(value);
}

/** The graph with its concepts in the given order. No role may point at one that is left out. */
export function rearrange(graph: MeaningGraph, order: readonly number[]): MeaningGraph {
  const places: number[] = [];
  order.forEach((index, place) => (places[index] = place));
  const concepts = order.map((index): Concept => {
    const concept = graph.concepts[index]!;
    const roles = concept.roles.map(({ label, target }): Role => ({
      label,
      target:
        target.kind === "concept" ? { kind: "concept", index: places[target.index]! } : target,
    }));
    return { ...concept, roles };
  });
  return { ...graph, concepts };
}

/** The same graph, whose concepts, constants and boxes can be traced through what is made of it. */
export function withOrigins(graph: MeaningGraph): MeaningGraph {
  return {
    ...graph,
    concepts: graph.concepts.map((concept, origin) => ({
      ...concept,
      origin,
      roles: concept.roles.map(({ label, target }, role) => ({
        label,
        target:
          target.kind === "constant" ? { ...target, origin: { concept: origin, role } } : target,
      })),
    })),
    boxes: graph.boxes.map((box, origin) => ({ ...box, origin })),
  };
}
