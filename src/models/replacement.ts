import { existsSync } from "node:fs";
import { mkdir, readdir, rename, rmdir } from "node:fs/promises";
import { join } from "node:path";
import { removePartials, syncFolder } from "../io/atomic.js";
import { Checkpoints } from "./checkpoints.js";
import { LOG_FILE } from "./run-log.js";

const INCOMING_CHECKPOINTS = ".incoming-checkpoints";

/** Where a run keeps its checkpoints, log and plot for as long as the run that it replaces stays. */
export function replacementIn(path: string): string {
  return join(path, "m2t-replacement");
}

export function holdsReplacement(path: string): boolean {
  return new Checkpoints(replacementIn(path)).steps().length > 0;
}

/** One rename decides: before it the replacement can be resumed, and after it the run in `path`. */
export async function moveReplacementUp(path: string): Promise<void> {
  await rename(new Checkpoints(replacementIn(path)).path, join(path, INCOMING_CHECKPOINTS));
  await syncFolder(path);
  await finishMovingUp(path);
}

/** It can be killed anywhere, and called again. */
export async function finishMovingUp(path: string): Promise<void> {
  const [incoming, replacement] = [join(path, INCOMING_CHECKPOINTS), replacementIn(path)];
  await removePartials(replacement);
  if (!existsSync(incoming)) return;
  if (existsSync(join(replacement, LOG_FILE)))
    await rename(join(replacement, LOG_FILE), join(path, LOG_FILE));
  await rmdir(replacement).catch(() => undefined);
  const checkpoints = new Checkpoints(path).path;
  await mkdir(checkpoints, { recursive: true });
  for (const name of await readdir(incoming))
    await rename(join(incoming, name), join(checkpoints, name));
  await syncFolder(checkpoints);
  await rmdir(incoming);
}
