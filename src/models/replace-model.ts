import { existsSync } from "node:fs";
import { readdir, readFile, rename, rm, rmdir } from "node:fs/promises";
import { basename, join } from "node:path";
import * as z from "zod";
import { syncFolder, writeFolderAtomically, type Files } from "../io/atomic.js";
import { INCOMING, MANIFEST } from "./directory.js";
import { parseJson } from "./stored-file.js";

const listingSchema = z.object({
  format: z.literal("m2t-model"),
  files: z.record(z.string(), z.unknown()),
});

/**
 * Puts a model into a folder that may hold other things, and so cannot be swapped whole. One rename
 * decides: before it readers find the old model, and after it the new one, wherever its files are.
 */
export async function replaceModel(path: string, files: Files): Promise<void> {
  await writeFolderAtomically(join(path, INCOMING), files);
  await finishReplacing(path);
}

/** Moves an incoming model into place. It can be killed anywhere, and called again. */
export async function finishReplacing(path: string): Promise<void> {
  const incoming = join(path, INCOMING);
  if (!existsSync(incoming)) return;
  const wanted = await filesListedIn(incoming);
  if (wanted) {
    for (const name of (await filesListedIn(path)) ?? [])
      if (!wanted.includes(name)) await rm(join(path, name), { force: true });
    for (const name of await readdir(incoming))
      if (name !== MANIFEST) await rename(join(incoming, name), join(path, name));
    await syncFolder(path);
    await rename(join(incoming, MANIFEST), join(path, MANIFEST));
    await syncFolder(path);
  }
  await rmdir(incoming);
}

/** The paths of the model in a folder, with its manifest; none if the folder holds no model. */
export async function filesOfModel(path: string | undefined): Promise<string[]> {
  if (path === undefined) return [];
  const listed = await filesListedIn(path);
  return listed ? [MANIFEST, ...listed].map((name) => join(path, name)) : [];
}

/** The files that the manifest in a folder names, if there is one that can be read that far. */
export async function filesListedIn(path: string): Promise<string[] | undefined> {
  try {
    const { files } = listingSchema.parse(parseJson(await readFile(join(path, MANIFEST))));
    return Object.keys(files).filter((name) => name === basename(name));
  } catch {
    return undefined;
  }
}
