import { rm } from "node:fs/promises";
import { join } from "node:path";
import { download, hasChecksum } from "../io/download.js";
import { unzip } from "../io/zip.js";
import type { Source } from "./cache.js";
import type { Flavor } from "./libtorch.js";

export interface Archive {
  url: string;
  sha256: string;
}

const VERSION = "2.13.0";
const ORIGIN = "https://download.pytorch.org/libtorch";
/** There are other sources, so an unreachable host is soon given up. */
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

export function archiveSource(name: string, { url, sha256 }: Archive): Source {
  return {
    name,
    description: url,
    async fetchInto(folder, reporter): Promise<void> {
      const file = join(folder, "archive.zip");
      await download(url, file, {
        timeouts: TIMEOUTS,
        onProgress: (bytes, total = bytes) => {
          reporter.downloading(bytes, total);
        },
      });
      if (!(await hasChecksum(file, `sha256:${sha256}`)))
        throw new Error("the download does not have the pinned checksum");
      reporter.say("Unpacking");
      await unzip(file, folder);
      await rm(file);
    },
  };
}
