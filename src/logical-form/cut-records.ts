import { MAX_LINE_LENGTH } from "../io/line-fault.js";
import type { Line } from "../io/lines.js";

/** The text of one record and the line that it starts on. A blank line has an empty text. */
export interface Cutting {
  text: string;
  line: number;
}

const JSON_MARK = /"(?:[^"\\]|\\.)*"?|[{}[\],]/g;
const PENMAN_MARK = /"(?:[^"\\]|\\.)*"?|#.*|[()]/g;

/** Cuts JSON Lines, indented objects or an array into values, so that a broken one costs no other. */
export async function* cutJson(lines: AsyncIterable<Line>): AsyncGenerator<Cutting> {
  const pending = new Pending();
  let depth = 0;
  let isInArray = false;
  let isOneALine: boolean | undefined;
  for await (const { text, number } of lines) {
    // A second record that starts in the first column shows that the first line was broken off.
    if (!isInArray && pending.line > 0 && pending.line === number - 1 && /^\{.*\}\s*$/.test(text)) {
      yield pending.take();
      isOneALine = true;
    }
    if (isOneALine) {
      yield { text: text.trim(), line: number };
      continue;
    }
    if (text.trim() === "" && isOneALine === undefined && !pending.line) {
      pending.blanks.push(number);
      continue;
    }
    let start = 0;
    for (const { 0: mark, index } of text.matchAll(JSON_MARK)) {
      const isArrayMark = isInArray ? mark === "," || mark === "]" : mark === "[" && !pending.line;
      if (depth === 0 && isArrayMark) {
        pending.add(text.slice(start, index), number);
        if (pending.line) yield pending.take();
        [start, isInArray, isOneALine] = [index + 1, mark !== "]", false];
      } else if (mark === "{" || mark === "[") {
        depth++;
      } else if (mark === "}" || mark === "]") {
        depth = Math.max(0, depth - 1);
      }
    }
    pending.add(text.slice(start), number);
    if (depth > 0 || isInArray || !pending.line) continue;
    isOneALine ??= pending.line === number;
    if (isOneALine) yield* pending.blanks.map((line) => ({ text: "", line }));
    yield pending.take();
  }
  if (pending.line) yield pending.take();
  else if (isInArray) yield { text: "[", line: pending.lastLine };
}

/** Cuts PENMAN into graphs, each with the comments before it. Blank lines only separate. */
export async function* cutPenman(lines: AsyncIterable<Line>): AsyncGenerator<Cutting> {
  const pending = new Pending();
  let depth = 0;
  for await (const { text, number } of lines) {
    if (depth > 0 && /^(\(\s*[^\s()]+\s*[/:]|# ::)/.test(text) && !/:\S+\s*$/.test(pending.text)) {
      yield pending.take();
      depth = 0;
    }
    pending.add(text, number);
    for (const [mark] of text.matchAll(PENMAN_MARK))
      depth += Number(mark === "(") - Number(mark === ")");
    if (depth > 0 || /^\s*(#|$)/.test(text)) continue;
    yield pending.take();
    depth = 0;
  }
  if (depth > 0) yield pending.take();
}

/** The record that is being read. */
class Pending {
  text = "";
  /** 0 until there is some text. */
  line = 0;
  lastLine = 0;
  readonly blanks: number[] = [];

  add(text: string, line: number): void {
    this.lastLine = line;
    if (!this.line && text.trim() === "") return;
    this.line ||= line;
    // Enough is kept of an overlong record for it to be refused.
    if (this.text.length <= MAX_LINE_LENGTH) this.text += `${text}\n`;
  }

  take(): Cutting {
    const cutting = { text: this.text.slice(0, -1), line: this.line };
    [this.text, this.line] = ["", 0];
    return cutting;
  }
}
