import { InputError } from "../errors.js";
import { lineFault } from "../io/line-fault.js";
import type { Line } from "../io/lines.js";

export const FORM_FORMATS = ["json", "penman", "conllu", "deep"] as const;
export type FormFormat = (typeof FORM_FORMATS)[number];

export function isFormFormat(format: unknown): format is FormFormat {
  return FORM_FORMATS.includes(format as FormFormat);
}

const MOST_LINES = 200;
const SIGNS: [FormFormat, RegExp][] = [
  ["json", /^\s*(\{\s*(["'}]|\w+:|$)|\[\s*([{\]]|$))/],
  ["penman", /^\s*\(\s*[^\s()]+\s*([/:]|$)/],
  ["conllu", /^\s*(#\s*(sent_id|text)\s*=|\d+(-\d+)?(\t[^\t]*){7})/],
];
export const SYNSET = /\w\.[nvar]\.\d\d\b/;
const SPACED_ROW = /^\s*\d+ +\S+ +\S+ +[A-Z]+( +\S+){4}/m;
export const DEEP_RELATION = /^(A[\dM](INV)?|LIST|NAME)$/;

/** The format that a line can only be the start of. Deep trees look like `conllu` at first. */
export function formatOfLine(text: string): FormFormat | undefined {
  return SIGNS.find(([, sign]) => sign.test(text))?.[0];
}

/** Reads as few lines as will show the format, and returns all the lines again. */
export async function detectFormat(
  lines: AsyncGenerator<Line>,
  file: string,
  given?: FormFormat,
): Promise<{ format: FormFormat; lines: AsyncIterable<Line> }> {
  const seen: Line[] = [];
  const readUntil = async (isEnough: (text: string) => boolean): Promise<void> => {
    while (seen.length < MOST_LINES) {
      const next = await lines.next();
      if (next.done) return;
      seen.push(next.value);
      if (isEnough(next.value.text)) return;
    }
  };
  let format = given;
  if (format === undefined) await readUntil((text) => (format = formatOfLine(text)) !== undefined);
  const first = seen.find(({ text }) => text.trim() !== "");
  if (format === undefined && first) {
    const reason = lineFault(first.text) ?? unknownKind(seen.map(({ text }) => text).join("\n"));
    throw new InputError("INPUT_UNREADABLE", reason, { file, line: first.number });
  }
  if (format === "conllu") {
    await readUntil((text) => text.trim() === "" && rowsOf(seen).length > 0);
    format = kindOfTree(seen, file);
  }
  async function* all(): AsyncGenerator<Line> {
    yield* seen;
    yield* lines;
  }
  return { format: format ?? "json", lines: all() };
}

function rowsOf(lines: readonly Pick<Line, "text">[]): string[][] {
  return lines
    .map(({ text }) => text.split("\t").map((cell) => cell.trim()))
    .filter((cells) => cells.length >= 8 && /^\d+$/.test(cells[0]!));
}

/** The shared task moves the lemma to column 2. Its deep track also has relations of its own. */
export function isDeepTree(lines: readonly Pick<Line, "text">[]): boolean {
  const rows = rowsOf(lines);
  const isOwn = (cells: string[]): boolean => cells[2] === "_" && /^[A-Z]+$/.test(cells[7]!);
  if (rows.some((cells) => DEEP_RELATION.test(cells[7]!))) return true;
  return rows.length > 0 && rows.every(isOwn);
}

function kindOfTree(lines: readonly Line[], file: string): "conllu" | "deep" {
  if (isDeepTree(lines)) return "deep";
  const rows = rowsOf(lines);
  const hasText = lines.some(({ text }) => /^\s*#\s*text\s*=/.test(text));
  const lacksForms = !hasText && rows.every((cells) => cells[2] === "_" && cells[9] === "_");
  const isShuffled = (features: string): boolean =>
    /\b(original_id|lin)=/.test(features) || (lacksForms && features !== "_");
  if (!rows.some((cells) => isShuffled(cells[5]!))) return "conllu";
  throw new InputError(
    "INPUT_UNREADABLE",
    "this looks like the shared task's surface track, with lemmas in column 2 and a treebank's relations; m2t reads its deep track, and whole treebanks",
    { file, line: lines.find(({ text }) => text.includes("\t"))!.number },
  );
}

export function unknownKind(text: string): string {
  if (SPACED_ROW.test(text)) return "the columns of CoNLL-U must be separated by tabs, not spaces";
  const expected = "a logical form in JSON or PENMAN, or a treebank in CoNLL-U";
  return SYNSET.test(text)
    ? `this looks like SBN, but this model reads ${expected}`
    : `expected ${expected}`;
}
