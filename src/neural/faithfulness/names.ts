import type { LocaleNames } from "../codebook/locale-names.js";
import { fold, hasFormOf, resembles } from "../codebook/lexicon.js";
import { findLiterals, wordsOf } from "../codebook/sentence.js";
import type { Term } from "../codebook/terms.js";
import { MEANS, type TermWords } from "./evidence.js";
import { inLowerCase, type Wording } from "./wording.js";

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
  if (!isPlace) return hint !== undefined && hasFormOf(sentence.folded, hint);
  const country = locale.country(literal);
  const names = [literal, hint, country].flatMap((name) => (name ? inLowerCase(name) : []));
  // Australia looks like a form of Austria.
  const isAnother = (word: string): boolean =>
    country !== undefined && locale.isCountry(word) && !names.some((name) => name.includes(word));
  const words = [...sentence.words, ...sentence.parts].filter((word) => !isAnother(word));
  const parts = wordsOf(country ?? "").map(fold);
  const isFragment = (name: string): boolean =>
    parts.length > 1 && !name.includes(" ") && parts.some((part) => resembles(fold(name), part));
  const folded = words.map(fold);
  // As "mexikanisch" is of Mexiko.
  const stem = parts.length === 1 && parts[0]!.length > 4 ? parts[0]!.slice(0, -1) : undefined;
  return (
    names.some((name) => !isFragment(name) && hasFormOf(folded, name)) ||
    (stem !== undefined && folded.some((word) => word.startsWith(stem))) ||
    words.some((word) => (linked.get(word) ?? 0) >= MEANS && !isFragment(word))
  );
}
