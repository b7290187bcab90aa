import {
  DATE_ROLES,
  isLiteral,
  type Concept,
  type Constant,
  type MeaningGraph,
} from "../../drg/graph.js";
import { isSynset } from "../../drg/sbn-tokens.js";

/** A part of a meaning that a word can express. Lexicon and coverage tables are keyed by `key`. */
export interface Term {
  key: string;
  /** The concept that it belongs to; none for a discourse relation. */
  concept?: number;
  /** A name's or number's own text. */
  literal?: string;
  /** The role whose constant that is. */
  role?: string;
  /** Whether that is the name of a place, which languages have their own words for. */
  isPlace?: boolean;
  isPerson?: boolean;
}

const PLACE = /^(country|city|state|continent|island|river|sea|ocean|region|mountain_range)\.n\./;

/** Grammar says these, or nothing does: pronouns, tense, the copula, and the PMB's scaffolding. */
const LIGHT =
  /^(person\.n|male\.n\.02|female\.n\.02|entity\.n|thing\.n|time\.n|be\.v|have\.v|do\.v|event\.[nv]|state\.[av]|measure\.n|quantity\.n|location\.n|manner\.n|reason\.n\.01|score\.n|more\.r|most\.r|as\.r|age\.n)/;

/** Whether a term's key is a concept that needs a word of its own. */
export function isContent(key: string): boolean {
  const [concept = ""] = key.split(" ", 1);
  return isSynset(concept) && !concept.includes("=") && !LIGHT.test(concept) && !key.endsWith(" ?");
}

export type Bearer = Pick<Term, "isPlace" | "isPerson">;

/** What a constant of this role is the name of. */
export function bearerOf({ synset }: Concept, role: string): Bearer {
  if (role !== "Name") return {};
  if (PLACE.test(synset)) return { isPlace: true };
  return /^(male|female|person)\.n\./.test(synset) ? { isPerson: true } : {};
}

export function literalText({ value }: Constant): string {
  return value.trim().replace(/[\t\r\n]/g, " ");
}

/** As the Levi graph has them, a node each. */
export function wordsOfLiteral(literal: string): string[] {
  return literal.split(/\s+/);
}

/** Dates and times count too. */
export function isNumber(literal: string): boolean {
  return /^-?\d/.test(literal);
}

/** The 5 of a month and the 5 of a count are different words. */
export function literalKey(role: string, constant: Constant): string {
  return `${DATE_ROLES.has(role) ? role : ""}=${literalText(constant)}`;
}

export function isNamed({ roles }: Concept): boolean {
  return roles.some(
    ({ label, target }) => label === "Name" && target.kind === "constant" && isLiteral(target),
  );
}

/** The graph's distinct names and numbers, sorted, so that reordering keeps their indices. */
export function literalsOf(graph: MeaningGraph): string[] {
  const texts = graph.concepts.flatMap(({ roles }) =>
    roles.flatMap(({ target }) =>
      target.kind === "constant" && isLiteral(target) ? literalText(target) : [],
    ),
  );
  return [...new Set(texts)].sort();
}

/** Concepts with their deictic constants, literals, and discourse relations. A name stands for its concept. */
export function termsOf(graph: MeaningGraph): Term[] {
  const terms: Term[] = [];
  graph.concepts.forEach((concept, index) => {
    let key = concept.synset;
    for (const { label, target } of concept.roles) {
      if (target.kind !== "constant") continue;
      if (isLiteral(target)) {
        terms.push({
          key: literalKey(label, target),
          concept: index,
          literal: literalText(target),
          role: label,
          ...bearerOf(concept, label),
        });
      } else if (target.value === "?" || /^(now|speaker|hearer)$/.test(target.value)) {
        key += ` ${label} ${target.value}`;
      }
    }
    if (!isNamed(concept)) terms.push({ key, concept: index });
  });
  for (const { link } of graph.boxes) if (link) terms.push({ key: link.relation });
  return terms;
}
