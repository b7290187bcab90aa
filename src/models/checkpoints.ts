import { existsSync, readdirSync, statSync } from "node:fs";
import { mkdtemp, readdir, rename, rm, rmdir } from "node:fs/promises";
import { join } from "node:path";
import { partialPath, removePartials, writeFolderAtomically, type Files } from "../io/atomic.js";
import { holdsModel, MANIFEST } from "./directory.js";
import { filesListedIn } from "./replace-model.js";

const CHECKPOINT = /^step-(0|[1-9]\d*)$/;

/** A run's checkpoints, each a folder that is there whole or not at all. */
export class Checkpoints {
  readonly path: string;

  constructor(run: string) {
    this.path = join(run, "checkpoints");
  }

  pathOf(step: number): string {
    return join(this.path, `step-${step}`);
  }

  steps(): number[] {
    const isFolder = existsSync(this.path) && statSync(this.path).isDirectory();
    return (isFolder ? readdirSync(this.path) : [])
      .flatMap((name) => CHECKPOINT.exec(name)?.[1] ?? [])
      .map(Number)
      .sort((a, b) => a - b);
  }

  /** Other programs name their checkpoints in the same way. */
  async ownSteps(): Promise<number[]> {
    const steps = this.steps();
    const isOwn = await Promise.all(steps.map((step) => holdsModel(this.pathOf(step))));
    return steps.filter((_, at) => isOwn[at]);
  }

  add(step: number, files: Files, whenWritten: () => Promise<void>): Promise<void> {
    return writeFolderAtomically(this.pathOf(step), files, whenWritten);
  }

  async keepOnly(kept: readonly number[]): Promise<void> {
    await removePartials(this.path);
    for (const step of await this.ownSteps()) if (!kept.includes(step)) await this.#remove(step);
    if (kept.length === 0) await rmdir(this.path).catch(() => undefined);
  }

  async #remove(step: number): Promise<void> {
    const path = this.pathOf(step);
    const listed = await filesListedIn(path);
    const others = (await readdir(path)).filter(
      (name) => listed && name !== MANIFEST && !listed.includes(name),
    );
    if (others.length > 0) {
      const refuge = await mkdtemp(`${path}-other-files-`);
      for (const name of others) await rename(join(path, name), join(refuge, name));
    }
    // Renamed first, so that a crash leaves no half of a checkpoint.
    const partial = partialPath(path);
    await rename(path, partial);
    await rm(partial, { recursive: true });
  }
}
