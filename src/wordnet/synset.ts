export const PARTS_OF_SPEECH = ["n", "v", "a", "r"] as const;
/** Noun, verb, adjective or adverb. As in the PMB, an adjective satellite is an adjective. */
export type PartOfSpeech = (typeof PARTS_OF_SPEECH)[number];

const LINK_OF_SYMBOL = {
  "@": "hypernym",
  "@i": "instanceHypernym",
  "~": "hyponym",
  "*": "entailment",
  $: "verbGroup",
  "&": "similarTo",
} as const;
export type Link = (typeof LINK_OF_SYMBOL)[keyof typeof LINK_OF_SYMBOL];

/** One meaning. A database hands out one object for each, so `===` compares them. */
export interface Synset {
  readonly partOfSpeech: PartOfSpeech;
  /** Where its line starts in the data file. It differs between versions of WordNet. */
  readonly offset: number;
  /** The number of its lexicographers' file, which is its broad field of meaning. */
  readonly field: number;
  /** Its words with WordNet's own capitals, and underscores for spaces. */
  readonly lemmas: readonly string[];
  /** The definition and the examples. */
  readonly gloss: string;
  /** Offsets of related synsets, which for these links are of the same part of speech. */
  readonly links: Readonly<Partial<Record<Link, readonly number[]>>>;
  /** The numbers of the sentence patterns that a verb fits. */
  readonly frames: readonly number[];
}

export const FIELDS = {
  animal: 5,
  attribute: 7,
  feeling: 12,
  food: 13,
  group: 14,
  location: 15,
  object: 17,
  person: 18,
  possession: 21,
  quantity: 23,
  substance: 27,
  time: 28,
  communication: 32,
  motion: 38,
} as const;
export const FRAMES = {
  somethingDoes: 1,
  somebodyDoes: 2,
  somethingDoesSomewhere: 4,
  somethingDoesAdjectiveOrNoun: 6,
  somebodyDoesSomething: 8,
  somebodyDoesSomebody: 9,
  somethingDoesSomebody: 10,
  somethingDoesSomething: 11,
  somebodyDoesSomebodySomething: 14,
  somebodyDoesSomethingToSomebody: 15,
  somebodyDoesSomebodySomewhere: 20,
  somebodyDoesSomethingSomewhere: 21,
  somebodyDoesSomewhere: 22,
} as const;

const BETWEEN_WHOLE_SYNSETS = "0000";
const FIRST_LEMMA_FIELD = 4;

/** Reads a line of a data file, whose format is that of the manual page wndb(5). */
export function parseSynset(line: string, partOfSpeech: PartOfSpeech): Synset {
  const bar = line.indexOf("|");
  const fields = line.slice(0, bar).split(" ");
  const lemmas = Array.from({ length: parseInt(fields[3]!, 16) }, (_, index) =>
    // An adjective may carry a mark of where it can stand, as in `galore(ip)`.
    fields[FIRST_LEMMA_FIELD + 2 * index]!.replace(/\([a-z]+\)$/, ""),
  );
  const links: Partial<Record<Link, number[]>> = {};
  let at = FIRST_LEMMA_FIELD + 2 * lemmas.length;
  for (let left = Number(fields[at++]); left > 0; left--, at += 4) {
    const symbol = fields[at]!;
    if (!(symbol in LINK_OF_SYMBOL) || fields[at + 3] !== BETWEEN_WHOLE_SYNSETS) continue;
    const link = LINK_OF_SYMBOL[symbol as keyof typeof LINK_OF_SYMBOL];
    (links[link] ??= []).push(Number(fields[at + 1]));
  }
  const frames = fields
    .slice(at)
    .flatMap((field, place, rest) => (field === "+" ? Number(rest[place + 1]) : []));
  const gloss = line.slice(bar + 1).trim();
  return {
    partOfSpeech,
    offset: Number(fields[0]),
    field: Number(fields[1]),
    lemmas,
    gloss,
    links,
    frames,
  };
}

/** The name of a lemma's sense, counted from 1, such as `sleep.v.01`. */
export function senseName(lemma: string, partOfSpeech: PartOfSpeech, sense: number): string {
  return `${lemma}.${partOfSpeech}.${String(sense).padStart(2, "0")}`;
}
