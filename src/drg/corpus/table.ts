import { hasDoubledQuotes, isWrapped, openCellOf, splitCells, unwrap } from "../../io/cells.js";
import { isUnread, lineFault, MAX_LINE_LENGTH } from "../../io/line-fault.js";
import { displayName, STANDARD_INPUT, type Line } from "../../io/lines.js";
import { startsAsSbn } from "../sbn-tokens.js";
import type { RawRecord } from "./record.js";

const GRAPH_COLUMN = /^(sbn|drs|drg|graph|meaning)s?$/i;
const TEXT_COLUMN = /^((text|sentence|reference|utterance)s?|ref|raw|target|tgt)$/i;
const SOURCE_COLUMN = /^(source|src)$/i;
const ID_COLUMN = /^((doc|document|sent|sentence)[ _-]?)?id$/i;
const SENTENCE_END = /[\p{L}\s][.!?…]["”»]?$/u;
const ID = /^(?=\S*$).*\d/;
const HEADER_ADVICE = "name the columns id, text and sbn in a header row";

const MOST_LINES_IN_A_CELL = 1000;
const MOST_ROWS_IN_DOUBT = 200;

interface Row {
  cells: string[];
  line: number;
  fault?: string | undefined;
}

/** The columns that a header names, or else text and graph in either order, after an optional id. */
export async function* cutTable(
  lines: AsyncIterable<Line>,
  file: string,
): AsyncGenerator<RawRecord> {
  let header: string[] = [];
  let width = 0;
  // Whoever writes to a pipe may wait for each answer.
  const patience = file === displayName(STANDARD_INPUT) ? 0 : MOST_ROWS_IN_DOUBT;
  for await (const { cells, line, fault } of unwrapRows(joinRows(lines), patience)) {
    // Tabs at the end of a row are empty cells only as far as the first row has columns.
    while (cells.length > width && cells.at(-1) === "") cells.pop();
    const hasGraph = cells.some(startsAsSbn);
    if (fault) {
      yield { line, sbn: "", fault };
    } else if (isHeader(cells) && (width === 0 || cells.every((cell, at) => cell === header[at]))) {
      [header, width] = [cells, cells.length];
    } else if (hasGraph || !cells[0]?.startsWith("%")) {
      if (hasGraph) width ||= cells.length;
      yield { line, ...(hasGraph ? readRow(cells, header) : readRowWithoutGraph(cells, header)) };
    }
  }
}

export function isHeader(cells: readonly string[]): boolean {
  const names = cells.length > 1 ? [GRAPH_COLUMN, TEXT_COLUMN, SOURCE_COLUMN] : [GRAPH_COLUMN];
  return cells.some((cell) => names.some((name) => name.test(cell))) && !cells.some(startsAsSbn);
}

type Fields = Omit<RawRecord, "line">;

function readRow(cells: string[], header: string[]): Fields {
  const places = [...cells.keys()].filter((at) => startsAsSbn(cells[at]!));
  const named = places.filter((at) => GRAPH_COLUMN.test(header[at] ?? ""));
  const [graphAt = 0, rival] = named.length > 0 ? named : places;
  const sbn = cells[graphAt]!;
  if (rival !== undefined) {
    return {
      sbn,
      fault: `columns ${graphAt + 1} and ${rival + 1} both hold a graph; ${HEADER_ADVICE}`,
    };
  }
  const placeOf = (name: RegExp): number =>
    header.findIndex((column, at) => at !== graphAt && name.test(column));
  const [textAt, idAt] = [placeOf(TEXT_COLUMN), placeOf(ID_COLUMN)];
  if (textAt >= 0) return { sbn, text: cells[textAt], id: cells[idAt] };

  const others = cells.filter((_, at) => at !== graphAt && at !== idAt);
  const [first = "", second] = others;
  if (others.length > (idAt < 0 ? 2 : 1)) {
    const fault = `expected text, a tab and a graph, but found ${cells.length} columns; ${HEADER_ADVICE}`;
    return { sbn, fault };
  }
  if (second === undefined) return { sbn, text: first, id: cells[idAt] };
  if (SENTENCE_END.test(second)) {
    return SENTENCE_END.test(first)
      ? { sbn, fault: `two columns hold a sentence; ${HEADER_ADVICE}` }
      : { sbn, id: first, text: second };
  }
  const isTextFirst = SENTENCE_END.test(first) || (ID.test(second) && !/\d/.test(first));
  if (!isTextFirst) return { sbn, id: first, text: second };
  return { sbn, text: first, id: ID.test(second) ? second : undefined };
}

/** The cell that was most likely meant as the graph goes to the parser, which can say what is wrong. */
function readRowWithoutGraph(cells: string[], header: string[]): Fields {
  if (cells.every((cell) => cell === "")) return { sbn: "" };
  const text = cells[header.findIndex((column) => TEXT_COLUMN.test(column))];
  const sbn = cells.findLast((cell) => /\.[a-z]\.\d/i.test(cell));
  if (sbn !== undefined) return { sbn, text };
  const advice = header.length === 0 ? `; if it is a header, ${HEADER_ADVICE}` : "";
  const fault = `expected a concept such as dog.n.01, but the row has no graph${advice}`;
  return { sbn: "", text, fault };
}

/** A wrapped cell may take several lines. A plain sentence may also leave a quotation open. */
async function* joinRows(lines: AsyncIterable<Line>): AsyncGenerator<Row> {
  const toRow = ({ text, number: line }: Line): Row =>
    isUnread(text)
      ? { cells: [], line, fault: lineFault(text) }
      : { cells: splitCells(text), line };
  let open: Line[] = [];
  let length = 0;
  for await (const line of lines) {
    if (open.length > 0) {
      const inside = line.text.replaceAll('""', "");
      const isPlainRow = /^[^"]*\t/.test(inside) && inside.split("\t").some(startsAsSbn);
      length += line.text.length;
      const hasRoom = open.length < MOST_LINES_IN_A_CELL && length <= MAX_LINE_LENGTH;
      if (hasRoom && /^[^"]*" *(\t|$)/.test(inside) && !isPlainRow) {
        const text = [...open, line].map((each) => each.text).join("\n");
        const joined = { text, number: open[0]!.number };
        open = openCellOf(text) === undefined ? [] : [joined];
        if (open.length === 0) yield toRow(joined);
        continue;
      }
      if (hasRoom && !inside.includes('"') && !isPlainRow) {
        open.push(line);
        continue;
      }
      yield* open.splice(0).map(toRow);
    }
    const rest = line.text.includes('"') ? openCellOf(line.text) : undefined;
    if (rest === undefined || rest.split("\t").slice(1).some(startsAsSbn)) yield toRow(line);
    else [open, length] = [[line], line.text.length];
  }
  yield* open.map(toRow);
}

/**
 * `"Yes, sir."` is a quotation in a plain file, but a wrapped cell in a spreadsheet's. Such a row
 * waits for one that shows which the file is.
 */
async function* unwrapRows(rows: AsyncIterable<Row>, patience: number): AsyncGenerator<Row> {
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
