import { rm } from "node:fs/promises";
import { release } from "node:os";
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
/** The release of Darwin in macOS 14, which the archive was built for. */
const OLDEST_DARWIN = 23;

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
      if (process.platform === "darwin" && parseInt(release()) < OLDEST_DARWIN)
        throw new Error("PyTorch's archive needs macOS 14; conda-forge has builds for older ones");
      // Beside the folder, which is removed after a failure: the next setup goes on with the download.
      const file = `${folder}.zip`;
      await download(url, file, {
        onProgress: (bytes, total = bytes) => {
          reporter.downloading(bytes, total);
        },
      });
      try {
        if (!(await hasChecksum(file, `sha256:${sha256}`)))
          throw new Error("the download does not have the pinned checksum");
        reporter.say("Unpacking");
        await unzip(file, folder);
      } finally {
        await rm(file);
      }
    },
  };
}
