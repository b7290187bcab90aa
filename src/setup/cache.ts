import { existsSync } from "node:fs";
import { rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { cacheFolder } from "../io/cache-folder.js";
import { exclusively } from "../io/exclusively.js";
import { inspectLibTorch, type LibTorch } from "./libtorch.js";
import type { Reporter } from "./reporter.js";

/** Somewhere that LibTorch can be fetched from. */
export interface Source {
  /** Of its folder in the cache. */
  name: string;
  description: string;
  fetchInto(folder: string, reporter: Reporter): Promise<void>;
}

// Conda environments cannot be moved, so a folder is filled in place and then marked.
const COMPLETE = ".m2t-complete";

export function isCached({ name }: Source): boolean {
  return existsSync(join(cacheFolder(), name, COMPLETE));
}

/** A source's LibTorch from the cache, where it is fetched to if need be. */
export async function obtain(source: Source, reporter: Reporter): Promise<LibTorch> {
  const folder = join(cacheFolder(), source.name);
  const cached = async (): Promise<LibTorch | undefined> =>
    isCached(source) ? inspectLibTorch(folder).catch(() => undefined) : undefined;
  const fetch = async (): Promise<LibTorch> => {
    reporter.say(`Fetching ${source.description}`);
    await rm(folder, { recursive: true, force: true });
    try {
      await source.fetchInto(folder, reporter);
      const libtorch = await inspectLibTorch(folder);
      await writeFile(join(folder, COMPLETE), "");
      return libtorch;
    } catch (error) {
      await rm(folder, { recursive: true, force: true });
      throw error;
    }
  };
  // Another setup may have fetched it while this one waited for the lock.
  return (
    (await cached()) ??
    exclusively(cacheFolder(), reporter, async () => (await cached()) ?? fetch())
  );
}
