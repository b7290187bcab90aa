export const TENSES = { past: "TPR", present: "EQU", future: "TSU" } as const;
export type Tense = keyof typeof TENSES;

/** Six forms: I, you, he, we, you, they. */
export type Paradigm = readonly string[];

export interface Verb {
  infinitive: string;
  participle: string;
  /** Parts from the finite verb, and ends the clause. */
  particle?: string | undefined;
  present: Paradigm;
  /** In French and Italian, the imperfect. */
  past: Paradigm;
  future?: Paradigm;
  /** The literary past, which is read but not written. */
  remotePast?: Paradigm;
}

/** A tense of one verb: its finite word, and what else it needs. */
export interface VerbGroup {
  finite: string;
  rest: string | undefined;
}

export interface Grammar {
  have: Paradigm;
  be: Paradigm;
  /** For a language whose verbs have no future of their own. */
  will?: Paradigm;
  /** Whether the rest of a verb group goes to the end of its clause. */
  isVerbFinal: boolean;
  /** How often an event in the past is told in the perfect. */
  perfectShare: number;
  /** _I_ and _we_, which Italian leaves out. */
  speakers: readonly [string, string];
}

const paradigm = (forms: string): Paradigm => forms.split(" ");

export const GRAMMARS: Readonly<Record<string, Grammar>> = {
  en: {
    have: paradigm("have have has have have have"),
    be: [],
    will: paradigm("will will will will will will"),
    isVerbFinal: false,
    perfectShare: 0,
    speakers: ["I", "we"],
  },
  nl: {
    have: paradigm("heb hebt heeft hebben hebben hebben"),
    be: paradigm("ben bent is zijn zijn zijn"),
    will: paradigm("zal zult zal zullen zullen zullen"),
    isVerbFinal: true,
    perfectShare: 0.4,
    speakers: ["ik", "we"],
  },
  de: {
    have: paradigm("habe hast hat haben habt haben"),
    be: paradigm("bin bist ist sind seid sind"),
    will: paradigm("werde wirst wird werden werdet werden"),
    isVerbFinal: true,
    perfectShare: 0.4,
    speakers: ["ich", "wir"],
  },
  it: {
    have: paradigm("ho hai ha abbiamo avete hanno"),
    be: paradigm("sono sei è siamo siete sono"),
    isVerbFinal: false,
    perfectShare: 1,
    speakers: ["", ""],
  },
  fr: {
    have: paradigm("ai as a avons avez ont"),
    be: paradigm("suis es est sommes êtes sont"),
    isVerbFinal: false,
    perfectShare: 1,
    speakers: ["je", "nous"],
  },
};

/** Without the perfect. */
export function conjugate(verb: Verb, tense: Tense, person: number, { will }: Grammar): VerbGroup {
  if (tense === "future" && will) return { finite: will[person]!, rest: verb.infinitive };
  return { finite: verb[tense]![person]!, rest: verb.particle };
}

/** Elides French pronouns before a vowel, and restores them before a consonant. */
export function withElision(text: string, lang: string): string {
  if (lang !== "fr") return text;
  return text
    .replace(/(?<!\S)([jnmts])'(?![aeiouyhéèêâî])/giu, "$1e ")
    .replace(/(?<!\S)([jnmts])e (?=[aeiouyéèêâî]|h(?!ais|url|eurt|ât|auss|arc))/giu, "$1'");
}
