import { randomUUID } from "node:crypto";
import { rename, rm, writeFile } from "node:fs/promises";

/** Readers, and a crash, see either the old file or the whole new one. */
export async function writeFileAtomically(path: string, data: Uint8Array | string): Promise<void> {
  const partial = `${path}.${randomUUID()}.partial`;
  try {
    await writeFile(partial, data, { flush: true });
    await rename(partial, path);
  } finally {
    await rm(partial, { force: true });
  }
}
