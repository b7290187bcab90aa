import {
  hasDoubledQuotes,
  isWrapped,
  openCellOf,
  splitCells,
  unwrap,
  type Separator,
} from "../../io/cells.js";
import { lineFault, MAX_LINE_LENGTH } from "../../io/line-fault.js";
import type { Line } from "../../io/lines.js";
import { startsAsSbn } from "../sbn-tokens.js";

export const GRAPH_COLUMN = /^(sbn|drs|drg|graph|meaning)s?$/i;
export const TEXT_COLUMN = /^((text|sentence|reference|utterance)s?|ref|raw|target|tgt)$/i;
const SOURCE_COLUMN = /^(source|src)$/i;
const MOST_LINES_IN_A_CELL = 1000;
const MOST_ROWS_ABOVE_HEADER = 1000;

export interface Row {
  cells: string[];
  line: number;
  fault?: string | undefined;
}

export function isHeader(cells: readonly string[]): boolean {
  const names = cells.length > 1 ? [GRAPH_COLUMN, TEXT_COLUMN, SOURCE_COLUMN] : [GRAPH_COLUMN];
  return cells.some((cell) => names.some((name) => name.test(cell))) && !cells.some(startsAsSbn);
}

/** A wrapped cell may take several lines. A plain sentence may also leave a quotation open. */
export async function* joinRows(
  lines: AsyncIterable<Line>,
  separator: Separator,
): AsyncGenerator<Row> {
  const toRow = ({ text, number: line }: Line): Row => {
    const fault = lineFault(text);
    return { cells: fault ? [] : splitCells(text, separator), line, fault };
  };
  const startsWithCell = new RegExp(`^[^"]*${separator}`);
  const closesCell = new RegExp(`^[^"]*" *(${separator}|$)`);
  let open: Line[] = [];
  let length = 0;
  for await (const line of lines) {
    if (open.length > 0) {
      const inside = line.text.replaceAll('""', "");
      const isPlainRow = startsWithCell.test(inside) && inside.split(separator).some(startsAsSbn);
      length += line.text.length;
      const hasRoom = open.length < MOST_LINES_IN_A_CELL && length <= MAX_LINE_LENGTH;
      if (hasRoom && closesCell.test(inside) && !isPlainRow) {
        const text = [...open, line].map((each) => each.text).join("\n");
        const joined = { text, number: open[0]!.number };
        open = openCellOf(text, separator) === undefined ? [] : [joined];
        if (open.length === 0) yield toRow(joined);
        continue;
      }
      if (hasRoom && !inside.includes('"') && !isPlainRow) {
        open.push(line);
        continue;
      }
      yield* open.splice(0).map(toRow);
    }
    const rest = line.text.includes('"') ? openCellOf(line.text, separator) : undefined;
    if (rest === undefined || rest.split(separator).slice(1).some(startsAsSbn)) yield toRow(line);
    else [open, length] = [[line], line.text.length];
  }
  yield* open.map(toRow);
}

/** Drops what stands above the header, such as a title. Without a header, no row is dropped. */
export async function* fromHeader(rows: AsyncIterable<Row>): AsyncGenerator<Row> {
  let above: Row[] | undefined = [];
  for await (const row of rows) {
    if (above && above.length < MOST_ROWS_ABOVE_HEADER && !row.cells.some(startsAsSbn)) {
      // A title such as "Graphs" also passes for a header, so the last one counts.
      if (isHeader(row.cells)) above = [];
      above.push(row);
      continue;
    }
    if (above) yield* above;
    above = undefined;
    yield row;
  }
  yield* above ?? [];
}

/** In CSV, the quotation marks around a cell are never its own. */
export async function* unwrapAll(rows: AsyncIterable<Row>): AsyncGenerator<Row> {
  for await (const row of rows) yield { ...row, cells: row.cells.map(unwrap) };
}

/**
 * `"Yes, sir."` is a quotation in a plain file, but a wrapped cell in a spreadsheet's. Such a row
 * waits for one that shows which the file is.
 */
export async function* unwrapRows(rows: AsyncIterable<Row>, patience: number): AsyncGenerator<Row> {
  let wraps: boolean | undefined;
  const inDoubt: Row[] = [];
  const settle = (row: Row): Row => (wraps ? { ...row, cells: row.cells.map(unwrap) } : row);
  for await (const row of rows) {
    wraps = showsWrapping(row.cells) ?? wraps;
    const isDoubtful = row.cells.some((cell) => isWrapped(cell) && /[,;]/.test(cell));
    const mustWait = wraps === undefined && (isDoubtful || inDoubt.length > 0);
    if (mustWait && inDoubt.length < patience) {
      inDoubt.push(row);
      continue;
    }
    if (inDoubt.length > 0) yield* inDoubt.splice(0).map(settle);
    yield settle(row);
  }
  yield* inDoubt;
}

function showsWrapping(cells: string[]): boolean | undefined {
  const isSurelyWrapped = (cell: string): boolean =>
    hasDoubledQuotes(cell) ||
    (isWrapped(cell) && (startsAsSbn(unwrap(cell)) || /[\t\n]/.test(cell)));
  if (cells.some(isSurelyWrapped)) return true;
  if (cells.some(isWrapped) && isHeader(cells.map(unwrap))) return true;
  return cells.some((cell) => cell.includes('"') && !isWrapped(cell)) ? false : undefined;
}
