// Sentences as spreadsheets and other programs save them: in quotation marks, or beside other columns.
import { InputError } from "../../errors.js";
import {
  hasDoubledQuotes,
  isWrapped,
  SEPARATORS,
  splitCells,
  unwrap,
  type Separator,
} from "../../io/cells.js";
import { TEXT_COLUMN } from "./table-rows.js";
import { ID } from "./table.js";

const OUTPUT_COLUMN = /^(hyps?|hypothes[ie]s|outputs?|predictions?)$/i;
const SCORE = /^-?(\d+\.\d+|Infinity)$/;
const MOST_LINES_ABOVE_HEADER = 10;

type Rows = readonly (readonly string[])[];

const isFilled = (text: string): boolean => text.trim() !== "";
const namesSentences = (cell: string): boolean =>
  TEXT_COLUMN.test(unwrap(cell)) || OUTPUT_COLUMN.test(unwrap(cell));

export function sentenceColumn(lines: readonly string[], file: string): string[] {
  const separator = SEPARATORS.find((each) => isTable(lines, each));
  const all = lines.map((text) => (separator ? splitCells(text, separator) : [text.trim()]));
  const start = headerOf(all) + 1;
  const rows = all.slice(start);
  const named = all[start - 1]?.flatMap((cell, at) => (namesSentences(cell) ? [at] : [])) ?? [];
  const column = named.length === 1 ? named[0]! : columnOf(rows);
  const refuse = (reason: string, at: number): InputError =>
    new InputError("INPUT_UNREADABLE", reason, { file, line: start + at + 1 });
  const widerThan = (width: number): number =>
    rows.findIndex((cells) => cells.slice(width).some(isFilled));
  const isCsv = separator !== undefined && separator !== "\t";
  const cut = isCsv ? widerThan(all[start - 1]?.length ?? 2) : -1;
  if (cut >= 0) throw refuse(`a cell that holds "${separator!}" needs quotation marks`, cut);
  if (column === undefined) {
    const reason = "there are several columns; keep one, or head only the sentences' with text";
    throw refuse(reason, widerThan(1));
  }
  const cells = rows.map((row) => row[column] ?? "");
  const isSaved = isCsv || (/\.csv(\.gz)?$/i.test(file) && couldBeWrapped(cells));
  return isSaved || showsWrapping(cells) ? cells.map(unwrap) : cells;
}

/** Sentences have commas, so only a header, ids or an empty last column make those separators. */
function isTable(lines: readonly string[], separator: Separator): boolean {
  const filled = lines.filter(isFilled);
  const parted = filled.filter((text) => text.includes(separator));
  if (parted.length <= filled.length / 2) return false;
  if (separator === "\t") return true;
  const isHeader = (text: string): boolean => {
    const cells = splitCells(text, separator);
    return cells.some(namesSentences) && cells.length > 1 && !text.includes(`${separator} `);
  };
  const id = new RegExp(`^"?[\\w/.-]*\\d"?${separator}(?![\\s\\d])`);
  if (filled.slice(0, MOST_LINES_ABOVE_HEADER).some(isHeader)) return true;
  return (
    filled.length > 1 &&
    (filled.every((text) => id.test(text)) || filled.every((text) => text.endsWith(separator)))
  );
}

/** -1 if there is none. A title may stand above one of several columns. */
function headerOf(rows: Rows): number {
  return rows.slice(0, MOST_LINES_ABOVE_HEADER).findLastIndex((cells, at) => {
    const names = cells.filter(isFilled);
    if (names.some((name) => SCORE.test(name) || /^\d+$/.test(name))) return false;
    const isFirst = at === 0 && rows.length > 1;
    const hasRoomForTitle = names.length > 1 && !names.some((name) => ID.test(name));
    return names.some(namesSentences) && (isFirst || hasRoomForTitle);
  });
}

/** The one column that is not of ids, or the best sentence of an n-best list. */
function columnOf(rows: Rows): number | undefined {
  const filled = rows.filter((cells) => cells.some(isFilled));
  const isRanked = (cells: readonly string[]): boolean =>
    cells.length % 2 === 0 && cells.every((cell, at) => at % 2 === 0 || SCORE.test(cell));
  if (filled.every(isRanked)) return 0;
  const used = [...new Set(filled.flatMap((cells) => [...cells.keys()].filter((at) => cells[at])))];
  const texts = used.filter((at) => !filled.every((cells) => ID.test(unwrap(cells[at] ?? ""))));
  if (used.length === 1) return used[0];
  return texts.length === 1 ? texts[0] : undefined;
}

function couldBeWrapped(cells: readonly string[]): boolean {
  return cells.every((cell) => isWrapped(cell) || !cell.includes('"'));
}

/** A spreadsheet doubles a sentence's own marks, and wraps every cell or those with its separator. */
function showsWrapping(sentences: readonly string[]): boolean {
  if (!couldBeWrapped(sentences)) return false;
  const filled = sentences.filter(isFilled);
  if (sentences.some(hasDoubledQuotes)) return true;
  return filled.filter(isWrapped).length > 1 && fitsSpreadsheet(filled);
}

function fitsSpreadsheet(sentences: readonly string[]): boolean {
  return ["", ",", ";"].some((mark) =>
    sentences.every((text) => isWrapped(text) === text.includes(mark)),
  );
}

/** The place of a sole sentence whose quotation marks were kept, but may be a spreadsheet's. */
export function doubtfulQuotation(sentences: readonly string[]): number | undefined {
  const filled = sentences.filter(isFilled);
  const isOpen = filled.filter(isWrapped).length === 1 && couldBeWrapped(filled);
  return isOpen && fitsSpreadsheet(filled) ? sentences.findIndex(isWrapped) : undefined;
}
