// The table of words: which lemma says each concept, by linking concepts to the lemmas of their sentences.
import { smallWordsOf, type Phrasebook } from "../../src/bridge/phrasebooks/phrasebook.js";
import type { Box } from "../../src/bridge/reading/nodes.js";
import { nameEdge } from "../../src/bridge/wording/names.js";
import { adjectiveOf, ownSpelling } from "../../src/bridge/words.js";
import { Tally } from "../../src/common/tally.js";
import { splitSynset } from "../../src/drg/graph.js";
import { Table, type Row } from "../../src/io/table.js";
import { LANGUAGE_OF_CONCEPTS, type Lexicon } from "../../src/neural/codebook/lexicon.js";
import { isContent } from "../../src/neural/codebook/terms.js";
import type { WordLists } from "../../src/neural/codebook/word-lists.js";
import type { Lemmas } from "./lemmas.js";

export interface Pair {
  boxes: Box[];
  tokens: string[];
  text: string;
  /** Some concept has no word in the sentence. */
  isFree?: boolean;
}

const ROUNDS = 2;
const MOST_WORDS = 6;
/** As so many sightings count a wordnet's words for the sense, and the words of the lemma's other senses. */
const [LISTED, POOLED] = [2.5, 1];
/** As so many sightings count the words that were not found. */
const DOUBT = 0.7;
const LEAST_SHARE = 0.04;
/** In hundredths, of the one word of a concept that no sentence had. */
export const UNATTESTED_SHARE = 80;
/** A verb with its particle is likelier to be meant than the verb alone. */
const OF_PARTICLE = 2.2;
/** Of a word that no wordnet gives, as a log-likelihood ratio. */
const LEAST_ASSOCIATION = 7;
/** How well a word of one class says a concept of another. */
const AFFINITY: Record<string, number | undefined> = {
  nn: 1,
  vv: 1,
  aa: 1,
  rr: 1,
  ra: 1.01,
  av: 0.6,
  an: 0.3,
  va: 0.3,
};

/** The concepts that need a word. */
function conceptsOf({ boxes }: Pair): string[] {
  const concepts = boxes.flatMap(({ nodes }) =>
    nodes.flatMap((node) => {
      const name = nameEdge(node)?.value;
      const isAdjective =
        name && /^\p{Ll}/u.test(name) && node.incoming.some(({ label }) => label === "Source");
      return isAdjective
        ? adjectiveOf(name)
        : name || !isContent(node.synset)
          ? /^(be|have|do|thing)$/.test(node.lemma)
            ? node.synset
            : []
          : node.synset;
    }),
  );
  return [...new Set(concepts)];
}

const lemmaOf = (synset: string): string => synset.replace(/\.\d+$/, "");

/** The English word, should the language have borrowed it: Italian _file_ is then no plural of _fila_. */
const loanOf = (synset: string): string => `${splitSynset(synset).lemma}/n`;

/** Dunning's ratio for a concept and a word that come `together` so often among `all` sentences. */
function association(together: number, ofConcept: number, ofWord: number, all: number): number {
  const term = (seen: number, row: number, column: number): number =>
    seen > 0 ? seen * Math.log((seen * all) / (row * column)) : 0;
  if (together * all <= ofConcept * ofWord) return 0;
  return (
    term(together, ofConcept, ofWord) +
    term(ofConcept - together, ofConcept, all - ofWord) +
    term(ofWord - together, all - ofConcept, ofWord) +
    term(all - ofConcept - ofWord + together, all - ofConcept, all - ofWord)
  );
}

/**
 * For each synset, how often each word says it. In a sentence, the concept and the word that are
 * most associated are linked first, and neither is linked again (Melamed's competitive linking).
 */
function align(
  pairs: readonly Pair[],
  lemmas: Lemmas,
  listed: (synset: string) => string[],
  small: ReadonlySet<string>,
): Map<string, Tally> {
  const sentences = pairs.map((pair) => {
    const concepts = conceptsOf(pair);
    const mayBeAdverb = concepts.some((synset) => synset.includes(".r."));
    const readings = pair.tokens.map((token) => [
      ...lemmas.readingsOf(token, pair.tokens),
      ...(mayBeAdverb ? [`${token}/r`] : []),
    ]);
    return { pair, concepts, readings };
  });
  const [ofConcept, ofWord] = [new Tally(), new Tally()];
  let together = new Map<string, Tally>();
  const count = (tallies: Map<string, Tally>, key: string, word: string): void => {
    (tallies.get(key) ?? tallies.set(key, new Tally()).get(key)!).add(word);
  };
  for (const { pair, concepts, readings } of sentences) {
    const words = new Set(readings.flat());
    for (const word of words) if (!word.endsWith("/r")) ofWord.add(word);
    for (const token of new Set(pair.tokens)) ofWord.add(`${token}/r`);
    for (const lemma of new Set(concepts.map(lemmaOf))) {
      ofConcept.add(lemma);
      for (const word of words)
        if (AFFINITY[lemma.at(-1)! + word.at(-1)!]) count(together, lemma, word);
    }
  }
  const counts = new Map<string, Tally>();
  for (let round = 1; round <= ROUNDS; round++) {
    const linked = new Map<string, Tally>();
    for (const { pair, concepts, readings } of sentences) {
      const links = concepts.flatMap((synset) => {
        const [lemma, known] = [lemmaOf(synset), [...listed(synset), loanOf(synset)]];
        return readings.flatMap((words, at) =>
          words.flatMap((word) => {
            const times = together.get(lemma)?.count(word) ?? 0;
            const affinity = AFFINITY[lemma.at(-1)! + word.at(-1)!] ?? 0;
            const strength =
              affinity *
              (times > 1 && lemmas.isSeparable(word) ? OF_PARTICLE : 1) *
              association(times, ofConcept.count(lemma), ofWord.count(word), pairs.length);
            if (known.includes(word))
              return { synset, word, at, strength: 2 * strength + 2 * LEAST_ASSOCIATION };
            return small.has(word.slice(0, -2)) || strength < LEAST_ASSOCIATION
              ? []
              : { synset, word, at, strength };
          }),
        );
      });
      const taken = new Set<string | number>();
      for (const { synset, word, at } of links.sort((a, b) => b.strength - a.strength)) {
        if (taken.has(synset) || taken.has(at)) continue;
        taken.add(synset).add(at);
        count(linked, lemmaOf(synset), word);
        if (round === ROUNDS) count(counts, synset, word);
      }
      pair.isFree = concepts.some((synset) => !taken.has(synset) && isContent(synset));
    }
    together = linked;
  }
  return counts;
}

