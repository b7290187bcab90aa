import { InputError } from "../../errors.js";
import { lineFault } from "../../io/lines.js";
import type { MeaningGraph } from "../graph.js";
import { parseSbn } from "../sbn-reader.js";

/** What a layout cuts out of a file. */
export interface RawRecord {
  /** Where the graph starts. */
  line: number;
  /** Empty for a blank line in a one-record-a-line layout. */
  sbn: string;
  id?: string | undefined;
  text?: string | undefined;
  /** Why the record does not fit its layout. */
  fault?: string;
}

interface RecordBase {
  /** The document's id where the layout has one, and otherwise its line number. */
  id: string;
  file: string;
  line: number;
  /** The sentence that goes with the graph, where the layout has one. */
  text?: string | undefined;
}

export type CorpusRecord = RecordBase &
  (
    | { kind: "graph"; sbn: string; graph: MeaningGraph }
    | { kind: "bad"; error: InputError }
    /** A blank line among one-line records, kept so that output can stay aligned. */
    | { kind: "blank" }
  );

export function parseRecord(raw: RawRecord, file: string): CorpusRecord {
  const { line, sbn } = raw;
  const text = raw.text?.trim().replace(/\s+/g, " ");
  const base: RecordBase = { id: raw.id ?? String(line), file, line, text: text === "" ? undefined : text };
  const fault = lineFault(sbn) ?? lineFault(raw.text ?? "") ?? raw.fault;
  if (fault) return { ...base, kind: "bad", error: new InputError("BAD_RECORD", fault, base) };
  if (sbn.trim() === "") return { ...base, kind: "blank" };
  try {
    return { ...base, kind: "graph", sbn, graph: parseSbn(sbn, { file, line }) };
  } catch (error) {
    if (error instanceof InputError) return { ...base, kind: "bad", error };
    throw error;
  }
}
