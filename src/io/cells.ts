// A spreadsheet wraps some cells in quotation marks, and doubles those inside.

export const SEPARATORS = ["\t", ";", ","] as const;
export type Separator = (typeof SEPARATORS)[number];

const WRAPPED = /^"[^"]*(?:""[^"]*)*"$/;
const cellBefore = (separator: string): RegExp =>
  new RegExp(`( *"[^"]*(?:""[^"]*)*" *|[^${separator}]*)(?:${separator}|$)`, "y");
const CELL = { "\t": cellBefore("\t"), ",": cellBefore(","), ";": cellBefore(";") };
const OPEN = /^ *"[^"]*(?:""[^"]*)*$/;

/** The cells of a row, trimmed but still wrapped. A wrapped one may hold the separator. */
export function splitCells(row: string, separator: Separator): string[] {
  return scanCells(row, separator).map(({ text }) => text.trim());
}

/** What follows the quotation mark of a cell that the row leaves open, if it leaves one. */
export function openCellOf(row: string, separator: Separator): string | undefined {
  const open = scanCells(row, separator).findLast(({ text }) => OPEN.test(text));
  const rest = open && row.slice(open.start);
  return rest !== undefined && OPEN.test(rest) ? rest.trimStart().slice(1) : undefined;
}

function scanCells(row: string, separator: Separator): { text: string; start: number }[] {
  const cells = [];
  for (let start = 0; start <= row.length;) {
    CELL[separator].lastIndex = start;
    const text = CELL[separator].exec(row)![1]!;
    cells.push({ text, start });
    start += text.length + 1;
  }
  return cells;
}

export function isWrapped(cell: string): boolean {
  return WRAPPED.test(cell);
}

export function unwrap(cell: string): string {
  return isWrapped(cell) ? cell.slice(1, -1).replaceAll('""', '"').trim() : cell;
}

/** Whether a cell's quotation marks can only be a spreadsheet's. */
export function hasDoubledQuotes(cell: string): boolean {
  return isWrapped(cell) && cell.slice(1, -1).includes('""');
}
