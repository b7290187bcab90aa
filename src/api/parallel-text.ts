import { checkSentenceFile } from "../drg/corpus/sentence-file.js";
import { InputError } from "../errors.js";
import { displayName, readAllLines } from "../io/lines.js";
import { tidySpacing } from "../io/tidy-text.js";

/** A file with a sentence a line, or the sentences themselves. */
export type Source = string | readonly string[];

/** One version of every sentence: a system's, or a set of references. */
export interface Column {
  lines: readonly string[];
  /** What the lines are, in the plural, for a message. */
  name: string;
  file?: string | undefined;
}

export async function readColumn(
  source: Source,
  name: string,
  read: (path: string) => Promise<readonly string[]> = readSentenceLines,
): Promise<Column> {
  if (typeof source !== "string") return { lines: source.map(tidySpacing), name };
  return { lines: (await read(source)).map(tidySpacing), name, file: displayName(source) };
}

async function readSentenceLines(path: string): Promise<string[]> {
  const lines = await readAllLines(path);
  checkSentenceFile(lines, displayName(path));
  return lines;
}

/**
 * The lines of each column, which must be equally many. Editors add blank lines at the end of a
 * file, so those are dropped, unless they face a sentence.
 */
export function alignLines(columns: readonly Column[]): string[][] {
  const length = Math.max(
    ...columns.map(({ lines }) => lines.findLastIndex((line) => line.trim() !== "") + 1),
  );
  const aligned = columns.map(({ lines }) => lines.slice(0, length));
  const odd = aligned.findIndex((lines) => lines.length !== aligned[0]!.length);
  if (odd < 0) return aligned;
  const count = (at: number): string => {
    const { name, file } = columns[at]!;
    // With only two columns there is no doubt about which is meant.
    return `${aligned[at]!.length} ${name}${file && columns.length > 2 ? ` in ${file}` : ""}`;
  };
  throw new InputError("COUNT_MISMATCH", `there are ${count(0)} but ${count(odd)}`);
}
