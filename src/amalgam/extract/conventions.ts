import type { Language } from "../language.js";
import type { Unit } from "./unit.js";

/** What extraction has to know of one language's treebanks, beyond what all of UD shares. */
export interface Conventions {
  /** A function word or a fixed expression as a dictionary has it: in lower case, and not elided. */
  plain(form: string): string;
  /** Rewrites constructions whose tree does not follow their meaning. Copulas are heads by now. */
  restructure(unit: Unit, language: Language): void;
  /** Takes the function words that are particular to the language out of a unit's dependents. */
  absorb(unit: Unit, language: Language): void;
  /** Fills in the attributes of a pronoun. */
  readPronoun(pronoun: Unit): void;
  /** Whether a participle that has no tense in the treebank is the present one. */
  isPresentParticiple(form: string): boolean;
  /** Whether a verb's perfect has the auxiliary of the passive. */
  isUnaccusative(lemma: string): boolean;
  auxiliaries: ReadonlySet<string>;
  modals: ReadonlySet<string>;
  /** The words that are left to the model. */
  words: {
    complementizer: string;
    interrogativeComplementizer: string;
    /** Of the infinitive, the commonest first. */
    markers: readonly string[];
    gerund: string;
    dative: string;
    genitive: string;
    correlatives: readonly string[];
  };
}
