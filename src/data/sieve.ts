import { readCorpus } from "../drg/corpus/read-corpus.js";
import { readLines } from "../io/lines.js";
import type { Pacer } from "../io/pacer.js";
import { readTreebank } from "../treebank/conllu.js";
import type { OfficialCorpus } from "./catalog.js";
import { splitRecord } from "./pmb.js";
import { textKey } from "./sameness.js";
import type { Split } from "./split.js";
import { TextWriter } from "./text-writer.js";

export interface Sieved {
  records: number;
  /** The id of each record that was left out, with the cause. */
  bad: string[];
  heldOut: string[];
}

interface Document {
  id: string;
  /** By which the same document is known in another file. */
  keys: (string | undefined)[];
  fault: string | undefined;
  written: string;
}

/** Copies splits without their bad records, and without the documents of a more guarded split. */
export class Sieve {
  readonly #read: (path: string) => AsyncGenerator<Document>;
  readonly #pacer: Pacer;
  readonly #guarded = new Map<string | undefined, Split["use"]>();

  constructor(kind: OfficialCorpus["kind"], pacer: Pacer) {
    this.#read = kind === "graphs" ? readGraphs : readSentences;
    this.#pacer = pacer;
  }

  /** The order in which splits must be copied. */
  static rank({ use }: Split): number {
    return use === "test" ? 0 : use === "dev" ? 1 : 2;
  }

  async copy(split: Split, target: string): Promise<Sieved> {
    const { path, use } = split;
    const writer = new TextWriter(target);
    const sieved: Sieved = { records: 0, bad: [], heldOut: [] };
    for await (const { id, keys, fault, written } of this.#read(path)) {
      if (this.#pacer.due) await this.#pacer.pause();
      const owner = keys.map((key) => this.#guarded.get(key)).find((each) => each && each !== use);
      if (use === "test" || use === "dev") {
        for (const key of keys) if (key && !this.#guarded.has(key)) this.#guarded.set(key, use);
      }
      if (fault !== undefined) sieved.bad.push(`${id}: ${fault}`);
      else if (owner) sieved.heldOut.push(`${id}: a ${owner} document has its id or sentence`);
      else {
        sieved.records++;
        await writer.write(written);
      }
    }
    await writer.flush();
    return sieved;
  }
}

async function* readGraphs(path: string): AsyncGenerator<Document> {
  for await (const record of readCorpus(path, { format: "split" })) {
    if (record.kind === "blank") continue;
    const { id, text = "" } = record;
    // A document keeps its id from release to release, while its text may be corrected.
    const keys = [textKey(text), /p\d+\/d\d+/.exec(id)?.[0]];
    if (record.kind === "bad") yield { id, keys, fault: record.error.reason, written: "" };
    else {
      const fault = text === "" ? "the graph has no sentence" : undefined;
      yield { id, keys, fault, written: splitRecord(id, text, record.sbn) };
    }
  }
}

async function* readSentences(path: string): AsyncGenerator<Document> {
  // The reader gives a record on seeing the line after it, which is not yet among these.
  const held: { text: string; number: number }[] = [];
  async function* lines(): ReturnType<typeof readLines> {
    for await (const line of readLines(path)) {
      yield line;
      held.push(line);
    }
  }
  for await (const { id, line, text, error } of readTreebank(lines(), path)) {
    const own = held.splice(0).filter((each) => each.number >= line && each.text.trim() !== "");
    const written = `${own.map((each) => each.text).join("\n")}\n\n`;
    yield { id, keys: [textKey(text)], fault: error?.reason, written };
  }
}
