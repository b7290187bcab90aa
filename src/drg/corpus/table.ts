import { displayName, STANDARD_INPUT, type Line } from "../../io/lines.js";
import { startsAsSbn } from "../sbn-tokens.js";
import type { RawRecord } from "./record.js";
import { detectSeparator } from "./separator.js";
import {
  fromHeader,
  GRAPH_COLUMN,
  isHeader,
  joinRows,
  TEXT_COLUMN,
  unwrapAll,
  unwrapRows,
} from "./table-rows.js";

const ID_COLUMN = /^((doc|document|sent|sentence)[ _-]?)?id$/i;
const SENTENCE_END = /[\p{L}\s][.!?…]["”»]?$/u;
export const ID = /^(?=\S*$).*\d/;
const HEADER_ADVICE = "name the columns id, text and sbn in a header row";

const MOST_ROWS_IN_DOUBT = 200;

/** The columns that a header names, or else text and graph in either order, after an optional id. */
export async function* cutTable(
  source: AsyncIterable<Line>,
  file: string,
): AsyncGenerator<RawRecord> {
  let header: string[] = [];
  let width = 0;
  // Whoever writes to a pipe may wait for each answer.
  const patience = file === displayName(STANDARD_INPUT) ? 0 : MOST_ROWS_IN_DOUBT;
  const { separator, lines } = await detectSeparator(source);
  const isCsv = separator !== "\t";
  const rows = joinRows(lines, separator);
  for await (const { cells, line, fault } of fromHeader(
    isCsv ? unwrapAll(rows) : unwrapRows(rows, patience),
  )) {
    // Separators at the end of a row are empty cells only as far as the first row has columns.
    while (cells.length > width && cells.at(-1) === "") cells.pop();
    const hasGraph = cells.some(startsAsSbn);
    if (fault) {
      yield { line, sbn: "", fault };
    } else if (isHeader(cells) && (width === 0 || cells.every((cell, at) => cell === header[at]))) {
      [header, width] = [cells, cells.length];
    } else if (hasGraph) {
      width ||= cells.length;
      const fields = readRow(cells, header);
      const isCut = isCsv && (cells.length > width || (header.length === 0 && hasHalves(cells)));
      yield { line, ...fields, ...(isCut && { fault: cutFault(separator) }) };
    } else if (cells[0]?.startsWith("%")) {
      yield { line, sbn: "", isComment: true };
    } else {
      yield { line, ...readRowWithoutGraph(cells, header) };
    }
  }
}

/** In CSV, the first half of a sentence with a comma would otherwise pass for its id. */
function hasHalves(cells: readonly string[]): boolean {
  return cells.filter((cell) => cell !== "" && !ID.test(cell) && !startsAsSbn(cell)).length > 1;
}

function cutFault(separator: string): string {
  return `the row has a column too many; put a cell that holds "${separator}" in quotation marks, or ${HEADER_ADVICE}`;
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
  // A row whose graph is not under its name has shifted, as R's do for their row names.
  const isShifted =
    named.length === 0 &&
    cells.length > header.length &&
    header.some((name) => GRAPH_COLUMN.test(name));
  const placeOf = (name: RegExp): number =>
    isShifted ? -1 : header.findIndex((column, at) => at !== graphAt && name.test(column));
  const [textAt, idAt] = [placeOf(TEXT_COLUMN), placeOf(ID_COLUMN)];
  if (textAt >= 0) return { sbn, text: cells[textAt], id: cells[idAt] };

  const others = cells.filter((_, at) => at !== graphAt && at !== idAt);
  const [first = "", second] = others;
  if (others.length > (idAt < 0 ? 2 : 1)) {
    const fault = `expected a sentence and a graph, but found ${cells.length} columns; ${HEADER_ADVICE}`;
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
