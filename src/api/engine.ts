import type { ExplainedStage } from "../amalgam/explanation.js";
import { UsageError, type InputError } from "../errors.js";
import type { EngineName } from "../models/shipped.js";
import type { Placement } from "../neural/addon.js";
import type { Realization as Generated } from "../neural/generator.js";
import { nameOption } from "../options.js";
import type { DecodeOptions, FileOptions } from "./options.js";

export interface Realization extends Generated {
  /** With `explain`: the decisions and the tree of each stage. */
  explanation?: ExplainedStage[];
}

/** One of many results. A bad input has an `error`; it and a blank one have an empty `text`. */
export interface Outcome extends Realization {
  error?: InputError;
}

export interface FileRecord {
  /** The record's own id where it has one, and otherwise its line number. */
  id: string;
  file: string;
  line: number;
  text?: string | undefined;
}

/** What a {@link Realizer} needs of an engine. `Parsed` is one input, good, bad or blank. */
export interface Engine<Parsed = unknown> extends AsyncDisposable {
  readonly lang: string;
  readonly placement?: Pick<Placement, "device" | "precision">;
  /** Refuses the options that it has no use for. */
  check(options: FileOptions): void;
  parse(input: unknown): Parsed;
  read(path: string, format: FileOptions["format"]): AsyncGenerator<Parsed & FileRecord>;
  realize(inputs: readonly Parsed[], options: DecodeOptions): Promise<Outcome[]>;
  /** Why a blank input, given alone, is no use. */
  blankError(): InputError;
}

export function noSentence(error?: InputError): Outcome {
  return { text: "", score: -Infinity, nBest: [], warnings: [], ...(error && { error }) };
}

const INPUTS: Record<EngineName, string> = {
  neural: "meaning graphs in SBN",
  amalgam: "logical forms and treebanks",
};

/** `isUseless` says of each given option whether it belongs to the other engine. */
export function refuseOptions(
  engine: EngineName,
  options: object,
  isUseless: (key: string, value: unknown) => boolean,
): void {
  const [key, value] =
    Object.entries(options as Record<string, unknown>).find((entry) => isUseless(...entry)) ?? [];
  if (key === undefined) return;
  const given = typeof value === "string" && ["format", "device"].includes(key) ? ` ${value}` : "";
  throw new UsageError(`${nameOption(key)}${given} has no use with ${INPUTS[engine]}`);
}
