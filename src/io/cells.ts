// A spreadsheet wraps some cells in quotation marks, and doubles those inside.

const WRAPPED = /^"[^"]*(?:""[^"]*)*"$/;
const CELL = /( *"[^"]*(?:""[^"]*)*" *|[^\t]*)(?:\t|$)/y;
const OPEN = /^ *"[^"]*(?:""[^"]*)*$/;

/** The cells of a tab-separated row, trimmed but still wrapped. A wrapped one may hold tabs. */
export function splitCells(row: string): string[] {
  return scanCells(row).map(({ text }) => text.trim());
}

/** What follows the quotation mark of a cell that the row leaves open, if it leaves one. */
export function openCellOf(row: string): string | undefined {
  const open = scanCells(row).findLast(({ text }) => OPEN.test(text));
  const rest = open && row.slice(open.start);
  return rest !== undefined && OPEN.test(rest) ? rest.trimStart().slice(1) : undefined;
}

function scanCells(row: string): { text: string; start: number }[] {
  const cells = [];
  for (let start = 0; start <= row.length;) {
    CELL.lastIndex = start;
    const text = CELL.exec(row)![1]!;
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
