import { fold } from "../codebook/lexicon.js";
import { wordsOf } from "../codebook/sentence.js";

/** A sentence, in the forms in which the checks read it. */
export class Wording {
  /** As the coverage table has them: in lower case, with their hyphens. */
  readonly words: string[];
  /** The same, cut at hyphens too. */
  readonly parts: string[];
  readonly folded: string[];
  readonly lower: string;

  constructor(readonly text: string) {
    this.lower = inLowerCase(text);
    this.words = wordsOf(this.lower);
    this.parts = this.words.flatMap((word) => word.split("-"));
    this.folded = [...new Set([...this.words, ...this.parts])].map(fold);
  }
}

export function inLowerCase(text: string): string {
  return text.toLowerCase().replaceAll("’", "'");
}
