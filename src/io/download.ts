import { createHash } from "node:crypto";
import { createReadStream, existsSync } from "node:fs";
import { mkdir, open, rename, rm, stat, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import * as z from "zod";
import type { Connection, ConnectionOptions } from "./connection.js";
import { readJsonIfSound } from "./json-file.js";

export interface DownloadOptions extends ConnectionOptions {
  /** `total` is undefined if the server does not say. */
  onProgress?: (bytes: number, total: number | undefined) => void;
}

export type Checksum = `${"md5" | "sha256"}:${string}`;

/** What a partial file is the start of. */
const originSchema = z.object({ version: z.literal(1), url: z.string(), validator: z.string() });
const MOST_STARTS = 4;

/**
 * Fetches `url` unless `file` exists, which it does only once it is whole. What a failed call has
 * brought is kept beside it, and the next one asks for the rest.
 */
export async function download(
  url: string,
  file: string,
  options: DownloadOptions = {},
): Promise<void> {
  if (existsSync(file)) return;
  await mkdir(dirname(file), { recursive: true });
  const partial = `${file}.partial`;
  // Imported late, since undici would slow the start of every command.
  const { Connection, needsNewStart } = await import("./connection.js");
  for (let starts = 1; ; starts++) {
    await using connection = new Connection(options);
    try {
      await transfer(connection, url, partial, options);
      break;
    } catch (error) {
      if (!needsNewStart(error) || starts === MOST_STARTS) throw error;
    }
  }
  await rename(partial, file);
  await rm(`${partial}.json`, { force: true });
}

async function transfer(
  connection: Connection,
  url: string,
  partial: string,
  { onProgress }: DownloadOptions,
): Promise<void> {
  const origin = await readJsonIfSound(`${partial}.json`, originSchema);
  const size = (await stat(partial).catch(() => undefined))?.size ?? 0;
  const kept = origin?.url === url ? { size, validator: origin.validator } : undefined;
  const { from, total, validator, body } = await connection.get(url, kept);
  await using output = await open(partial, from > 0 ? "a" : "w");
  if (from === 0)
    await writeFile(`${partial}.json`, JSON.stringify({ version: 1, url, validator }));
  let bytes = from;
  for await (const chunk of body) {
    await output.appendFile(chunk);
    bytes += chunk.length;
    onProgress?.(bytes, total);
  }
  await output.sync();
}

export async function hasChecksum(
  file: string,
  checksum: Checksum,
  signal?: AbortSignal,
): Promise<boolean> {
  const [algorithm, expected] = checksum.split(":") as [string, string];
  const hash = createHash(algorithm);
  for await (const chunk of createReadStream(file, { highWaterMark: 2 ** 20 })) {
    signal?.throwIfAborted();
    hash.update(chunk as Buffer);
  }
  return hash.digest("hex") === expected;
}
