import { SEPARATORS, splitCells, unwrap, type Separator } from "../../io/cells.js";
import type { Line } from "../../io/lines.js";
import { Lookahead } from "../../io/lookahead.js";
import { isSynset, scanLine, startsAsSbn } from "../sbn-tokens.js";
import { isHeader } from "./table-rows.js";

const GRAPH_AFTER = /([,;]) ?"?([\p{L}\d][^\s,;]*\.[nvarsx]\.\d\d|[A-Z]{4,} [<-]\d)(?=[\s",;]|$)/u;
const AFTER_WRAPPED_GRAPH = /^"[^"]*"([,;])/;
/** Outside a name, and not before a space. */
const AFTER_BARE_GRAPH = /^(?:[^"%,;]|"[^"]*")*(;|,(?=\S))/;
/** As in `1,000`, and not as in `Agent -1,3 dogs bark.` */
const COMMA_OF_NUMBER = /(?<=(?:^|\s)\d[\d,]{0,20}),(?=\d)/g;

/** The comma or semicolon between a line's graph and another column, if it has one. */
export function csvSeparatorOf(line: string): Separator | undefined {
  const text = line.trim();
  if (/^(%|#\s|[{[]\s*["{]|\(\S+ [/:])/.test(text)) return undefined;
  const isFirstCell = (start: string): boolean =>
    startsAsSbn(start.replace(COMMA_OF_NUMBER, ".").split(/;|,(?!_)/, 1)[0]!);
  const [first = "", ...afterTabs] = text.split("\t");
  // Tabs part the columns if a graph fills the space before the first, or starts after any.
  if (afterTabs.some((cell) => hasGraphCell(cell) && isFirstCell(cell.replace(/^ *"/, ""))))
    return undefined;
  if (afterTabs.length > 0 && hasGraphCell(first))
    return /[,;] *$/.test(first) ? undefined : csvSeparatorOf(first);
  let match: RegExpExecArray | null;
  if (text.startsWith('"') && isFirstCell(text.slice(1).replace('"', " "))) {
    match = AFTER_WRAPPED_GRAPH.exec(text.replaceAll('""', "_"));
  } else if (isFirstCell(text)) {
    match = AFTER_BARE_GRAPH.exec(text.replace(COMMA_OF_NUMBER, "."));
    // A stray comma or semicolon within a graph has more of the graph after it.
    if (match && scanLine(text.slice(match[0].length)).tokens.some(isOfGraph)) return undefined;
  } else {
    match = GRAPH_AFTER.exec(text);
  }
  return match?.[1] as Separator | undefined;
}

function isOfGraph(token: string): boolean {
  return isSynset(token) || /^[<>+-]\d$/.test(token);
}

export function hasGraphCell(line: string): boolean {
  return line.split("\t").some((cell) => startsAsSbn(cell.replace(/^ *"/, "")));
}

/** Reads up to a table's first graph, and returns all the lines again. */
export async function detectSeparator(
  lines: AsyncIterable<Line>,
): Promise<{ separator: Separator; lines: AsyncIterable<Line> }> {
  const start = new Lookahead(
    (async function* () {
      yield* lines;
    })(),
  );
  // A row shows none if its first cell is a graph that goes on in the next line.
  const ofHeader = (): Separator | undefined =>
    SEPARATORS.find((each) =>
      start.seen.some(({ text }) => {
        const cells = splitCells(text, each).map(unwrap);
        return cells.length > 1 && isHeader(cells);
      }),
    );
  const separator = await start.find((text) => {
    const own = csvSeparatorOf(text);
    if (own ?? !hasGraphCell(text)) return own;
    return (text.includes("\t") ? undefined : ofHeader()) ?? "\t";
  });
  return { separator: separator ?? "\t", lines: start.replay() };
}
