import type { Attributes, Gender, PartOfSpeech } from "../form/form.js";

/**
 * What is true of one word. Most of it is a column of the language's `facts.tsv`, and a family or a
 * language adds the columns that only its rules read.
 */
export interface Entry {
  gender?: Gender | undefined;
  genderIsGuessed?: boolean | undefined;
  /** A class that bears on where the word stands, such as `time` or `prenominal`. */
  kind?: string | undefined;
  interrogative?: boolean | undefined;
  negative?: boolean | undefined;
  /** A quantifier or a coordinator that makes a plural, or a word that is plural itself. */
  plural?: boolean | undefined;

  // Verbs, and adjectives that take a complement.
  auxiliary?: string | undefined;
  /** What introduces its infinitive complement; `none` for nothing. */
  marker?: string | undefined;
  /** The preposition of its indirect object. */
  governs?: string | undefined;
  /** The same, but only where the verb has no object. */
  partner?: string | undefined;
  /** Whose action its infinitive complement is, if not its subject's or its object's. */
  controller?: "subject" | "indirectObject" | undefined;
  /** It takes over its complement's subject: _sembler_. */
  raising?: boolean | undefined;
  /** It takes over its complement's clitics: _faire_. */
  causative?: boolean | undefined;
  /** _Laisser_, _lassen_. */
  permissive?: boolean | undefined;
  /** Its infinitive's subject is its own object: _je le vois partir_. */
  perceiving?: boolean | undefined;
  impersonal?: boolean | undefined;
  /** Its complement keeps its question word: _savoir_. */
  asking?: boolean | undefined;
  /** What it says a change of; a noun may too: _sinken_, _verschieben_. */
  changes?: "amount" | "time" | undefined;
  /** It can say that its subject exists. */
  existential?: boolean | undefined;
  /** For a lemma that is written with pronouns, such as _s'en prendre_: what it consists of. */
  phrasal?: Phrasal | undefined;

  // Nouns, names, pronouns and quantifiers.
  /** A name that takes an article. */
  article?: boolean | undefined;
  /** What a name is of, and the preposition for being there if that is not a town's. */
  place?: "town" | "land" | "island" | "water" | "range" | "site" | undefined;
  locative?: string | undefined;
  placeIsGuessed?: boolean | undefined;
  /** Whose first name or title it is. */
  person?: "masculine" | "feminine" | "either" | undefined;
  /** A man's title that has a woman's too: _client_, _Lehrer_. */
  hasFeminine?: boolean | undefined;
  /** A noun for what takes place, so that its date says when: _der Termin am 3. Mai_. */
  event?: boolean | undefined;
  /** It stands in the singular without an article. */
  mass?: boolean | undefined;
  /** A noun or a verb whose number is a name, and no amount: _code_, _end in_. */
  identifies?: boolean | undefined;
  /** A date whose last part a comma has to close. */
  endsInApposition?: boolean | undefined;
  /** A time of day. */
  hour?: boolean | undefined;
  /** A pronoun that has the gender of what it picks from: _aucune de vos cartes_. */
  selects?: boolean | undefined;
  /** An adverb that stands right before a number, and what it is there: _plus de_. */
  approximates?: boolean | undefined;
  beforeNumber?: string | undefined;
  /** An ordinal without a noun. */
  standsAlone?: boolean | undefined;
  /** It opens what is said: `close` if a name follows without a comma, `wish` beside a `wishing` adjective. */
  greeting?: "close" | "plain" | "wish" | undefined;
  wishing?: boolean | undefined;
  /** A noun whose verb agrees with what it counts: _une dizaine de_. */
  collective?: boolean | undefined;
  /** A quantifier that heads its noun: _beaucoup de_. */
  partitive?: boolean | undefined;
  /** A quantifier whose noun has the definite article, or a pronoun for something known. */
  definite?: boolean | undefined;
  /** What a personal pronoun means, where a form gives it by its lemma. */
  personal?: Partial<Attributes> | undefined;
  /** Whoever gives a personal pronoun by this lemma wants it said. */
  stressed?: boolean | undefined;
  /** A pronoun other than a personal one that has a possessive. */
  possessive?: boolean | undefined;
  /** An adjective that counts from now: _prochain_, _letzt_. */
  deictic?: boolean | undefined;

  // Prepositions, conjunctions and coordinators.
  /** It says "in" or "to" of a place. */
  locates?: boolean | undefined;
  /** It brings in the whole of which something is a part. */
  ofWhole?: boolean | undefined;
  endsRange?: boolean | undefined;
  /** A span of time may stand before it: _10 minutes before_. */
  offset?: boolean | undefined;
  /** Its clause never opens another. */
  follower?: boolean | undefined;
  /** Its clause says what comes first, and so opens the main one. */
  leads?: "always" | "often" | undefined;
  /** The preposition in it, where it holds the article too; and whether that is of a goal: _ins_. */
  fusedFrom?: string | undefined;
  toward?: boolean | undefined;
  /** It stands once before all conjuncts: _zwischen_. */
  encloses?: boolean | undefined;
  /** A preposition whose noun has no article. */
  bareNoun?: boolean | undefined;
  /** What is left of it when it is repeated: _que_ of _parce que_. */
  short?: string | undefined;
  /** The words before the first conjunct, each middle one and the last, with commas between. */
  correlative?: string | undefined;
  /** The same between finite clauses, where that differs: _il ne mange ni ne boit_. */
  ofClauses?: string | undefined;
  /** A coordinator whose conjuncts can share a subject or an auxiliary. */
  sharing?: boolean | undefined;
  contrasting?: boolean | undefined;
  /** A coordinator whose conjuncts make no plural. */
  alternative?: boolean | undefined;
}

export interface Phrasal {
  verb: string;
  reflexive?: boolean;
  existential?: boolean;
  clitic?: string | undefined;
  /** A personal pronoun that stands for nothing: _la_ of _farcela_. */
  object?: string | undefined;
}

export const NO_ENTRY: Entry = Object.freeze({});

/** A function word is one that a logical form leaves out, or gives as a link. */
export type WordClass = PartOfSpeech | "function";

export function isOfTime({ kind }: Entry): boolean {
  return kind === "time" || kind === "month" || kind === "weekday";
}
