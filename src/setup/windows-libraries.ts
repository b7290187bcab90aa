// Elsewhere an addon knows where its libraries are. Windows looks beside it, and on the PATH.
import { copyFile, link, readdir, rm } from "node:fs/promises";
import { delimiter, join } from "node:path";

const FOLDERS = ["lib", "bin"];

/** For a child process. The PATH is of no use in this one: a worker can change only its own copy. */
export function loaderEnvironment(libtorchRoot: string): Record<string, string> {
  if (process.platform !== "win32") return {};
  const folders = FOLDERS.map((name) => join(libtorchRoot, name));
  return { PATH: [...folders, process.env.PATH].join(delimiter) };
}

/** Gives a folder the DLLs of this LibTorch, and of no other. */
export async function placeLibraries(libtorchRoot: string, folder: string): Promise<void> {
  if (process.platform !== "win32") return;
  for (const name of await librariesIn(folder)) await rm(join(folder, name));
  const sources = new Map<string, string>();
  for (const from of FOLDERS.map((name) => join(libtorchRoot, name)))
    for (const name of await librariesIn(from)) sources.set(name, join(from, name));
  for (const [name, source] of sources) {
    // A link takes no room, but cannot lead to another drive.
    await link(source, join(folder, name)).catch(() => copyFile(source, join(folder, name)));
  }
}

async function librariesIn(folder: string): Promise<string[]> {
  return (await readdir(folder).catch(() => [])).filter((name) => /\.dll$/i.test(name));
}
