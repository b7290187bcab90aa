import { createHash } from "node:crypto";
import { createWriteStream } from "node:fs";
import { mkdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import extract from "extract-zip";
import { messageOf } from "../errors.js";
import type { Source } from "./cache.js";
import type { Flavor } from "./libtorch.js";
import type { Reporter } from "./reporter.js";

export interface Archive {
  url: string;
  sha256: string;
}

const VERSION = "2.13.0";
const ORIGIN = "https://download.pytorch.org/libtorch";
const TIMEOUTS = { connect: 5000, stall: 60_000 };

const ARCHIVES: Record<string, [path: string, sha256: string]> = {
  "linux-x64-cpu": [
    `cpu/libtorch-shared-with-deps-${VERSION}%2Bcpu.zip`,
    "edbf4cbed78433d803e90a65f1752e57783d164bce66c95c0872b2ab8f5c159e",
  ],
  "linux-x64-cuda": [
    `cu130/libtorch-shared-with-deps-${VERSION}%2Bcu130.zip`,
    "945c5a3d946a28b387ad9dc9fddda7ba03e35fae1375b84ebff15df789436f82",
  ],
  "darwin-arm64-cpu": [
    `cpu/libtorch-macos-arm64-${VERSION}.zip`,
    "1e10c6c4dc2764150c9fb2ad28e1889191302734e7f939108e5d2f22f21a06f8",
  ],
  "win32-x64-cpu": [
    `cpu/libtorch-win-shared-with-deps-${VERSION}%2Bcpu.zip`,
    "e1cd3950adc30c54c364eaaf44c2b0caf1eafee29a6e811c805e6fe1ce912759",
  ],
};

/** PyTorch's own archive, if it has one for this platform. */
export function officialSources(flavor: Flavor): Source[] {
  const [path, sha256] = ARCHIVES[`${process.platform}-${process.arch}-${flavor}`] ?? [];
  if (path === undefined || sha256 === undefined) return [];
  const url = `${(process.env.M2T_LIBTORCH_MIRROR ?? ORIGIN).replace(/\/$/, "")}/${path}`;
  return [archiveSource(`libtorch-${VERSION}-${flavor}`, { url, sha256 })];
}

export function archiveSource(name: string, archive: Archive): Source {
  return {
    name,
    description: archive.url,
    async fetchInto(folder, reporter): Promise<void> {
      await mkdir(folder, { recursive: true });
      const file = join(folder, "archive.zip");
      await download(archive, file, reporter);
      reporter.say("Unpacking");
      await extract(file, { dir: folder });
      await rm(file);
    },
  };
}

export async function download(
  { url, sha256 }: Archive,
  file: string,
  reporter: Reporter,
  timeouts = TIMEOUTS,
): Promise<void> {
  const controller = new AbortController();
  const giveUpAfter = (milliseconds: number): NodeJS.Timeout =>
    setTimeout(() => {
      controller.abort(new Error(`no answer for ${milliseconds / 1000} s`));
    }, milliseconds);
  const hash = createHash("sha256");
  let timer = giveUpAfter(timeouts.connect);
  try {
    const { ok, status, body, headers } = await fetch(url, { signal: controller.signal });
    if (!ok || !body) throw new Error(`the server answered ${status}`);
    clearTimeout(timer);
    timer = giveUpAfter(timeouts.stall);
    const total = Number(headers.get("content-length"));
    await pipeline(async function* (): AsyncGenerator<Uint8Array> {
      let bytes = 0;
      for await (const chunk of body as AsyncIterable<Uint8Array>) {
        timer.refresh();
        hash.update(chunk);
        bytes += chunk.length;
        reporter.downloading(bytes, Math.max(bytes, total));
        yield chunk;
      }
    }, createWriteStream(file));
  } catch (error) {
    // fetch says only "fetch failed", and keeps the reason in the cause.
    throw new Error(messageOf((error as Error).cause ?? error), { cause: error });
  } finally {
    clearTimeout(timer);
  }
  if (hash.digest("hex") !== sha256)
    throw new Error("the download does not have the pinned checksum");
}
