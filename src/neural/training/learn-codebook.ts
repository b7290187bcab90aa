import { isSynset } from "../../drg/sbn-tokens.js";
import type { Pacer } from "../../io/pacer.js";
import { Codebook } from "../codebook/codebook.js";
import { describeGraph, hintSymbols } from "../codebook/features.js";
import { Lexicon } from "../codebook/lexicon.js";
import { chunksOf, learnSubwords, Subwords } from "../codebook/subwords.js";
import { Table, type Row } from "../../io/table.js";
import { Tally } from "../codebook/tally.js";
import type { Translation } from "./alignment.js";
import type { AnalysedPair, Analysis } from "./analysis.js";
import { learnLexicon } from "./learn-lexicon.js";
import { graphOf } from "./pairs.js";
import type { WordLists } from "./word-lists.js";

// Below these counts a symbol gets no embedding, and the network goes by the node's hint.
const LEAST_SYMBOL_COUNT = 3;
const LEAST_SENSE_COUNT = 8;
const WORDS_FOR_A_TERM = 60;

export interface CodebookSettings {
  subwords: number;
  wordLists: WordLists;
  /** An existing model's codebook, whose ids and entries all stay. */
  base?: Codebook | undefined;
}

export async function learnCodebook(
  { pairs, translations }: Analysis,
  { subwords, wordLists, base }: CodebookSettings,
  pacer: Pacer,
): Promise<Codebook> {
  const entries = await learnLexicon(pairs, wordLists, pacer);
  // What a base has seen in its own corpus stays; a word that it only had from a list gives way.
  const isOutranked = ([key, [, source]]: Row): boolean => source === "listed" && entries.has(key);
  const kept = [...(base?.lexicon.table.rows() ?? [])].filter((row) => !isOutranked(row));
  const lexicon = new Lexicon(Table.from(new Map([...entries, ...kept])));
  const translationRows = await coverageRows(translations, pacer);
  const coverage = Table.from(new Map([...translationRows, ...(base?.coverage.rows() ?? [])]));
  const symbols = new Set([
    ...(base?.symbols ?? []),
    ...(await learnSymbols(pairs, lexicon, pacer)),
  ]);

  const chunks = new Tally();
  await pacer.forEach(pairs, ({ segments }) => {
    for (const segment of segments) {
      if (typeof segment === "string") for (const chunk of chunksOf(segment)) chunks.add(chunk);
    }
  });
  // With a base, only new characters are added: new merges would cut known words in new ways.
  const learned = await learnSubwords(chunks, base ? 0 : subwords, pacer);
  const pieces = new Set([...(base?.subwords.pieces ?? []), ...learned.pieces]);
  return new Codebook([...symbols], new Subwords([...pieces]), lexicon, coverage);
}

async function coverageRows(
  translations: Translation[],
  pacer: Pacer,
): Promise<Map<string, string[]>> {
  const byTerm = new Map<string, Translation[]>();
  await pacer.forEach(translations, (translation) => {
    if (translation.count < 0.5) return;
    const list = byTerm.get(translation.term) ?? [];
    byTerm.set(translation.term, list);
    list.push(translation);
  });
  return new Map(
    await pacer.map(byTerm, ([term, list]): [string, string[]] => {
      const kept = list.sort((a, b) => b.count - a.count).slice(0, WORDS_FOR_A_TERM);
      return [term, kept.flatMap(({ word, probability }) => [word, probability.toFixed(2)])];
    }),
  );
}

async function learnSymbols(
  pairs: readonly AnalysedPair[],
  lexicon: Lexicon,
  pacer: Pacer,
): Promise<string[]> {
  const counts = new Tally();
  await pacer.forEach(pairs, (pair) => {
    for (const { symbols, hint } of describeGraph(graphOf(pair), lexicon, pair).nodes) {
      for (const symbol of symbols) counts.add(symbol);
      if (hint)
        for (const symbol of [...hintSymbols(hint, true), ...hintSymbols(hint, false)])
          counts.add(symbol);
    }
  });
  const isWorthKeeping = ([symbol, count]: [string, number]): boolean => {
    if (isSynset(symbol)) {
      // A lemma's main sense needs no embedding beside the lemma's own.
      return count >= LEAST_SENSE_COUNT && count <= counts.count(symbol.replace(/\.\d+$/, "")) / 2;
    }
    const isOpenClass = /=|\.[a-z]$/.test(symbol);
    return !isOpenClass || count >= LEAST_SYMBOL_COUNT;
  };
  return counts
    .ranked()
    .filter(isWorthKeeping)
    .map(([symbol]) => symbol);
}
