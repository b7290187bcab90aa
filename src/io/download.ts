import { createHash } from "node:crypto";
import { createReadStream, existsSync } from "node:fs";
import { mkdir, open, rename, stat } from "node:fs/promises";
import { dirname } from "node:path";
import type { ConnectionOptions } from "./connection.js";

export interface DownloadOptions extends ConnectionOptions {
  /** `total` is undefined if the server does not say. */
  onProgress?: (bytes: number, total: number | undefined) => void;
}

export type Checksum = `${"md5" | "sha256"}:${string}`;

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
  const kept = await stat(partial).catch(() => undefined);
  // Imported late, since undici would slow the start of every command.
  const { Connection } = await import("./connection.js");
  await using connection = new Connection(options);
  const { from, total, body } = await connection.get(url, kept);
  {
    await using output = await open(partial, from > 0 ? "a" : "w");
    let bytes = from;
    for await (const chunk of body) {
      await output.appendFile(chunk);
      options.onProgress?.((bytes += chunk.length), total);
    }
    await output.sync();
  }
  await rename(partial, file);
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
