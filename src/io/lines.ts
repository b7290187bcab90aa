import { createReadStream } from "node:fs";
import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import { codeOf, InputError, messageOf } from "../errors.js";
import { isOverlong, lineFault, MAX_LINE_LENGTH, UNDECODED } from "./line-fault.js";
import { toNfc } from "./tidy-text.js";

export interface Line {
  /** In NFC, without the line ending. */
  text: string;
  /** Counted from 1. */
  number: number;
}

export const STANDARD_INPUT = "-";

/** How far the end of an overlong line is looked for. A pipe's may never come. */
const MAX_SKIPPED_BYTES = 20_000_000;
/** More bytes than this are too long a line, whatever they spell. */
const MAX_LINE_BYTES = 4 * MAX_LINE_LENGTH;
const OVERLONG = "_".repeat(MAX_LINE_LENGTH + 1);
const [LF, CR] = [10, 13];

export function displayName(path: string): string {
  return path === STANDARD_INPUT ? "stdin" : path;
}

/** The lines of a file, a `.gz` file or standard input, as they arrive. See `lineFault`. */
export async function* readLines(path: string): AsyncGenerator<Line> {
  const file = displayName(path);
  let pieces: Buffer[] = [];
  let size = 0;
  let number = 0;
  let isAfterReturn = false;
  const keep = (piece: Buffer): void => {
    size += piece.length;
    if (size <= MAX_LINE_BYTES) pieces.push(piece);
  };
  const take = (): Line => {
    const text = size > MAX_LINE_BYTES ? OVERLONG : toText(pieces);
    [pieces, size] = [[], 0];
    return { text, number: ++number };
  };
  for await (const chunk of readChunks(path)) {
    let start = 0;
    for (const end of lineEnds(chunk)) {
      keep(chunk.subarray(start, end));
      if (!(isAfterReturn && size === 0 && chunk[end] === LF)) yield take();
      isAfterReturn = chunk[end] === CR;
      start = end + 1;
    }
    keep(chunk.subarray(start));
    if (size > MAX_SKIPPED_BYTES) {
      const reason = `${lineFault(OVERLONG)!}; the rest of the file is not read`;
      throw new InputError("INPUT_TOO_LARGE", reason, { file, line: number + 1 });
    }
  }
  if (size > 0) yield take();
}

/** Every line of a file that must be sound as a whole. */
export async function readAllLines(path: string): Promise<string[]> {
  const texts: string[] = [];
  for await (const { text, number } of readLines(path)) {
    const fault = lineFault(text);
    if (fault)
      throw new InputError("INPUT_UNREADABLE", fault, { file: displayName(path), line: number });
    texts.push(text);
  }
  return texts;
}

/** Every line of a file, with those that have a fault. */
export async function readUncheckedLines(path: string): Promise<string[]> {
  const texts: string[] = [];
  for await (const { text } of readLines(path)) texts.push(text);
  return texts;
}

const UTF8 = new TextDecoder("utf-8", { fatal: true });

/** Without a byte-order mark, and undefined if the bytes are not UTF-8. */
export function decodeUtf8(bytes: Uint8Array): string | undefined {
  try {
    return UTF8.decode(bytes);
  } catch {
    return undefined;
  }
}

function toText(pieces: Buffer[]): string {
  const text = decodeUtf8(pieces.length === 1 ? pieces[0]! : Buffer.concat(pieces)) ?? UNDECODED;
  // No reader spends time on an overlong line, or trims it to within the limit.
  return isOverlong(text) ? OVERLONG : toNfc(text);
}

/** Where the carriage returns and line feeds are, in order. */
function lineEnds(bytes: Buffer): number[] {
  const ends: number[] = [];
  for (const byte of [LF, CR]) {
    for (let at = bytes.indexOf(byte); at >= 0; at = bytes.indexOf(byte, at + 1)) ends.push(at);
  }
  return ends.sort((a, b) => a - b);
}

async function* readChunks(path: string): AsyncGenerator<Buffer> {
  try {
    yield* openBytes(path);
  } catch (cause) {
    const place = { file: displayName(path) };
    throw new InputError("INPUT_UNREADABLE", explainReadFailure(cause), place, { cause });
  }
}

let isStandardInputTaken = false;

function openBytes(path: string): AsyncIterable<Buffer> {
  if (path === STANDARD_INPUT) {
    if (isStandardInputTaken) throw new Error("it can be only one of the inputs");
    isStandardInputTaken = true;
    return process.stdin;
  }
  const file = createReadStream(path);
  if (!/\.gz$/i.test(path)) return file;
  // A failure of either stream reaches the reader through the last one.
  return pipeline(file, createGunzip({ chunkSize: 65_536 }), () => undefined);
}

export function explainReadFailure(error: unknown): string {
  const code = codeOf(error);
  if (code === "ENOENT") return "no such file";
  if (code === "EISDIR") return "this is a folder, not a file";
  if (code?.startsWith("Z_")) return `not a whole gzip file (${messageOf(error)})`;
  return messageOf(error);
}
