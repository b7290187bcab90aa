import { existsSync } from "node:fs";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import * as z from "zod";
import type { Split } from "./split.js";

export interface PreparedFile extends Split {
  records: number;
  /** How many records were left out as malformed. */
  bad: number;
  /** How many were left out as dev or test documents. */
  heldOut: number;
}

export interface PreparedCorpora {
  folder: string;
  files: PreparedFile[];
  /** Options for `train`. */
  training: { lang: string; train: string[]; fineTune?: string[]; dev?: string[] };
}

export type DataEvent =
  | { type: "note"; message: string }
  /** In bytes. `total` is undefined if the server does not say. */
  | { type: "download"; file: string; done: number; total: number | undefined }
  /** In entries of the archive. */
  | { type: "unpack"; file: string; done: number; total: number };

const MANIFEST = "corpora.json";
const VERSION = 1;

/** Paths are relative, so that a cache can be moved. */
const manifestSchema = z.object({
  version: z.literal(VERSION),
  sources: z.array(z.string()),
  files: z.array(
    z.object({
      path: z.string(),
      use: z.enum(["train", "fineTune", "dev", "test"]),
      records: z.int(),
      bad: z.int(),
      heldOut: z.int(),
    }),
  ),
});

export function writeManifest(
  folder: string,
  sources: string[],
  files: PreparedFile[],
): Promise<void> {
  const manifest = { version: VERSION, sources, files };
  return writeFile(join(folder, MANIFEST), JSON.stringify(manifest, null, 2));
}

/** Undefined unless the folder is whole, and was made from these `sources`. */
export async function readPrepared(
  folder: string,
  sources: string[],
  lang: string,
): Promise<PreparedCorpora | undefined> {
  const manifest = await readFile(join(folder, MANIFEST), "utf8")
    .then((text) => manifestSchema.parse(JSON.parse(text)))
    .catch(() => undefined);
  if (manifest?.sources.join() !== sources.join()) return undefined;
  const files = manifest.files.map((file) => ({ ...file, path: join(folder, file.path) }));
  const filled = files.filter(({ records }) => records > 0);
  if (!filled.every(({ path }) => existsSync(path))) return undefined;
  const [train, fineTune, dev] = (["train", "fineTune", "dev"] as const).map((use) =>
    filled.filter((file) => file.use === use).map(({ path }) => path),
  ) as [string[], string[], string[]];
  const training = {
    lang,
    train: train.length > 0 ? train : fineTune,
    ...(train.length > 0 && fineTune.length > 0 && { fineTune }),
    ...(dev.length > 0 && { dev }),
  };
  return { folder, files, training };
}
