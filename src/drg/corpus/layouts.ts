import type { Line } from "../../io/lines.js";
import { RecordGuard } from "../../io/record-guard.js";
import { scanLine, startsAsSbn } from "../sbn-tokens.js";
import type { RawRecord } from "./record.js";
import { cutTable } from "./table.js";

export const LAYOUTS = ["lines", "tsv", "split", "multiline"] as const;
export type Layout = (typeof LAYOUTS)[number];

type Cutter = (lines: AsyncIterable<Line>, file: string) => AsyncGenerator<RawRecord>;

/** How each layout cuts lines into records. A record is given as soon as it is whole. */
export const CUTTERS: Record<Layout, Cutter> = {
  lines: cutLines,
  tsv: cutTable,
  split: cutSplit,
  multiline: cutMultiline,
};

export const ALIGNMENT = /^(.*)\[(\d+)-(\d+)\]\s*$/;

export function isComment(text: string): boolean {
  return text.trimStart().startsWith("%");
}

async function* cutLines(lines: AsyncIterable<Line>): AsyncGenerator<RawRecord> {
  for await (const { text, number } of lines) {
    yield isComment(text)
      ? { line: number, sbn: "", isComment: true }
      : { line: number, sbn: text };
  }
}

/** Id, text and graph on three lines, then a blank one. */
async function* cutSplit(lines: AsyncIterable<Line>, file: string): AsyncGenerator<RawRecord> {
  const guard = new RecordGuard(file);
  let block: Line[] = [];
  const take = (): RawRecord => {
    const { text: sbn, number: line } = block.pop()!;
    const [id, ...text] = block.map((each) => each.text.trim());
    block = [];
    guard.endRecord();
    const record = { line, sbn, id, text: text.join(" ") };
    return startsAsSbn(sbn) || text.length > 0
      ? record
      : { ...record, id: id ?? sbn.trim(), fault: "the record ends before its graph" };
  };
  for await (const line of lines) {
    const isBlank = line.text.trim() === "";
    // A blank line right after an id is a missing sentence, unless another id follows it.
    if (isBlank && block.length === 1) {
      block.push(line);
      continue;
    }
    if (block[1]?.text.trim() === "" && !startsAsSbn(line.text)) {
      block.pop();
      yield take();
    }
    if (!isBlank) {
      guard.add(line);
      block.push(line);
    }
    if (isBlank ? block.length > 0 : startsAsSbn(line.text)) yield take();
  }
  if (block.at(-1)?.text.trim() === "") block.pop();
  if (block.length > 0) yield take();
}

/** A concept to a line, with the words in comments; blank lines or `%%%` headers part the graphs. */
async function* cutMultiline(lines: AsyncIterable<Line>, file: string): AsyncGenerator<RawRecord> {
  const guard = new RecordGuard(file);
  let body: Line[] = [];
  let id: string | undefined;
  const take = (): RawRecord => {
    const texts = body.map(({ text }) => text);
    const record = { line: body[0]!.number, sbn: texts.join("\n"), id, text: alignedText(texts) };
    body = [];
    guard.endRecord();
    id = undefined;
    return record;
  };
  for await (const line of lines) {
    const isHeader = line.text.trimStart().startsWith("%%%");
    const isBlank = line.text.trim() === "";
    if ((isHeader || isBlank) && body.length > 0) yield take();
    if (isHeader) id ??= /p\d+\/d\d+/.exec(line.text)?.[0];
    else if (!isBlank && (body.length > 0 || !isComment(line.text))) {
      guard.add(line);
      body.push(line);
    }
  }
  if (body.length > 0) yield take();
}

/** The sentence, put together from comments such as `% hostages [9-17]`. */
function alignedText(lines: string[]): string {
  const spans = lines.flatMap((line) => {
    const [, words, start, end] = ALIGNMENT.exec(scanLine(line).comment ?? "") ?? [];
    return words === undefined
      ? []
      : [{ words: words.trim(), start: Number(start), end: Number(end) }];
  });
  spans.sort((a, b) => a.start - b.start);
  return spans
    .map(({ words, start }, at) => (spans[at - 1]?.end === start ? words : ` ${words}`))
    .join("");
}

export function isLayout(format: unknown): format is Layout {
  return LAYOUTS.includes(format as Layout);
}
