import { InputError } from "../errors.js";
import { lineFault, type Line } from "../io/lines.js";

export const FORM_FORMATS = ["json", "penman", "conllu"] as const;
export type FormFormat = (typeof FORM_FORMATS)[number];

export function isFormFormat(format: unknown): format is FormFormat {
  return FORM_FORMATS.includes(format as FormFormat);
}

const MOST_LINES = 200;
const SIGNS: [FormFormat, RegExp][] = [
  ["json", /^\s*(\{\s*(["'}]|\w+:|$)|\[\s*([{\]]|$))/],
  ["penman", /^\s*\(\s*[^\s()]+\s*([/:]|$)/],
  ["conllu", /^(#\s*(sent_id|text)\s*=|1(-\d+)?(\t[^\t]*){7})/],
];
const SYNSET = /\w\.[nvar]\.\d\d\b/;

/** The format that a line can only be the start of. */
export function formatOfLine(text: string): FormFormat | undefined {
  return SIGNS.find(([, sign]) => sign.test(text))?.[0];
}

/** Reads as few lines as will show the format, and returns all the lines again. */
export async function detectFormat(
  lines: AsyncGenerator<Line>,
  file: string,
): Promise<{ format: FormFormat; lines: AsyncIterable<Line> }> {
  const seen: Line[] = [];
  let format: FormFormat | undefined;
  while (format === undefined && seen.length < MOST_LINES) {
    const next = await lines.next();
    if (next.done) break;
    seen.push(next.value);
    format = formatOfLine(next.value.text);
  }
  const first = seen.find(({ text }) => text.trim() !== "");
  if (format === undefined && first) {
    const reason = lineFault(first.text) ?? unknownKind(seen.map(({ text }) => text).join("\n"));
    throw new InputError("INPUT_UNREADABLE", reason, { file, line: first.number });
  }
  async function* all(): AsyncGenerator<Line> {
    yield* seen;
    yield* lines;
  }
  return { format: format ?? "json", lines: all() };
}

export function unknownKind(text: string): string {
  const expected = "a logical form in JSON or PENMAN, or a treebank in CoNLL-U";
  return SYNSET.test(text)
    ? `this looks like SBN, but this model reads ${expected}`
    : `expected ${expected}`;
}
