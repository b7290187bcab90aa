import type { LogicalForm } from "../../realizer/form/form.js";

/** Several ways to say one thing have bars between them, the plainest first. */
type Ways = string;

export type Tenses = Record<string, Partial<LogicalForm>>;

/** The small words of a language, for what a graph says by boxes, operators and bare concepts. */
export interface Phrasebook {
  words: Record<
    | ("be" | "have" | "and" | "or" | "but" | "so" | "because" | "if" | "when" | "of" | "at")
    | ("someone" | "anyone" | "nobody" | "everyone" | "who" | "one" | "people")
    | ("something" | "anything" | "nothing" | "everything" | "what" | "this")
    | (
        | "here"
        | "where"
        | "whither"
        | "whence"
        | "atHome"
        | "homeward"
        | "whenAsked"
        | "how"
        | "why"
      )
    | ("always" | "never" | "ever" | "now" | "today" | "tomorrow" | "yesterday" | "ago")
    | (
        | "every"
        | "all"
        | "no"
        | "many"
        | "much"
        | "few"
        | "little"
        | "howMany"
        | "howMuch"
        | "oneOf"
        | "noneOf"
      )
    | ("than" | "as" | "asIn" | "less" | "howVery" | "far" | "slightly" | "other" | "else" | "kind")
    | ("can" | "cannot" | "must" | "mustNot" | "needNot" | "maybe")
    | ("LES" | "MOR" | "APX" | "BOT" | "TOP" | "year" | "hour"),
    Ways
  >;
  /** The usual preposition of each role and operator. */
  links: Record<string, string>;
  /** Of _at what time_ and _in which year_, if one does not say _when_; and of _around six_. */
  asked: { hour?: string; year: string; about: string };
  /** Before the measure of an adjective: _long de 7 mètres_, _più alto di 2 metri_. */
  measuredBy?: { size?: string; difference: string };
  /** Further ones. After one, `>` is motion toward. */
  prepositions: string;
  /** What may introduce an infinitive, besides what its verb calls for. */
  markers: string[];
  purpose: Partial<LogicalForm>;
  /** By name, the plainest first. */
  past: Tenses;
  present?: Tenses;
  future?: Tenses;
  /** Further ways to say a noun, by the names of `REFERENCES`. */
  references: string[];
  both?: string;
  /** _Once_, _twice_ and so on, as far as they are one word. */
  times?: string;
  /** The determiner of what is far. */
  that?: string;
  /** Their subject is what is felt. */
  dativeVerbs?: string[];
  /** They say another verb only with a noun, as in _pijn doen_, which alignment does not see. */
  lightVerbs?: string[];
  /** Predicates that sentences say by a phrase or a negation, written as in the table of words. */
  idioms?: Record<string, string>;
  /** _It is mine_: a preposition, a verb with a dative, or a word for each person, singular and plural. */
  owned: { preposition?: string; verb?: string; words?: string[]; pos?: "pronoun" | "adjective" };
  /** Before an adjective of _something_. */
  ofSomething?: string;
  /** One has so many years, and this is the word for them in a question. */
  age?: { noun: string; quantifier?: string };
  /** What is measured follows its unit without a preposition: _zwei Tassen Tee_. */
  measuresByApposition?: boolean;
  /** A noun may stand before another as it is: _a paper bag_. */
  hasOpenCompounds?: boolean;
  /** A participle may follow its noun, as a relative clause would. */
  hasReducedRelatives?: boolean;
  /** An infinitive may have a subject of its own: _I want you to go_. */
  raisesToObject?: boolean;
  /** Every indefinite under a negation is negative: _non ho mai visto niente_. */
  hasNegativeConcord?: boolean;
  /** A verb before its subject asks, as a tense before it does in any language. */
  asksByInversion?: boolean;
  /** Adjectives and participles agree with _I_ and _you_. */
  agreesWithSpeaker?: boolean;
  /** A state has another auxiliary than an action: _ist geöffnet_, _wird geöffnet_. */
  hasStativePassive?: boolean;
  /** _C'est un médecin_, of a man or a woman. */
  presentsByNeuter?: boolean;
  hasClitics?: boolean;
  /** _Il signor Sato_. */
  titlesHaveArticle?: boolean;
  hasReflexiveVerbs?: boolean;
  hasPoliteAddress?: boolean;
  hasContractions?: boolean;
  /** _Est-ce que_. */
  hasPeriphrasticQuestions?: boolean;
  /** Below 1 where the network errs less, so that grammar overrules it less. */
  creditShare?: number;
  /** Words that say the same as another, or as none: a stressed pronoun. */
  variants?: ReadonlyMap<string, string>;
  /** Articles, pronouns and auxiliaries, in which two sentences may differ by grammar alone. */
  inflecting: string;
  /** Finds a passive's auxiliary among a sentence's words. */
  passive: RegExp;
  /** English needs none. */
  infinitive?: {
    /** Of an infinitive, or a phrase around one. */
    shape: RegExp;
    endings: string[];
    /** Of a regular verb that the lexicon lacks, from a form that a corpus has. */
    of?: (form: string) => string;
    /** The only small words that call for it, where no participle is spelled as it is. */
    after?: string[];
  };
}

export const PERFECT = { perfect: true };
export const PAST = { tense: "past" } as const;
export const IMPERFECT = { tense: "imperfect" } as const;
export const PLUPERFECT = { ...IMPERFECT, ...PERFECT };
export const PROGRESSIVE = { progressive: true };

const smallWords = new WeakMap<Phrasebook, ReadonlySet<string>>();

/** Its articles, auxiliaries and prepositions. */
export function smallWordsOf(book: Phrasebook): ReadonlySet<string> {
  if (!smallWords.has(book)) {
    const words = [book.inflecting, book.prepositions, ...Object.values(book.links)];
    smallWords.set(book, new Set(words.join(" ").match(/\p{L}+/gu)));
  }
  return smallWords.get(book)!;
}
