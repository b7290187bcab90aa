import { stat } from "node:fs/promises";
import { startsAsSbn } from "../drg/sbn-tokens.js";
import { readLines, type Line } from "../io/lines.js";
import { formatOfLine, SYNSET } from "../logical-form/detect-format.js";
import type { EngineName } from "../models/shipped.js";

const MOST_LINES = 200;

/** The engine that a line is for, if it shows. Faulty SBN counts, so that its own reader explains. */
function engineOfLine(text: string): EngineName | undefined {
  if (formatOfLine(text)) return "amalgam";
  return startsAsSbn(text) || (!/^\s*#/.test(text) && SYNSET.test(text)) ? "neural" : undefined;
}

/** Undefined for a blank input. */
export function engineOfInput(input: unknown): EngineName | undefined {
  if (typeof input === "string" && input.trim() === "") return undefined;
  const lines = typeof input === "string" ? input.split(/[\r\n]+/, MOST_LINES) : [];
  const telling = lines.find(engineOfLine);
  return telling === undefined ? "amalgam" : engineOfLine(telling)!;
}

/** Reads as few lines as will show the engine, and returns all the lines again. */
export async function peekEngine(
  lines: AsyncGenerator<Line>,
): Promise<{ engine: EngineName; lines: AsyncGenerator<Line> }> {
  const seen: Line[] = [];
  let engine: EngineName | undefined;
  while (engine === undefined && seen.length < MOST_LINES) {
    const next = await lines.next();
    if (next.done) break;
    seen.push(next.value);
    engine = engineOfLine(next.value.text);
  }
  async function* all(): AsyncGenerator<Line> {
    yield* seen;
    yield* lines;
  }
  return { engine: engine ?? "amalgam", lines: all() };
}

/** Whether a corpus is of graphs. */
export async function isForGraphs(path: string): Promise<boolean> {
  return (await engineOfFile(path, engineOfLine)) === "neural";
}

/** Whether a lexicon has words for concepts, and not entries in JSON. */
export async function isWordList(path: string): Promise<boolean> {
  const engine = await engineOfFile(path, (text) => {
    if (/^\s*(#|$)/.test(text)) return undefined;
    if (/^\s*[[{]/.test(text)) return "amalgam";
    return text.includes("\t") ? "neural" : (engineOfLine(text) ?? "amalgam");
  });
  return engine !== "amalgam";
}

/** By its first telling line. A pipe is not looked at, as that would drain it. */
async function engineOfFile(
  path: string,
  engineOf: (line: string) => EngineName | undefined,
): Promise<EngineName | undefined> {
  const status = await stat(path).catch(() => undefined);
  if (!status?.isFile()) return status?.isDirectory() ? "neural" : "amalgam";
  for await (const { text, number } of readLines(path)) {
    const engine = engineOf(text);
    if (engine ?? number >= MOST_LINES) return engine ?? "amalgam";
  }
  return undefined;
}
