import { promisify } from "node:util";
import { brotliCompress, gzip } from "node:zlib";
import * as z from "zod";
import { Table } from "../../io/table.js";
import type { ModelDirectory } from "../../models/directory.js";
import { inflate } from "../../models/inflate.js";
import { parseJson } from "../../models/stored-file.js";
import { OrderModel } from "../order/order-model.js";
import { Codebook } from "./codebook.js";
import { Lexicon } from "./lexicon.js";
import { LocaleNames } from "./locale-names.js";
import type { Reading } from "./reading.js";
import { openVocabulary } from "./vocabulary.js";

const FILES = {
  symbols: "symbols.json",
  subwords: "subwords.json",
  lexicon: "lexicon.tsv.gz",
  coverage: "coverage.tsv.gz",
  order: "order.bin.gz",
} as const;

/** Brotli saves a quarter on gzip, but takes seconds. */
const compact = (name: string): string => name.replace(/(\.gz)?$/, ".br");

/** Every name that they may have. */
export const CODEBOOK_FILES: readonly string[] = Object.values(FILES).flatMap((name) => [
  name,
  compact(name),
]);

export async function readCodebook(directory: ModelDirectory, reading: Reading): Promise<Codebook> {
  const { files, lang } = directory.manifest;
  const nameOf = (usual: string): string => (compact(usual) in files ? compact(usual) : usual);
  const read = <Result>(usual: string, parse: (bytes: Uint8Array) => Result): Promise<Result> => {
    const name = nameOf(usual);
    return directory.read(name, async (bytes) =>
      parse(
        name.endsWith(".json")
          ? bytes
          : await inflate(bytes, name.endsWith(".br") ? "brotli" : "gzip"),
      ),
    );
  };
  const list = (bytes: Uint8Array): string[] => z.array(z.string()).parse(parseJson(bytes));
  const table = (bytes: Uint8Array): Table =>
    new Table(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
  return new Codebook(
    reading,
    await read(FILES.symbols, list),
    openVocabulary(reading.recipe, await read(FILES.subwords, list), lang),
    new Lexicon(await read(FILES.lexicon, table), new LocaleNames(lang)),
    await read(FILES.coverage, table),
    nameOf(FILES.order) in files
      ? await read(FILES.order, (bytes) => new OrderModel(new Int8Array(bytes)))
      : undefined,
  );
}

export async function encodeCodebook(
  { symbols, vocabulary, lexicon, coverage, order }: Codebook,
  isCompact: boolean,
): Promise<Record<string, Uint8Array>> {
  const contents = {
    [FILES.symbols]: Buffer.from(JSON.stringify(symbols)),
    [FILES.subwords]: Buffer.from(JSON.stringify(vocabulary.pieces)),
    [FILES.lexicon]: lexicon.table.bytes,
    [FILES.coverage]: coverage.bytes,
    ...(order && { [FILES.order]: Buffer.from(order.weights) }),
  };
  const files: Record<string, Uint8Array> = {};
  for (const [name, bytes] of Object.entries(contents)) {
    if (isCompact) files[compact(name)] = await promisify(brotliCompress)(bytes);
    else files[name] = name.endsWith(".gz") ? await promisify(gzip)(bytes) : bytes;
  }
  return files;
}
