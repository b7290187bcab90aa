import { InputError } from "../../errors.js";
import { lineFault } from "../../io/line-fault.js";
import type { Line } from "../../io/lines.js";
import { parseSbn } from "../sbn-reader.js";
import { isSynset, scanLine, startsAsSbn } from "../sbn-tokens.js";
import { ALIGNMENT, type Layout } from "./layouts.js";

const MOST_LINES = 200;
/** `Tom slaapt.` would also pass for a role and its constant. */
const SENTENCE = /^[^%]*\p{L}[.!?…]$/u;

/**
 * Reads as few lines as will show the layout, so that a pipe is answered at its first graph, and
 * returns all the lines again.
 */
export async function detectLayout(
  lines: AsyncGenerator<Line>,
  file: string,
): Promise<{ layout: Layout; lines: AsyncIterable<Line> }> {
  const seen: Line[] = [];
  let layout: Layout | undefined;
  while (layout === undefined) {
    const next = await lines.next();
    if (!next.done) seen.push(next.value);
    const texts = seen.map(({ text }) => text);
    layout = decide(texts, next.done === true || seen.length >= MOST_LINES);
  }
  refuseOtherKinds(seen, file);

  async function* all(): AsyncGenerator<Line> {
    yield* seen;
    yield* lines;
  }
  return { layout, lines: all() };
}

function decide(texts: string[], isLast: boolean): Layout | undefined {
  const text = texts.at(-1) ?? "";
  if (isTableRow(text)) return "tsv";
  if (startsAsSbn(text)) {
    const [id = "", sentence = ""] = texts.slice(-3, -1).map((each) => each.trim());
    const isId = /^[^\s%]+$/.test(id) && !startsAsSbn(id) && (sentence !== "" || /\d/.test(id));
    if (texts.length > 2 && isId && !startsAsSbn(sentence)) return "split";
    const { tokens, comment } = scanLine(text);
    if (tokens.filter(isSynset).length > 1) return "lines";
    if (ALIGNMENT.test(comment ?? "")) return "multiline";
  }
  if (text.trim() !== "" && !isLast) return undefined;

  // Lines of one concept each are one graph if they make sense together and not alone.
  const block = texts
    .join("\n")
    .trimEnd()
    .split(/\n\s*\n/)
    .at(-1)!
    .split("\n")
    .filter(startsAsSbn);
  const hasHeader = texts.some((each) => each.startsWith("%%%"));
  if (block.length > 0 && hasHeader) return "multiline";
  if (!block.every(parses) && parses(block.join("\n"))) return "multiline";
  return isLast ? "lines" : undefined;
}

/** Whether a line is, or has a column that is, SBN. */
export function holdsSbn(text: string): boolean {
  return startsAsSbn(text) || isTableRow(text);
}

function isTableRow(text: string): boolean {
  const cells = text.trim().split("\t");
  if (cells.length < 2 || !cells.some((cell) => startsAsSbn(cell.replace(/^"/, "")))) return false;
  // Tabs may also be a graph's own white space.
  if (!startsAsSbn(text) || SENTENCE.test(cells.at(-1)!.trim())) return true;
  return (
    !parses(text) && parses(cells[0]!) && !/\s[<>+-]\d+(\s|$)|%/.test(cells.slice(1).join(" "))
  );
}

function parses(sbn: string): boolean {
  try {
    parseSbn(sbn);
    return true;
  } catch {
    return false;
  }
}

/** One message for a file that holds no SBN at all, instead of one for each of its lines. */
function refuseOtherKinds(seen: Line[], file: string): void {
  const filled = seen.filter(({ text }) => text.trim() !== "");
  const [first] = filled;
  if (!first || filled.some(({ text }) => holdsSbn(text))) return;
  const place = { file, line: first.number };
  const fault = first.text.includes("\uFFFD") ? lineFault(first.text) : undefined;
  if (fault) throw new InputError("INPUT_UNREADABLE", fault, place);
  const kinds: [RegExp, string][] = [
    [/^\s*[[{]/, "JSON"],
    [/^(# (sent_id|text|newdoc|global)|1\t)/, "CoNLL-U"],
    [/^\s*\(\s*\w+\s*\//, "PENMAN"],
  ];
  const kind = kinds.find(([pattern]) => pattern.test(first.text))?.[1];
  if (kind) throw new InputError("INPUT_UNREADABLE", `this looks like ${kind}, not SBN`, place);
}
