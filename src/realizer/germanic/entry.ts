import { NO_ENTRY, type Entry } from "../lexicon/entry.js";
import type { Case } from "../syntax/categories.js";
import type { Constituent } from "../syntax/constituent.js";

export interface Grading {
  positive: string;
  degree: "comparative" | "superlative";
}

/** The columns that the Germanic rules read. */
export interface GermanicEntry extends Entry {
  isGuessed?: boolean | undefined;
  /** The prepositions that it selects, each with the case that it then has. */
  prepositions?: ReadonlyMap<string, Case> | undefined;

  // Verbs.
  /** What a finite verb leaves behind: _an_, _spazieren_. */
  particle?: string;
  /** It takes "be" in the perfect once a goal is named: _ist in den Saal getanzt_. */
  beWithGoal?: boolean;
  /** After an infinitive, its perfect has the infinitive too: _hat kommen können_. */
  substituteInfinitive?: boolean;
  /** Of its only object. */
  objectCase?: Case;
  reflexiveCase?: Case;
  /** The `partner` of the reflexive verb. */
  reflexivePartner?: string;
  /** A plain clause under it is an infinitive, if its subject is one of the verb's own arguments. */
  takesInfinitive?: boolean;
  /** Its infinitive has the marker or lacks it: _hilft ihr (zu) packen_. */
  optionalMarker?: boolean;
  /** Its "with" brings in a second object, not a means. */
  joining?: boolean;
  /** Without a determiner, its object is an amount of something: _keine Zeit_. */
  possessing?: boolean;
  /** A copula that may say where its subject is. */
  locating?: boolean;
  /** It selects its preposition's case only if its subject is a person: _auf etwas eingehen_. */
  selectsIfHuman?: boolean;
  /** It needs no subject to say how someone feels: _mir ist kalt_. */
  feeling?: boolean;

  // Nouns.

  /** A trade or a nationality, which has no article as a predicate. */
  calling?: boolean;
  /** The verbs, with commas between, with which it makes one notion: _Auto fahren_. */
  closeTo?: string;
  /** A preposition and the zone of the set phrase that they make: `zu:place`. */
  setPhrase?: string;

  /** _Haus_, _Abend_. */
  home?: boolean;
  partOfDay?: boolean;

  // Adjectives and adverbs.
  adverbKind?: string | undefined;
  /** Its place in the neutral order: in a clause, in a negated one, and before a noun. */
  zone?: string;
  zoneIfNegated?: string;
  attributeZone?: string | undefined;
  /** Beside one of these adverbs it is one of the sentence: _immer noch_. */
  sentenceWith?: string;
  /** It names where something happens, outside any negation: _hier_. */
  setting?: boolean;
  /** It precedes a number: _die ersten drei_. */
  ranks?: boolean;
  /** It follows _nur_: _nur noch 2 Plätze_. */
  joinsOnly?: boolean;
  /** _Heute_, _gestern_. */
  day?: boolean;
  /** A coordinating conjunction, by how freely it also stands inside a clause. */
  conjunction?: "strict" | "causal" | "adversative" | "weak";
  /** It takes up a clause before it: _dann_. */
  takesUp?: boolean;
  /** It takes up what was said, and so may open a short clause; unless it points to a comparison. */
  tiesBack?: boolean;
  pointsAhead?: boolean;
  /** A particle that opens a clause if it is `fronted`: _dan_. */
  opens?: boolean;
  /** It cannot open a clause. */
  unstressed?: boolean;
  /** What it stands after. */
  follows?: "noun" | "preposition" | "adjective";
  /** A phrase's negation precedes it: _nicht nur_. */
  underNegation?: boolean;
  /** Its form for motion toward: _dorthin_. */
  goal?: string;
  gradable?: boolean;
  /** For a lemma that is a comparative or a superlative already. */
  graded?: Grading | undefined;
  /** The degree that it gives the word that it modifies. */
  degree?: Grading["degree"];
  /** A comparison completes it. */
  compares?: boolean;
  /** After it, "than" compares nothing: _bekannt als_. */
  participial?: boolean;
  /** The word that it makes with a negation: _niemand_. */
  denied?: string;

  // Pronouns and quantifiers.
  weak?: boolean;
  demonstrative?: boolean;
  /** A pronoun whose verb agrees with the predicate: _das sind meine Freunde_. */
  pointer?: boolean;
  /** _Alle_, _jeder_, _beide_. */
  universal?: boolean;

  // Prepositions and conjunctions.
  postposition?: boolean;
  /** The two halves of a circumposition. */
  around?: readonly [before: string, after: string] | undefined;
  /** The link itself, where the lemma has the infinitive's marker too: _um … zu_. */
  withoutMarker?: string | undefined;
  /** It opens an infinitive that is no argument, and `finite` one that has its own subject. */
  infinitiveLink?: boolean;
  finite?: string;
  /** Its pronominal adverb can announce a clause: _darauf, dass_. */
  announces?: boolean;
  /** Its clause opens a short one only if it is `fronted`: _omdat_. */
  late?: boolean;
  /** It joins a clause that has the order of a main one. */
  coordinating?: boolean;
  comparing?: boolean;
  /** Before a phrase that shows no genitive, it has _von_. */
  addsOf?: boolean;

  /** A mass noun after it has no article. */
  ofAmount?: boolean;
  leadsTo?: boolean;
  /** With a noun of time it is none of time, or the narrowest; or with any event it is one. */
  ofTime?: "never" | "hour" | "event";
  /** A month or a weekday after it has the article. */
  dates?: boolean;
  /** What it is before an article: _bis zum Ende_. */
  beforeArticle?: string;
  /** What opens the main clause after it: _desto_. */
  answeredBy?: string;
  /** It says by how much things differ: _um 5 Euro günstiger_. */
  ofDifference?: boolean;
  /** A coordinator that is itself the phrase before the verb. */
  fillsForefield?: boolean;

  // Coordinators.
  /** _Sondern_. */
  correcting?: boolean;
  /** Each conjunct has its preposition again. */
  repeatsLink?: boolean;
  /** Each conjunct has the negative article. */
  spreadsNegation?: boolean;
}

export function entryOf(node: Constituent): GermanicEntry {
  return node.entry;
}

/** The entry of a phrase's preposition. */
export function linkEntry(node: Constituent): GermanicEntry {
  return node.link;
}

export function functionEntry(node: Constituent, lemma: string | undefined): GermanicEntry {
  return lemma === undefined ? NO_ENTRY : node.language.lookUp(lemma, "function");
}
