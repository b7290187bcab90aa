import type { Concept, MeaningGraph } from "../../drg/graph.js";
import type { Pacer } from "../../io/pacer.js";
import { NearestConcepts, type Replacement } from "../../wordnet/replacement.js";
import type { TrainingVocabulary } from "./training-vocabulary.js";

export interface ReplacedGraph {
  graph: MeaningGraph;
  /** One for each distinct concept that was replaced, in the graph's order. */
  replacements: Replacement[];
}

/** Puts a known concept in the place of each one that a model was not trained on. */
export class Replacer {
  readonly #vocabulary: TrainingVocabulary;
  readonly #nearest: NearestConcepts;

  constructor(vocabulary: TrainingVocabulary) {
    this.#vocabulary = vocabulary;
    this.#nearest = new NearestConcepts(vocabulary.concepts);
  }

  /** The graph is harmonized already, as those were that the vocabulary comes from. */
  async replace(
    graph: MeaningGraph,
    mayReplace: (concept: Concept) => boolean,
    pacer: Pacer,
  ): Promise<ReplacedGraph> {
    const found = new Map<string, Replacement>();
    for (const { synset } of graph.concepts.filter(mayReplace)) {
      if (this.#vocabulary.has(synset)) continue;
      const replacement = await this.#nearest.find(synset, pacer);
      if (replacement) found.set(synset, replacement);
    }
    const concepts = graph.concepts.map((concept) => ({
      ...concept,
      synset:
        (mayReplace(concept) ? found.get(concept.synset)?.replacement : undefined) ??
        concept.synset,
    }));
    return { graph: { ...graph, concepts }, replacements: [...found.values()] };
  }
}
