import type { LocaleNames } from "../codebook/locale-names.js";
import { fold, hasFormOf, resembles } from "../codebook/lexicon.js";
import { findLiterals, wordsOf } from "../codebook/sentence.js";
import type { Term } from "../codebook/terms.js";
import { MEANS, type TermWords } from "./evidence.js";
import { inLowerCase, type Wording } from "./wording.js";

const SHORTEST_INFLECTED = 4;
const LEAST_LINK = 0.1;
/** One word that has this share of a longer name's length is taken for a compound of it. */
const WHOLE_SHARE = 0.75;

/** Whether a sentence has this very name, perhaps with a genitive s. */
export function hasName({ lower }: Wording, name: string): boolean {
  return findLiterals(lower, [inLowerCase(name)]).includes(0);
}

/**
 * Whether a sentence has a translation of a name or a number, or an adjective for a place. The
 * aligner's word counts only if it is sure.
 */
export function translates(
  sentence: Wording,
  { literal = "", isPlace }: Term,
  { hint, linked }: TermWords,
  locale: LocaleNames,
): boolean {
  const country = isPlace ? locale.country(literal) : undefined;
  const names = [isPlace && literal, hint, country].flatMap((name) =>
    name ? inLowerCase(name) : [],
  );
  // Australia looks like a form of Austria.
  const isAnother = (word: string): boolean =>
    country !== undefined && locale.isCountry(word) && !names.some((name) => name.includes(word));
  const words = [...new Set([...sentence.words, ...sentence.parts])].filter(
    (word) => !isAnother(word),
  );
  const folded = words.map(fold);
  const has = (name: string): boolean =>
    name.length < SHORTEST_INFLECTED ? words.includes(name) : hasFormOf(folded, name);
  const sure = isPlace ? words.filter((word) => (linked.get(word) ?? 0) >= MEANS) : [];
  const found = [...names.filter(has), ...sure];

  if (country !== undefined) {
    const parts = wordsOf(country).map(fold);
    if (parts.length > 1)
      return found.some(
        (name) => name.includes(" ") || !parts.some((part) => resembles(fold(name), part)),
      );
    // As "mexikanisch" is of Mexiko.
    const stem = parts[0]!.slice(0, Math.max(SHORTEST_INFLECTED, parts[0]!.length - 1));
    return found.length > 0 || folded.some((word) => word.startsWith(stem));
  }
  // An aligner gives one word of a longer name: all of _Eiffeltoren_, but half of _Nord America_.
  const own = wordsOf(inLowerCase(literal)).map(fold);
  const support = words.filter(
    (word) =>
      (linked.get(word) ?? 0) >= LEAST_LINK || own.some((part) => resembles(fold(word), part)),
  );
  return found.some(
    (name) => own.length < 2 || name.length >= WHOLE_SHARE * literal.length || support.length > 1,
  );
}
