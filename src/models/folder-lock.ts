import { mkdir, readdir, rmdir } from "node:fs/promises";
import { join } from "node:path";
import { lock } from "proper-lockfile";
import { codeOf, messageOf, TrainingError } from "../errors.js";

/** A killed run's lock is taken over after this long; a new run waits a little longer for it. */
const STALE_MILLISECONDS = 5000;

export interface LockedFolder extends AsyncDisposable {
  readonly path: string;
}

/** Makes a training run's folder and keeps other runs out. A new one that stays empty is removed. */
export function lockFolder(path: string): Promise<LockedFolder> {
  return writing(path, async () => {
    const isNew = (await mkdir(path, { recursive: true })) !== undefined;
    const unlock = await lock(path, {
      lockfilePath: join(path, ".lock"),
      stale: STALE_MILLISECONDS,
      retries: { retries: 14, factor: 1, minTimeout: 500 },
      // A laptop that has slept finds its own lock stale. That is no reason to lose the run.
      onCompromised: () => undefined,
    });
    return {
      path,
      async [Symbol.asyncDispose]() {
        await unlock().catch(() => undefined);
        if (isNew && (await readdir(path)).length === 0) await rmdir(path);
      },
    };
  });
}

/** Any failure of the work is a {@link TrainingError} that names the folder. */
export async function writing<Result>(path: string, work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (cause) {
    if (codeOf(cause) === "ELOCKED")
      throw new TrainingError("RUN_LOCKED", `another training is using ${path}`);
    throw new TrainingError("RUN_UNWRITABLE", `cannot write to ${path}: ${messageOf(cause)}`, {
      cause,
    });
  }
}
