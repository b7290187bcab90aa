import { stat } from "node:fs/promises";
import { readCorpus } from "../drg/corpus/read-corpus.js";
import { parseGraph, type ParsedRecord } from "../drg/corpus/record.js";
import type { MeaningGraph } from "../drg/graph.js";
import { EngineError, InputError, UsageError } from "../errors.js";
import { batchesOf } from "../io/batches.js";
import { Pacer } from "../io/pacer.js";
import type { Generator, Realization } from "../neural/generator.js";
import { DEFAULT_DECODING } from "../neural/options.js";
import { parseOptions } from "../options.js";
import { decodeCall, fileCall, type DecodeOptions, type FileOptions } from "./options.js";

/** One of many results. A bad input has an `error`; it and a blank one have an empty `text`. */
export interface Outcome extends Realization {
  error?: InputError;
}

export interface FileOutcome extends Outcome {
  /** The document's id where the layout has one, and otherwise its line number. */
  id: string;
  file: string;
  line: number;
  /** The sentence that the file has for this graph. */
  reference?: string | undefined;
}

/** A loaded model. */
export class Realizer implements AsyncDisposable {
  readonly lang: string;
  readonly #generator: Generator;
  readonly #inFlight = new Set<Promise<unknown>>();
  #closing: Promise<void> | undefined;

  /** Programs get one from `load`. */
  constructor(generator: Generator) {
    this.lang = generator.lang;
    this.#generator = generator;
  }

  /** The sentence for one graph in SBN. A bad graph rejects with an {@link InputError}. */
  async realize(sbn: string, options: DecodeOptions = {}): Promise<Realization> {
    const { error, ...result } = (await this.realizeAll([sbn], options))[0]!;
    if (error) throw error;
    if (sbn.trim() === "") throw new InputError("SBN_SYNTAX", "the graph is empty");
    return result;
  }

  /** A result for each graph, in order. A bad graph costs no other. */
  realizeAll(graphs: Iterable<string>, options: DecodeOptions = {}): Promise<Outcome[]> {
    return this.#track(async () => {
      const checked = parseOptions(decodeCall, options);
      if (typeof graphs === "string" || !(Symbol.iterator in Object(graphs))) {
        throw new UsageError("realizeAll takes a list of graphs; realize takes one");
      }
      return this.#decode(await new Pacer(checked.signal).map(graphs, toRecord), checked);
    });
  }

  /** The results for a file, a release's folder tree or `-`, each as soon as it is ready. */
  async *realizeFile(path: string, options: FileOptions = {}): AsyncGenerator<FileOutcome> {
    const { format, ...decoding } = parseOptions(fileCall, options);
    const status = await stat(path).catch(() => undefined);
    const isLive = !status?.isFile() && !status?.isDirectory();
    const records = readCorpus(path, { format, lang: this.lang });
    for await (const batch of batchesOf(
      records,
      decoding.batchSize ?? DEFAULT_DECODING.batchSize,
      isLive,
    )) {
      const outcomes = await this.#track(() => this.#decode(batch, decoding));
      for (const [at, { id, file, line, text }] of batch.entries()) {
        yield { id, file, line, reference: text, ...outcomes[at]! };
      }
    }
  }

  /** Waits for the calls in flight, then frees the model. */
  close(): Promise<void> {
    this.#closing ??= Promise.allSettled(this.#inFlight).then(() =>
      this.#generator.model[Symbol.asyncDispose](),
    );
    return this.#closing;
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }

  async #decode(
    records: readonly ParsedRecord[],
    { signal, ...options }: DecodeOptions,
  ): Promise<Outcome[]> {
    const graphs = records.flatMap((record): MeaningGraph[] =>
      record.kind === "graph" ? [record.graph] : [],
    );
    const results = await this.#generator.realize(
      graphs,
      { ...DEFAULT_DECODING, ...options },
      signal,
    );
    let next = 0;
    return records.map((record) => {
      if (record.kind === "graph") return results[next++]!;
      const nothing = { text: "", score: -Infinity, nBest: [], warnings: [] };
      return record.kind === "bad" ? { ...nothing, error: record.error } : nothing;
    });
  }

  async #track<Result>(work: () => Promise<Result>): Promise<Result> {
    if (this.#closing) throw new EngineError("CLOSED", "the model is closed");
    const promise = work();
    this.#inFlight.add(promise);
    try {
      return await promise;
    } finally {
      this.#inFlight.delete(promise);
    }
  }
}

function toRecord(sbn: unknown): ParsedRecord {
  if (typeof sbn === "string") return parseGraph(sbn, {});
  return parseGraph("", {}, "expected a graph as a string of SBN");
}
