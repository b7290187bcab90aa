import { Memo } from "../common/memo.js";
import { splitSynset } from "../drg/graph.js";
import type { Table } from "../io/table.js";
import { LANGUAGE_OF_CONCEPTS, type Lexicon } from "../neural/codebook/lexicon.js";
import type { Language } from "../realizer/syntax/language.js";
import { synsetOfConcept } from "../wordnet/bridge.js";
import type { Phrasebook } from "./phrasebooks/phrasebook.js";

/** Written `Hund/n`, with a WordNet class, or with a light verb as `haben+Hunger/n`. */
export interface Word {
  lemma: string;
  pos: string;
  verb?: string | undefined;
}

export interface Candidates {
  words: string[];
  priors: number[];
}

const LIGHT_CONCEPTS = /^(do|make|let|leave|take|get|give|cause|prepare|create|commit|perform)$/;

export function parseWord(written: string): Word {
  const plus = written.indexOf("+", 1);
  const hasVerb = plus > 0 && /^\p{Ll}+\+\p{L}/u.test(written);
  return {
    lemma: written.slice(hasVerb ? plus + 1 : 0, -2),
    pos: written.at(-1)!,
    verb: hasVerb ? written.slice(0, plus) : undefined,
  };
}

/** The concept under which a country's adjective is listed. */
export function adjectiveOf(country: string): string {
  return `${country.toLowerCase().replaceAll(" ", "_")}.a.00`;
}

export function idiomsFor(synset: string, { idioms = {} }: Phrasebook): string[] {
  const { lemma, partOfSpeech } = splitSynset(synset);
  const key = [synset, `${lemma}.${partOfSpeech}`, lemma].find((each) =>
    Object.hasOwn(idioms, each),
  );
  return key ? idioms[key]!.split("|") : [];
}

/** A language's words for concepts: the user's, those that training found, or the network's. */
export class Words {
  readonly #candidates = new Memo<Candidates>(5000);

  /** A row of `table` has words, each with its share in hundredths. */
  constructor(
    private readonly language: Language,
    private readonly table: Table,
    private readonly book: Phrasebook,
    readonly lexicon: Lexicon,
  ) {}

  /** The likeliest first. There are none if the language has no word. */
  of(synset: string): Candidates {
    return this.#candidates.get(synset, this.#find);
  }

  readonly #find = (synset: string): Candidates => {
    const { lemma, partOfSpeech, sense } = splitSynset(synset);
    const classed = (word: string): string =>
      /\/[nvar]$/.test(word) ? word : `${word}/${partOfSpeech}`;
    const listed = (words: string[]): Candidates => ({
      words: words.map(classed),
      priors: words.map((_, at) => 0.8 / 4 ** at),
    });
    const hint = this.lexicon.conceptHint(synset);
    if (hint?.isGiven) return listed([hint.word]);
    // As an auxiliary it is in so many sentences that no count can find it.
    if (/^have(_got)?\.v\./.test(synset)) return listed([this.book.words.have]);
    const idioms = idiomsFor(synset, this.book);
    if (idioms.length > 0) return listed(idioms);
    const cells = this.table.get(synset);
    if (cells) {
      const all = [...cells.keys()].filter((at) => at % 2 === 0);
      const isLight = (at: number): boolean =>
        !LIGHT_CONCEPTS.test(lemma) &&
        (this.book.lightVerbs ?? []).includes(cells[at]!.slice(0, -2));
      const kept = all.every(isLight) ? all : all.filter((at) => !isLight(at));
      return {
        words: kept.map((at) => cells[at]!),
        priors: kept.map((at) => Number(cells[at + 1]) / 100),
      };
    }
    if (sense === "00") return listed([]);
    if (this.language.code === LANGUAGE_OF_CONCEPTS)
      return listed([
        ownSpelling(synset).replace(partOfSpeech === "a" ? / (of|to|with|for)$/ : /$/, ""),
      ]);
    const word = hint?.source === "lemma" ? undefined : hint?.word;
    // A network's lexicon can have inflected forms too, and words of other classes.
    if (word && (partOfSpeech !== "v" || this.language.knows(word, "verb"))) return listed([word]);
    const [ofOtherSense] = this.table.firstStartingWith(`${lemma}.${partOfSpeech}.`) ?? [];
    const last = word && partOfSpeech === "v" ? this.#verbFor(word) : word;
    return listed([ofOtherSense ?? last ?? []].flat());
  };

  /** The known verb that a word may be a form of, or else what has the shape of its infinitive. */
  #verbFor(word: string): string | undefined {
    const { shape, endings = [], of } = this.book.infinitive ?? {};
    if (shape?.test(word)) return word;
    if (/^\p{Lu}/u.test(word)) return undefined;
    const stems = [1, 2, 3].map((cut) => word.slice(0, -cut)).filter(({ length }) => length > 3);
    const guesses = stems.flatMap((stem) => endings.map((ending) => stem + ending));
    const known = guesses.filter((guess) => this.language.knows(guess, "verb"));
    return [...known, of?.(word) ?? word].find((each) => shape?.test(each));
  }
}

/** The English word, with the capitals that WordNet gives it. */
export function ownSpelling(synset: string): string {
  const { lemma } = splitSynset(synset);
  const spellings =
    synsetOfConcept(synset)?.lemmas.filter((each) => each.toLowerCase() === lemma) ?? [];
  return (spellings.includes(lemma) ? lemma : (spellings[0] ?? lemma)).replaceAll("_", " ");
}
