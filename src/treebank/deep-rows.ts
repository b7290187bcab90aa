import type { Line } from "../io/lines.js";
import { RecordGuard } from "../io/record-guard.js";
import { HEADER_ROW, tidyRow } from "./rows.js";

/** The lines of one deep tree, not yet checked. */
export interface DeepRecord {
  id: string;
  file: string;
  line: number;
  rows: Line[];
  /** The reference, from a `# text` comment. */
  text?: string | undefined;
}

/** Cuts a deep-track file at its blank lines, and where a comment follows a row. */
export async function* cutDeepTrees(
  lines: AsyncIterable<Line>,
  file: string,
): AsyncGenerator<DeepRecord> {
  const guard = new RecordGuard(file);
  let block: Line[] = [];
  let hasRows = false;
  for await (const untidy of lines) {
    if (HEADER_ROW.test(untidy.text)) continue;
    const line = tidyRow(untidy);
    const isRow = !/^\s*(#|$)/.test(line.text);
    if (!isRow && hasRows) {
      yield toRecord(block, file);
      [block, hasRows] = [[], false];
      guard.endRecord();
    }
    hasRows ||= isRow;
    if (line.text === "") continue;
    guard.add(line);
    block.push(line);
  }
  if (hasRows) yield toRecord(block, file);
}

function toRecord(rows: Line[], file: string): DeepRecord {
  const comment = (key: string): string | undefined =>
    rows.map(({ text }) => commentOf(key, text)).find(Boolean);
  const line = rows[0]!.number;
  return { id: comment("sent_id") ?? String(line), file, line, rows, text: comment("text") };
}

/** The value of a line such as `# text = …`. */
export function commentOf(key: string, line: string): string | undefined {
  const [, name, value] = /^\s*#\s*(\w+)\s*=(.*)/.exec(line) ?? [];
  return name === key ? value!.trim() : undefined;
}
