import type { Concept, MeaningGraph } from "../../drg/graph.js";
import { synsetOfConcept } from "../../wordnet/bridge.js";
import { FRAMES } from "../../wordnet/synset.js";

const AS_ACTION: Partial<Record<string, string>> = { Stimulus: "Agent", Experiencer: "Patient" };

/**
 * The Experiencer is the subject of "love" and the object of "frighten". A network cannot tell that of
 * a verb that it has hardly seen, so the second kind gets the roles of an action.
 */
export function withCausativesAsActions(graph: MeaningGraph): MeaningGraph {
  if (!graph.concepts.some(isCausative)) return graph;
  const concepts = graph.concepts.map((concept) =>
    isCausative(concept)
      ? {
          ...concept,
          roles: concept.roles.map((role) => ({
            ...role,
            label: AS_ACTION[role.label] ?? role.label,
          })),
        }
      : concept,
  );
  return { ...graph, concepts };
}

function isCausative({ synset, roles }: Concept): boolean {
  const has = (role: string): boolean => roles.some(({ label }) => label === role);
  if (!has("Stimulus") || !has("Experiencer") || has("Agent") || !synset.includes(".v."))
    return false;
  return [synset, synset.replace(/\d+$/, "01")].some((sense) =>
    synsetOfConcept(sense)?.frames.includes(FRAMES.somethingDoesSomebody),
  );
}
