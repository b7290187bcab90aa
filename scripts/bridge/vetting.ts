// Which words cannot say a concept. Links in a corpus and the entries of wordnets both go astray.
import type { Phrasebook } from "../../src/bridge/phrasebooks/phrasebook.js";
import { splitSynset } from "../../src/drg/graph.js";
import { fold, resembles } from "../../src/neural/codebook/lexicon.js";
import type { WordLists } from "../../src/neural/codebook/word-lists.js";
import type { Lemmas } from "./lemmas.js";

const NEGATIVE_PREFIX = { verb: /^(un|dis)(?=.{3})/, quality: /^(un|i[nmlr]|dis|non-?)(?=.{3})/ };
const NEGATED = /^(on|un|in|im).{5}|loo?s$/;
const LONGEST_ENDING = 5;
const SHORTEST_STEM = 3;

export type Entry = [synset: string, word: string];

export const withoutSense = (synset: string): string => synset.replace(/\.\d+$/, "");
const inAnySense = ([synset, word]: Entry): string => `${withoutSense(synset)} ${word}`;

export class Vetting {
  readonly #listedVerbs: Set<string>;
  readonly #firstListed: Set<string>;
  readonly #chosen = new Map<string, string[]>();

  constructor(
    private readonly infinitive: NonNullable<Phrasebook["infinitive"]>,
    private readonly lemmas: Lemmas,
    private readonly lists: WordLists,
    /** Concepts, each with a word that an engine says for it. */
    chosen: readonly Entry[],
  ) {
    this.#listedVerbs = new Set(
      [...lists].flatMap(([synset, words]) => (synset.includes(".v.") ? words : [])),
    );
    this.#firstListed = new Set(
      [...lists].map(([synset, words]) => inAnySense([synset, words[0]!])),
    );
    for (const [synset, word] of chosen) {
      const lemma = withoutSense(synset);
      if (word) this.#chosen.set(lemma, [...(this.#chosen.get(lemma) ?? []), fold(word)]);
    }
  }

  /** As _fiable_ is for _undependable_: a sentence had _pas fiable_. */
  isOpposite(word: string, synset: string): boolean {
    const { lemma, partOfSpeech } = splitSynset(synset);
    const positive = lemma.replace(NEGATIVE_PREFIX[partOfSpeech === "v" ? "verb" : "quality"], "");
    const isNegated = NEGATED.test(word) && !word.startsWith(positive.slice(0, 2));
    const isItsForm = (other: string): boolean =>
      fold(word)[0] === other[0] && resembles(fold(word), other);
    return (
      partOfSpeech !== "n" &&
      positive !== lemma &&
      !isNegated &&
      (this.#chosen.get(`${positive}.${partOfSpeech}`) ?? []).some(isItsForm) &&
      !this.#firstListed.has(inAnySense([synset, word]))
    );
  }

  isInfinitive(word: string): boolean {
    if (this.lemmas.known(word, "v"))
      return this.#listedVerbs.has(word) || this.verbOfForm(word) === undefined;
    // French has many nouns in -re and -ier, such as _fermeture_ and _fichier_.
    const [head = ""] = word.split(" ", 1);
    const isNoun = /(re|er|ir)$/.test(head) && !word.endsWith("n") && this.lemmas.known(head, "n");
    return this.infinitive.shape.test(word) && !isNoun && !this.verbOfForm(word);
  }

  /** The known verb of which a word is a form, as grammar shows by inflecting each guess. */
  verbOfForm(word: string): string | undefined {
    const stems = [word.replace("ge", ""), word].flatMap((form) =>
      Array.from({ length: LONGEST_ENDING + 1 }, (_, cut) => form.slice(0, form.length - cut)),
    );
    const guesses = stems
      .filter(({ length }) => length >= SHORTEST_STEM)
      // Dutch spells a stem anew before an ending: _kam_, _kammen_; _dateer_, _dateren_.
      .flatMap((stem) => [stem, stem + stem.at(-1)!, stem.replace(/([aeou])\1(?=.$)/, "$1")])
      .flatMap((stem) => this.infinitive.endings.map((ending) => stem + ending))
      .filter((guess) => guess !== word && this.infinitive.shape.test(guess))
      .flatMap((guess) => this.lemmas.known(guess, "v") ?? []);
    for (const guess of guesses) this.lemmas.add(guess);
    const readings = this.lemmas.readingsOf(word, []);
    return guesses.find((guess) => readings.includes(guess))?.slice(0, -2);
  }

  /** A wordnet's words that could say the concept, with those that grammar knows first. */
  listedWords(synset: string): string[] {
    const { partOfSpeech } = splitSynset(synset);
    const words = (this.lists.get(synset) ?? []).filter(
      (word) => !this.isOpposite(word, synset) && (partOfSpeech !== "v" || this.isInfinitive(word)),
    );
    const isKnown = (word: string): number => Number(!!this.lemmas.known(word, partOfSpeech));
    return words.sort((a, b) => isKnown(b) - isKnown(a));
  }
}
