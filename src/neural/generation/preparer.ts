import { withOrigins, type Concept, type MeaningGraph } from "../../drg/graph.js";
import { harmonize } from "../../drg/harmonize.js";
import { splitIntoSentences } from "../../drg/sentences.js";
import type { Pacer } from "../../io/pacer.js";
import type { Replacement } from "../../wordnet/replacement.js";
import type { Codebook } from "../codebook/codebook.js";
import { LANGUAGE_OF_CONCEPTS } from "../codebook/lexicon.js";
import { isContent, isNamed } from "../codebook/terms.js";
import type { DecodingSettings } from "../options.js";
import { Replacer } from "../unknown-concepts/replacer.js";
import { TrainingVocabulary } from "../unknown-concepts/training-vocabulary.js";

/** A network says up to so many concepts better in one go, and may join them with "and". */
const MOST_CONCEPTS_UNSPLIT = 12;

export interface PreparedGraph {
  /** One graph for each sentence that is to be searched for. */
  parts: MeaningGraph[];
  replacements: Replacement[];
  /** The concepts that have neither a word nor a stand-in. */
  wordless: string[];
}

/** Makes a user's graph into those that a network is given. */
export class Preparer {
  #replacer: Replacer | undefined;

  constructor(
    private readonly lang: string,
    private readonly codebook: Codebook,
  ) {}

  async prepare(
    original: MeaningGraph,
    { oov, split }: Pick<DecodingSettings, "oov" | "split">,
    pacer: Pacer,
  ): Promise<PreparedGraph> {
    let graph = harmonize(withOrigins(original));
    let replacements: Replacement[] = [];
    const mayReplace = (concept: Concept): boolean =>
      oov === "replace"
        ? !this.codebook.lexicon.given.has(concept.synset)
        : oov === "lexicon" && this.#lacksWord(concept);
    if (graph.concepts.some(mayReplace)) {
      this.#replacer ??= new Replacer(new TrainingVocabulary(this.codebook));
      ({ graph, replacements } = await this.#replacer.replace(graph, mayReplace, pacer));
    }
    const isLong = split && graph.concepts.length > MOST_CONCEPTS_UNSPLIT;
    const wordless = (oov === "lexicon" ? graph.concepts : [])
      .filter((each) => this.#lacksWord(each) && !this.codebook.coverage.get(each.synset))
      .map(({ synset }) => synset);
    return {
      parts: isLong ? splitIntoSentences(graph) : [graph],
      replacements,
      wordless: [...new Set(wordless)],
    };
  }

  /** Whether the network would be shown the concept's English lemma, for want of a word. */
  #lacksWord(concept: Concept): boolean {
    return (
      this.lang !== LANGUAGE_OF_CONCEPTS &&
      !isNamed(concept) &&
      isContent(concept.synset) &&
      this.codebook.lexicon.conceptHint(concept.synset)?.source === "lemma"
    );
  }
}
