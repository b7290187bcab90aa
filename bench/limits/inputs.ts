// Meanings and files of any size.
import type { LogicalForm } from "../../src/index.js";

export const GRAPH = 'male.n.02 Name "Tom" sleep.v.01 Agent -1 Time +1 time.n.08 EQU now';

export function times<Item>(count: number, make: (at: number) => Item): Item[] {
  return Array.from({ length: count }, (_, at) => make(at));
}

/** Sentences of 12 tokens, which are realized one by one. */
export function discourse(tokens: number): string {
  const sentence = (at: number): string =>
    `male.n.02 Name "Tom" sleep.v.01 Agent -1 Time +1 time.n.08 ${at % 2 ? "EQU" : "TPR"} now`;
  return times(Math.floor(tokens / 13), sentence).join(" CONTINUATION <1 ");
}

/** One box, which cannot be split. */
export function oneSentence(tokens: number): string {
  const nouns = ["dog", "cat", "house", "book", "tree", "car", "friend"];
  const owners = times(Math.floor((tokens - 1) / 3), (at) => `${nouns[at % 7]!}.n.01 Of +1`);
  return `${owners.join(" ")} child.n.01`;
}

const WORDS = {
  fr: { verb: "venir", noun: "chat", and: "et", prepositions: ["avec", "sur", "dans", "pour"] },
  de: { verb: "kommen", noun: "Hund", and: "und", prepositions: ["mit", "auf", "in", "für"] },
};
export type Lang = keyof typeof WORDS;

function phrase(lang: Lang, at: number, modifier?: LogicalForm | LogicalForm[]): LogicalForm {
  const { noun, prepositions } = WORDS[lang];
  const preposition = prepositions[at % prepositions.length]!;
  return { lemma: noun, pos: "noun", determiner: "definite", preposition, modifier };
}

export function clause(lang: Lang, modifier: LogicalForm | LogicalForm[] = []): LogicalForm {
  return { lemma: WORDS[lang].verb, pos: "verb", subject: { pos: "pronoun", person: 1 }, modifier };
}

export function withDependents(lang: Lang, count: number): LogicalForm {
  return clause(
    lang,
    times(count - 1, (at) => phrase(lang, at)),
  );
}

export function withDepth(lang: Lang, depth: number): LogicalForm {
  let form = phrase(lang, 0);
  for (let level = 3; level <= depth; level++) form = phrase(lang, level, form);
  return clause(lang, form);
}

/** A chain of infinitives, whose verbs and adverbs German puts in one clause. */
export function withConstituents(lang: Lang, count: number): LogicalForm {
  let complement: LogicalForm | undefined;
  for (let left = count - 1; left > 0; left -= 50) {
    const modifier = times(Math.min(left, 50) - 1, (): LogicalForm => ({
      lemma: "oft",
      pos: "adverb",
    }));
    complement = { lemma: "sehen", pos: "verb", mood: "infinitive", modifier, complement };
  }
  return { ...clause(lang), lemma: "sehen", complement };
}

/** Its nodes are a list. */
export function withNodes(lang: Lang, count: number): LogicalForm {
  const conjuncts = times(count - 3, (at) => phrase(lang, at));
  return clause(lang, { lemma: WORDS[lang].and, pos: "coordination", conjuncts });
}

/** A noun and its adjectives, as a treebank or the deep track has them. */
export function rows(words: number, relation: "amod" | "AM"): string {
  const row = (at: number): string =>
    at === 0
      ? `1\tchat\tchat\tNOUN\t_\t_\t0\t${relation === "AM" ? "ROOT" : "root"}\t_\t_\n`
      : `${at + 1}\tnoir\tnoir\tADJ\t_\t_\t${Math.ceil(at / 50)}\t${relation}\t_\t_\n`;
  return `${times(words, row).join("")}\n`;
}