export function learnWords(
  pairs: readonly Pair[],
  {
    lang,
    book,
    lemmas,
    lists,
    lexicon,
  }: { lang: string; book: Phrasebook; lemmas: Lemmas; lists: WordLists; lexicon: Lexicon },
): Table {
  const known = new Map<string, string[]>();
  const listed = (synset: string): string[] => {
    if (!known.has(synset)) {
      const { partOfSpeech } = splitSynset(synset);
      const words =
        lang === LANGUAGE_OF_CONCEPTS && !synset.endsWith(".00")
          ? [`${ownSpelling(synset)}/${partOfSpeech}`]
          : (lists.get(synset) ?? []).flatMap((word) => lemmas.known(word, partOfSpeech) ?? []);
      // A wordnet has _be_ among the words for _cost_.
      known.set(
        synset,
        [...new Set(words)].filter(
          (word) => word !== `${book.words.be}/v` || synset.startsWith("be."),
        ),
      );
    }
    return known.get(synset)!;
  };
  // English needs only the adjectives of countries.
  const telling = pairs.filter(
    (pair) =>
      lang !== LANGUAGE_OF_CONCEPTS || conceptsOf(pair).some((each) => each.endsWith(".00")),
  );
  for (const synset of new Set(telling.flatMap(conceptsOf)))
    for (const word of listed(synset)) lemmas.add(word);
  lemmas.addFrom(telling.map(({ text }) => text));
  for (const synset of new Set(telling.flatMap(conceptsOf)))
    if (lemmas.known(splitSynset(synset).lemma, "n")) lemmas.add(loanOf(synset));
  const { be, have, can, must, mustNot } = book.words;
  const auxiliaries = [be, have, can, must, mustNot, lemmas.passiveAuxiliary].flatMap((ways) =>
    ways.split("|"),
  );
  const counts = align(telling, lemmas, listed, new Set([...smallWordsOf(book), ...auxiliaries]));
  const [pools, uses] = [new Map<string, Tally>(), new Tally()];
  for (const [synset, tally] of counts) {
    const pool = pools.get(lemmaOf(synset)) ?? new Tally();
    for (const [word, count] of tally) {
      pool.add(word, count);
      uses.add(word, count);
    }
    pools.set(lemmaOf(synset), pool);
  }

  const rows: Row[] = [];
  for (const synset of new Set([...counts.keys(), ...lists.keys()])) {
    const usual = lexicon.conceptHint(synset)?.word;
    const isSettled = !counts.has(synset) && !pools.has(lemmaOf(synset)) && usual !== undefined;
    // The network's own lexicon has the word.
    if (isSettled && lemmas.known(usual, splitSynset(synset).partOfSpeech)?.startsWith(usual))
      continue;
    const [own, words] = [counts.get(synset), listed(synset)];
    const pool = pools.get(lemmaOf(synset)) ?? new Tally();
    const pooled = [...pool.values()].reduce((sum, count) => sum + count, 2);
    const merits = new Tally();
    // One sighting of a word that no wordnet gives is mostly a loose translation.
    for (const [word, count] of own ?? [])
      merits.add(
        word,
        words.includes(word)
          ? count
          : count ** 2 / (count + (word.at(-1) === splitSynset(synset).partOfSpeech ? 1 : 6)),
      );
    for (const [word, count] of pool)
      merits.add(word, ((words.includes(word) ? 4 : 1) * POOLED * count) / pooled);
    const weights = words.map((word, at) => (1 + Math.log1p(uses.count(word))) / (1 + at));
    const weight = weights.reduce((sum, each) => sum + each, 0);
    for (const [at, word] of words.entries()) merits.add(word, (LISTED * weights[at]!) / weight);
    const ranked = merits
      .ranked()
      .filter(([word]) => !synset.endsWith(".00") || (word.endsWith("/a") && word.length > 6));
    const total = ranked.reduce((sum, [, merit]) => sum + merit, 0);
    const likely = ranked
      .filter(([, merit]) => merit >= LEAST_SHARE * total)
      .slice(0, own ? MOST_WORDS : 1);
    const kept = lang === LANGUAGE_OF_CONCEPTS && !synset.endsWith(".00") ? [] : likely;
    if (
      kept.length === 0 ||
      (kept.length === 1 && kept[0]![0] === `${usual}/${splitSynset(synset).partOfSpeech}`)
    )
      continue;
    const written = (word: string): string =>
      synset.includes(".a.") && word.endsWith("/n") ? `${book.words.have}+${word}` : word;
    rows.push([
      synset,
      kept.flatMap(([word, merit]) => [
        written(word),
        String(own ? Math.round((100 * merit) / (total + DOUBT)) : UNATTESTED_SHARE),
      ]),
    ]);
  }
  return Table.from(rows);
}
