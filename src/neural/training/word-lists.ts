import { isSynset } from "../../drg/sbn-tokens.js";
import { InputError, quote } from "../../errors.js";
import { readAllLines } from "../../io/lines.js";
import type { Pacer } from "../../io/pacer.js";

/** For each concept, the target language's words for it, the best first. */
export type WordLists = ReadonlyMap<string, readonly string[]>;

/** Reads lines of a concept and its words, separated by tabs. Earlier files and lines rank first. */
export async function readWordLists(paths: readonly string[], pacer: Pacer): Promise<WordLists> {
  const lists = new Map<string, string[]>();
  for (const file of paths) {
    await pacer.forEach((await readAllLines(file)).entries(), ([index, text]) => {
      const [synset, ...words] = text
        .split("\t")
        .map((cell) => cell.trim())
        .filter(Boolean);
      if (synset === undefined || synset.startsWith("#")) return;
      if (!isSynset(synset) || words.length === 0) {
        const reason = `expected a concept, a tab and a word, but found ${quote(text)}`;
        throw new InputError("BAD_RECORD", reason, { file, line: index + 1 });
      }
      lists.set(synset, [...(lists.get(synset) ?? []), ...words]);
    });
  }
  return lists;
}
