import type { MeaningGraph } from "../../drg/graph.js";
import type { Codebook } from "../codebook/codebook.js";
import { LocaleNames } from "../codebook/locale-names.js";
import { Checklist, type Tools } from "./checklist.js";
import { Evidence } from "./evidence.js";
import { LANGUAGES, type Language } from "./languages.js";
import { NEGATION } from "./negations.js";
import { Numbers } from "./numbers.js";

/** Compares sentences with their graphs, by a model's tables alone. */
export class Checker {
  readonly evidence: Evidence;
  readonly #tools: Tools;

  constructor(lang: string, codebook: Pick<Codebook, "lexicon" | "coverage">) {
    this.evidence = new Evidence(codebook);
    const language = LANGUAGES[lang] ?? learnLanguage(this.evidence);
    this.#tools = {
      evidence: this.evidence,
      language,
      numbers: new Numbers(language),
      locale: codebook.lexicon.locale ?? new LocaleNames(lang),
    };
  }

  /** The graph is harmonized already. */
  checklistOf(graph: MeaningGraph): Checklist {
    return new Checklist(graph, this.#tools);
  }
}

/** For any other language, the negative words are those that training linked to NEGATION. */
function learnLanguage(evidence: Evidence): Language {
  const { linked } = evidence.wordsFor({ key: NEGATION });
  const words = [...linked].flatMap(([word, chance]) => (chance >= 0.3 ? word : []));
  return {
    negatives: words.slice(0, 1),
    weakNegatives: words.slice(1),
    numberEndings: [],
    numberWords: {},
  };
}
