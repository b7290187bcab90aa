import { stat } from "node:fs/promises";
import { startsAsSbn } from "../drg/sbn-tokens.js";
import { MAX_LINE_LENGTH } from "../io/line-fault.js";
import { readLines, type Line } from "../io/lines.js";
import { Lookahead } from "../io/lookahead.js";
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
  const lines =
    typeof input === "string" ? input.slice(0, MAX_LINE_LENGTH).split(/[\r\n]+/, MOST_LINES) : [];
  const telling = lines.find(engineOfLine);
  return telling === undefined ? "amalgam" : engineOfLine(telling)!;
}

/** Reads as few lines as will show the engine, and returns all the lines again. */
export async function peekEngine(
  lines: AsyncGenerator<Line>,
): Promise<{ engine: EngineName; lines: AsyncGenerator<Line> }> {
  const start = new Lookahead(lines);
  return { engine: (await start.find(engineOfLine)) ?? "amalgam", lines: start.replay() };
}

/** Whether a corpus is of graphs. A pipe is not looked at, as that would drain it. */
export async function isForGraphs(path: string): Promise<boolean> {
  const status = await stat(path).catch(() => undefined);
  if (!status?.isFile()) return status?.isDirectory() === true;
  const start = new Lookahead(readLines(path));
  const engine = await start.find(engineOfLine);
  await start.close();
  return engine === "neural";
}

/** Whether a lexicon has words for concepts, and not entries in JSON. */
export function isWordList(lines: readonly string[]): boolean {
  const first = lines.find((text) => !/^\s*(#|$)/.test(text));
  if (first === undefined) return true;
  return !/^\s*[[{]/.test(first) && (first.includes("\t") || lines.some(holdsConcept));
}

function holdsConcept(text: string): boolean {
  return engineOfLine(text) === "neural";
}
