import { createReadStream } from "node:fs";
import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import { codeOf, InputError, messageOf } from "../errors.js";
import { lineFault, MAX_LINE_LENGTH } from "./line-fault.js";

export interface Line {
  /** In NFC, without the line ending. */
  text: string;
  /** Counted from 1. */
  number: number;
}

export const STANDARD_INPUT = "-";

export function displayName(path: string): string {
  return path === STANDARD_INPUT ? "stdin" : path;
}

/** The lines of a file, a `.gz` file or standard input, as they arrive. */
export async function* readLines(path: string): AsyncGenerator<Line> {
  const decoder = new TextDecoder();
  let pending = "";
  let number = 0;
  // A carriage return that ends a chunk may be half of a line ending.
  let held = "";
  try {
    for await (const chunk of openBytes(path)) {
      const text = held + decoder.decode(chunk, { stream: true });
      held = text.endsWith("\r") ? "\r" : "";
      const parts = text.slice(0, text.length - held.length).split(/\r\n?|\n/);
      // Only enough of an overlong line is kept for `lineFault` to see it.
      parts[0] = pending.length > MAX_LINE_LENGTH ? pending : pending + parts[0]!;
      pending = parts.pop()!;
      for (const part of parts) yield toLine(part, ++number);
    }
  } catch (cause) {
    throw new InputError(
      "INPUT_UNREADABLE",
      explainReadFailure(cause),
      { file: displayName(path) },
      { cause },
    );
  }
  pending += decoder.decode();
  if (pending !== "" || held !== "") yield toLine(pending, number + 1);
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

function openBytes(path: string): AsyncIterable<Uint8Array> {
  if (path === STANDARD_INPUT) return process.stdin;
  const file = createReadStream(path);
  // A failure of either stream reaches the reader through the last one.
  return /\.gz$/i.test(path) ? pipeline(file, createGunzip(), () => undefined) : file;
}

function toLine(text: string, number: number): Line {
  return { text: text.normalize("NFC"), number };
}

export function explainReadFailure(error: unknown): string {
  const code = codeOf(error);
  if (code === "ENOENT") return "no such file";
  if (code === "EISDIR") return "this is a folder, not a file";
  if (code?.startsWith("Z_")) return `not a whole gzip file (${messageOf(error)})`;
  return messageOf(error);
}
