import type { MeaningGraph } from "../../drg/graph.js";
import { writtenForms } from "./amounts.js";
import { detokenize, tokenize } from "./moses.js";
import { withOrdinalDays } from "./ordinal-days.js";
import type { Recipe } from "./reading.js";
import { capitalize, decodeSentence, encodeSentence, type Segment } from "./sentence.js";
import { Subwords } from "./subwords.js";
import { literalsOf, wordsOfLiteral } from "./terms.js";

/** A training sentence, cut at the graph's whole names and numbers. */
export interface CutSentence {
  segments: readonly Segment[];
  literals: readonly string[];
}

/** Sentences as tokens and back. Token `pieces.length + k` copies the graph's k-th placeholder. */
export interface Vocabulary {
  readonly pieces: readonly string[];
  /** Whether each piece is a word, and not a part of one that holds its own space. */
  readonly hasWholeWords: boolean;
  placeholdersOf(graph: MeaningGraph): string[];
  /** The text that each of them yields. */
  writtenForms(graph: MeaningGraph, placeholders: readonly string[]): readonly string[];
  /** Undefined if the vocabulary cannot spell it. */
  encodeWord(word: string): number[] | undefined;
  /** The target is undefined if the vocabulary cannot spell the sentence. */
  encodeSentence(sentence: CutSentence): {
    target: number[] | undefined;
    placeholders: readonly string[];
  };
  decodeSentence(tokens: Iterable<number>, written: readonly string[]): string;
}

export function openVocabulary(
  recipe: Recipe,
  pieces: readonly string[],
  lang: string,
): Vocabulary {
  return (recipe === "paper" ? wholeWords : inSubwords)(pieces, lang);
}

/** A name is copied whole. */
function inSubwords(pieces: readonly string[], lang: string): Vocabulary {
  const subwords = new Subwords(pieces);
  return {
    pieces,
    hasWholeWords: false,
    placeholdersOf: literalsOf,
    writtenForms: (graph, literals) => writtenForms(graph, literals, lang),
    encodeWord: (word) => subwords.encode(` ${word}`),

    encodeSentence: ({ segments, literals }) => ({
      target: encodeSentence(segments, subwords),
      placeholders: literals,
    }),
    decodeSentence: (tokens, written) =>
      withOrdinalDays(decodeSentence(tokens, written, subwords, lang), written, lang),
  };
}

/** A name is copied word by word. */
function wholeWords(pieces: readonly string[], lang: string): Vocabulary {
  const ids = new Map(pieces.map((piece, id) => [piece, id]));
  return {
    pieces,
    hasWholeWords: true,
    placeholdersOf: (graph) => distinctWords(literalsOf(graph)),
    writtenForms: (_, placeholders) => placeholders,
    encodeWord: (word) => (ids.has(word) ? [ids.get(word)!] : undefined),
    encodeSentence(sentence) {
      const placeholders = distinctWords(sentence.literals);
      const target = tokensOf(sentence, lang).map(({ word, isCopied }) =>
        isCopied ? pieces.length + placeholders.indexOf(word) : ids.get(word),
      );
      return { target: target.every((id) => id !== undefined) ? target : undefined, placeholders };
    },
    decodeSentence(tokens, placeholders) {
      const all = [...tokens];
      const words = all.map((token) => pieces[token] ?? placeholders[token - pieces.length]!);
      const text = detokenize(words, lang);
      return (all[0] ?? 0) < pieces.length ? capitalize(text, lang) : text;
    },
  };
}

/** Stands for a literal while a sentence is cut into tokens. To the tokenizer it is a word. */
const STAND_IN = /Ꙭ(\d+)Ꙭ/g;

/**
 * A literal is copied where it first stands alone, and is cut at its spaces, as the graph's is.
 * Inside a longer word, such as a genitive, it is part of that word.
 */
export function tokensOf(
  { segments, literals }: CutSentence,
  lang: string,
): { word: string; isCopied: boolean }[] {
  const text = segments.map((each) => (typeof each === "number" ? `Ꙭ${each}Ꙭ` : each)).join("");
  const said = new Set<string>();
  return tokenize(text, lang).flatMap((token) => {
    const spelled = token.replace(
      STAND_IN,
      (whole, index: string) => literals[Number(index)] ?? whole,
    );
    const isCopied = literals.includes(spelled) && token !== spelled && !said.has(token);
    said.add(token);
    return wordsOfLiteral(spelled).map((word) => ({ word, isCopied }));
  });
}

function distinctWords(literals: readonly string[]): string[] {
  return [...new Set(literals.flatMap(wordsOfLiteral))];
}
