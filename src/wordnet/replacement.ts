import { Pacer } from "../io/pacer.js";
import { conceptsOfSynset, synsetOfConcept } from "./bridge.js";
import { related, RELATIONS, RELATIONS_OF, type LexicalRelation } from "./relations.js";
import { pathSimilarity } from "./similarity.js";
import type { Synset } from "./synset.js";

/** A concept that a model does not know, and the one that it was given instead. */
export interface Replacement {
  concept: string;
  replacement: string;
  /** What the replacement is to the concept. */
  relation: LexicalRelation;
  /** Path similarity: 1 for a synonym, 1/2 for one step, 1/3 for two. */
  similarity: number;
}

type Candidate = Omit<Replacement, "concept">;

/** Finds in a vocabulary the concept that is nearest to another: section 3.5 of Wang and Bos. */
export class NearestConcepts {
  readonly #vocabulary: Pick<ReadonlySet<string>, "has">;
  /** By synset, not by name, so that no input can make it outgrow WordNet. */
  readonly #found = new Map<Synset, Candidate | undefined>();

  constructor(vocabulary: Pick<ReadonlySet<string>, "has">) {
    this.#vocabulary = vocabulary;
  }

  /** Nothing if the concept is not in WordNet, or no related one is in the vocabulary. */
  async find(concept: string, pacer = new Pacer()): Promise<Replacement | undefined> {
    const synset = synsetOfConcept(concept);
    if (!synset) return undefined;
    if (!this.#found.has(synset)) this.#found.set(synset, await this.#search(synset, pacer));
    const nearest = this.#found.get(synset);
    return nearest && { concept, ...nearest };
  }

  async #search(synset: Synset, pacer: Pacer): Promise<Candidate | undefined> {
    const candidates: Candidate[] = [];
    for (const relation of RELATIONS_OF[synset.partOfSpeech]) {
      // A very general noun has tens of thousands of hyponyms.
      await pacer.forEach(related(synset, relation), (other) => {
        for (const replacement of conceptsOfSynset(other)) {
          if (!this.#vocabulary.has(replacement)) continue;
          candidates.push({ replacement, relation, similarity: pathSimilarity(synset, other) });
        }
      });
    }
    return candidates.sort(byPreference)[0];
  }
}

/**
 * Of equally near ones, a word's commoner sense is likelier to have been learned well. Ties that
 * remain stay in WordNet's own order.
 */
function byPreference(a: Candidate, b: Candidate): number {
  const sense = ({ replacement }: Candidate): number =>
    Number(replacement.slice(replacement.lastIndexOf(".") + 1));
  return (
    b.similarity - a.similarity ||
    RELATIONS.indexOf(a.relation) - RELATIONS.indexOf(b.relation) ||
    sense(a) - sense(b)
  );
}
