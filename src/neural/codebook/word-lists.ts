import { isSynset } from "../../drg/sbn-tokens.js";
import { InputError, quote, type Place } from "../../errors.js";
import { readAllLines } from "../../io/lines.js";
import type { Pacer } from "../../io/pacer.js";

/** For each concept or name, by its term's key, the target language's words for it, the best first. */
export type WordLists = ReadonlyMap<string, readonly string[]>;

/** A word for a concept such as `shoehorn.n.01`, or a translation of a name such as `Sweden`. */
export type ConceptWord = { concept: string; word: string } | { name: string; word: string };

const HEADER = /^(concept|synset)s?$/i;

/** A spreadsheet may put quotes around any cell, and saves "Tom" as """Tom""". */
const unquote = (cell: string): string => /^["“]+(.+?)["”]+$/.exec(cell)?.[1] ?? cell;

/**
 * A file has lines of a concept, or a name in quotes, and its words, separated by tabs. Earlier
 * files and lines rank first.
 */
export async function readWordLists(
  sources: readonly (string | ConceptWord)[],
  pacer: Pacer,
): Promise<WordLists> {
  const lists = new Map<string, string[]>();
  const add = (cells: unknown[], found: string, place: Place): void => {
    const [entry = "", ...words] = cells
      .map((cell) => (typeof cell === "string" ? cell.normalize().replace(/\s+/g, " ").trim() : ""))
      .filter(Boolean);
    const bare = unquote(entry);
    const key = isSynset(bare)
      ? bare.replace(/\.(\d)$/, ".0$1")
      : bare === entry
        ? undefined
        : `=${bare}`;
    if (key === undefined || words.length === 0) {
      const expected = place.file ? "a concept or a quoted name, a tab" : "a concept or a name,";
      throw new InputError(
        "BAD_RECORD",
        `expected ${expected} and a word, but found ${found}`,
        place,
      );
    }
    lists.set(key, [...(lists.get(key) ?? []), ...words.map(unquote)]);
  };
  for (const source of sources) {
    if (typeof source !== "string") {
      add(
        ["name" in source ? `"${source.name}"` : source.concept, source.word],
        JSON.stringify(source),
        {},
      );
      continue;
    }
    await pacer.forEach((await readAllLines(source)).entries(), ([index, text]) => {
      const cells = text.split("\t");
      if (/^\s*(#|$)/.test(text) || HEADER.test(unquote(cells[0]!.trim()))) return;
      add(cells, quote(text), { file: source, line: index + 1 });
    });
  }
  return lists;
}
