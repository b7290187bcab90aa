import { isTense, type Concept, type MeaningGraph, type Role } from "../../drg/graph.js";
import { inOrder } from "../../drg/harmonize.js";

/** The roles that can be mistaken for each other, since no preposition sets them apart. */
const CORE_ROLES = new Set([
  "Agent",
  "Causer",
  "Experiencer",
  "Pivot",
  "Stimulus",
  "Patient",
  "Theme",
  "Beneficiary",
  "Recipient",
  "Co-Agent",
]);
const TENSES = ["TPR", "EQU", "TSU"];
/** In a longer sentence, one verb's roles or tense are lost among the rest. */
const MOST_CONCEPTS = 12;

/** A graph that differs from another in one thing that no single word shows. */
export interface Rival {
  differsIn: "roles" | "tense";
  graph: MeaningGraph;
}

/** Those for the first concept that has two participants, and for the first tense. */
export function rivalsOf(graph: MeaningGraph): Rival[] {
  const { concepts } = graph;
  if (concepts.length > MOST_CONCEPTS) return [];
  const withRoles = (at: number, roles: Role[]): MeaningGraph =>
    inOrder({ ...graph, concepts: concepts.with(at, { ...concepts[at]!, roles }) }, [
      ...concepts.keys(),
    ]);

  const rivals: Rival[] = [];
  const exchanges = concepts.map((concept) => exchangedRoles(concept, concepts));
  const verb = exchanges.findIndex(Boolean);
  if (verb >= 0) rivals.push({ differsIn: "roles", graph: withRoles(verb, exchanges[verb]!) });
  const time = concepts.findIndex(isTense);
  const [tense] = concepts[time]?.roles ?? [];
  for (const label of tense && TENSES.includes(tense.label) ? TENSES : [])
    if (label !== tense!.label)
      rivals.push({ differsIn: "tense", graph: withRoles(time, [{ ...tense!, label }]) });
  return rivals;
}

function exchangedRoles({ roles }: Concept, concepts: readonly Concept[]): Role[] | undefined {
  const [one, other] = roles.filter(
    ({ label, target }) =>
      CORE_ROLES.has(label) &&
      target.kind === "concept" &&
      /\.n\./.test(concepts[target.index]!.synset),
  );
  if (!one || !other) return undefined;
  return roles.map((role) =>
    role === one
      ? { ...one, label: other.label }
      : role === other
        ? { ...other, label: one.label }
        : role,
  );
}
