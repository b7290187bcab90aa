import { createHash } from "node:crypto";
import { createReadStream, existsSync } from "node:fs";
import { mkdir, open, rename, rm, stat, truncate, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import * as z from "zod";
import { DataError } from "../errors.js";
import { Connection, type ConnectionOptions } from "./connection.js";
import { readJsonIfSound } from "./json-file.js";

export interface DownloadOptions extends ConnectionOptions {
  /** `total` is undefined if the server does not say. */
  onProgress?: (bytes: number, total: number | undefined) => void;
}

export type Checksum = `${"md5" | "sha256"}:${string}`;

/** What a partial file is the start of. */
const originSchema = z.object({
  version: z.literal(1),
  url: z.string(),
  validator: z.string().optional(),
  total: z.number().optional(),
});
type Origin = z.infer<typeof originSchema>;

/**
 * Fetches `url` unless `file` exists, which it does only once it is whole. What a broken transfer
 * brought is kept beside it, and built on: at once while each try gets further, or by the next call.
 */
export async function download(
  url: string,
  file: string,
  options: DownloadOptions = {},
): Promise<void> {
  if (existsSync(file)) return;
  await mkdir(dirname(file), { recursive: true });
  const partial = `${file}.partial`;
  for (let furthest = await sizeOf(partial); ;) {
    try {
      await transfer(url, partial, options);
      break;
    } catch (error) {
      const size = await sizeOf(partial);
      if (!(error instanceof DataError) || size <= furthest) throw error;
      furthest = size;
    }
  }
  await rename(partial, file);
  await rm(`${partial}.json`, { force: true });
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

async function transfer(url: string, partial: string, options: DownloadOptions): Promise<void> {
  const earlier = await readJsonIfSound(`${partial}.json`, originSchema);
  const size = earlier?.url === url ? await sizeOf(partial) : 0;
  // The last byte is asked for again, so that the range is never past the end of a whole file.
  const from = size > 1 ? size - 1 : 0;
  using connection = new Connection(options);
  const response = await connection.request(url, {
    // Ranges and lengths count the bytes as they are sent.
    "accept-encoding": "identity",
    ...(from > 0 && { range: `bytes=${from}-` }),
    ...(from > 0 && earlier?.validator !== undefined && { "if-range": earlier.validator }),
  });
  const { status, statusText, headers } = response;
  const origin = originOf(url, headers);
  const resumes =
    status === 206 &&
    headers.get("content-range")?.startsWith(`bytes ${from}-`) &&
    origin.validator === earlier?.validator &&
    origin.total === earlier?.total;
  if (from > 0 && !resumes && (status === 206 || status === 416)) {
    // The file has changed, on a server that does not heed If-Range.
    await rm(partial);
    connection[Symbol.dispose]();
    await transfer(url, partial, options);
    return;
  }
  if (status !== 200 && !resumes)
    throw new DataError("DOWNLOAD_FAILED", `the server answered ${status} ${statusText}`.trim());

  let bytes = resumes ? from : 0;
  await using file = await open(partial, resumes ? "a" : "w");
  if (resumes) await truncate(partial, from);
  await writeFile(`${partial}.json`, JSON.stringify(origin));
  for await (const chunk of connection.read(response)) {
    await file.appendFile(chunk);
    bytes += chunk.length;
    options.onProgress?.(bytes, origin.total);
  }
  if (origin.total !== undefined && bytes !== origin.total)
    throw new DataError("DOWNLOAD_FAILED", `it ended after ${bytes} of ${origin.total} bytes`);
  await file.sync();
}

function originOf(url: string, headers: Headers): Origin {
  const tag = headers.get("etag");
  // If-Range takes no weak tag.
  const validator = tag?.startsWith('"') ? tag : (headers.get("last-modified") ?? undefined);
  const length = headers.get("content-range")?.split("/")[1] ?? headers.get("content-length");
  const isPlain = (headers.get("content-encoding") ?? "identity") === "identity";
  const total = isPlain && /^\d+$/.test(length ?? "") ? Number(length) : undefined;
  return { version: 1, url, validator, total };
}

async function sizeOf(file: string): Promise<number> {
  return (await stat(file).catch(() => undefined))?.size ?? 0;
}
