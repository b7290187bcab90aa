import { isOverlong } from "../io/line-fault.js";
import type { Line } from "../io/lines.js";
import { RecordGuard } from "../io/record-guard.js";

/** The text of one record and the line that it starts on. A blank line has an empty text. */
export interface Cutting {
  text: string;
  line: number;
}

const LONGEST_ROLE = 40;
const JSON_MARK = /"(?:[^"\\]|\\.)*"?|[{}[\],]/g;
const PENMAN_MARK = /"(?:[^"\\]|\\.)*"?|#.*|[()]/g;

/** Cuts JSON Lines, indented objects or an array into values, so that a broken one costs no other. */
export async function* cutJson(
  lines: AsyncIterable<Line> | Iterable<Line>,
  file: string,
): AsyncGenerator<Cutting> {
  const pending = new Pending(file);
  let depth = 0;
  let isInArray = false;
  let leadingBlanks = 0;
  let isOneALine: boolean | undefined;
  for await (const { text, number } of lines) {
    // A second record that starts in the first column shows that the first line was broken off.
    if (
      !isInArray &&
      pending.filledLines === 1 &&
      text.startsWith("{") &&
      text.trimEnd().endsWith("}")
    ) {
      const broken = pending.take();
      yield* blankLines(broken.line - leadingBlanks, broken.line);
      yield broken;
      yield* blankLines(broken.line + 1, number);
      isOneALine = true;
    }
    if (isOneALine) {
      yield { text: text.trim(), line: number };
      continue;
    }
    if (text.trim() === "" && isOneALine === undefined && !pending.line) {
      leadingBlanks++;
      continue;
    }
    // A stray line, or an overlong one, is a bad record that shows no layout.
    if (!pending.line && (isOverlong(text) || (!isInArray && /^\s*[^\s[{]/.test(text)))) {
      if (isOneALine === undefined && !isInArray) yield* blankLines(number - leadingBlanks, number);
      leadingBlanks = 0;
      yield { text, line: number };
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
    if (isOneALine) yield* blankLines(number - leadingBlanks, number);
    yield pending.take();
  }
  if (pending.line) yield pending.take();
  else if (isInArray) yield { text: "[", line: pending.lastLine };
}

function* blankLines(first: number, end: number): Generator<Cutting> {
  for (let line = first; line < end; line++) yield { text: "", line };
}

/** Cuts PENMAN into graphs, each with the comments before it. Blank lines only separate. */
export async function* cutPenman(
  lines: AsyncIterable<Line>,
  file: string,
): AsyncGenerator<Cutting> {
  const pending = new Pending(file);
  let depth = 0;
  let awaitsValue = false;
  for await (const { text, number } of lines) {
    if (depth > 0 && !awaitsValue && /^(\(\s*[^\s()]+\s*[/:]|# ::)/.test(text)) {
      yield pending.take();
      depth = 0;
    }
    pending.add(text, number);
    if (text.trim() !== "") awaitsValue = /:\S+$/.test(text.trimEnd().slice(-LONGEST_ROLE));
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
  filledLines = 0;
  readonly #guard: RecordGuard;

  constructor(file: string) {
    this.#guard = new RecordGuard(file);
  }

  add(text: string, line: number): void {
    this.lastLine = line;
    if (text.trim() !== "") this.filledLines++;
    if (this.filledLines === 0) return;
    this.line ||= line;
    this.#guard.add({ text, number: line });
    this.text += `${text}\n`;
  }

  take(): Cutting {
    const cutting = { text: this.text.slice(0, -1), line: this.line };
    [this.text, this.line, this.filledLines] = ["", 0, 0];
    this.#guard.endRecord();
    return cutting;
  }
}
