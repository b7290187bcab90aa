import { existsSync } from "node:fs";
import { readFile, rm } from "node:fs/promises";
import { join, relative } from "node:path";
import type { TopLevelSpec } from "vega-lite";
import * as z from "zod";
import { messageOf, TrainingError } from "../errors.js";
import { syncFolder, writeFileAtomically, type Files } from "../io/atomic.js";
import { toSvg } from "../plots/svg.js";
import { Checkpoints } from "./checkpoints.js";
import { holdsModel, MANIFEST } from "./directory.js";
import { lockFolder, type LockedFolder } from "./folder-lock.js";
import { filesListedIn, finishReplacing, replaceModel } from "./replace-model.js";
import { LOG_FILE, RunLog } from "./run-log.js";
import { readVersioned } from "./stored-file.js";

/** The options of a run that has saved nothing yet, from which it can be started again. */
const PLAN_FILE = "m2t-plan.json";
const PLAN_VERSION = 1;
const PLOT_FILE = "learning-curve.svg";
/** Tells m2t's plot from a user's of the same name. */
const PLOT_MARK = "<!-- m2t learning curve -->\n";

export async function holdsRun(path: string): Promise<boolean> {
  return (await holdsModel(path)) || (await new Checkpoints(path).ownSteps()).length > 0;
}

/** Whether there are checkpoints, and they are not those of a run that is being replaced. */
export function canResume(path: string): boolean {
  return new Checkpoints(path).steps().length > 0 && !existsSync(join(path, PLAN_FILE));
}

/** The folder of one training run of either engine, which no other run may use meanwhile. */
export class RunFolder implements AsyncDisposable {
  readonly path: string;
  readonly checkpoints: Checkpoints;
  readonly log: RunLog;
  readonly #lock: LockedFolder;
  /** There from the writing of this run's plan until the run changes anything else. */
  #undoPlan: (() => Promise<void>) | undefined;

  private constructor(
    lock: LockedFolder,
    private readonly howToGoOn: string | undefined,
  ) {
    this.path = lock.path;
    this.checkpoints = new Checkpoints(lock.path);
    this.log = new RunLog(lock.path);
    this.#lock = lock;
  }

  /** `howToGoOn` is the advice for a run that has begun and finds the disk full. */
  static async open(path: string, howToGoOn?: string): Promise<RunFolder> {
    const lock = await lockFolder(path);
    try {
      await lock.write(() => finishReplacing(path));
      return new RunFolder(lock, howToGoOn);
    } catch (error) {
      await lock[Symbol.asyncDispose]();
      throw error;
    }
  }

  /** Does work that changes the folder. From then on, a run that fails is left to be resumed. */
  write(work: () => Promise<void>): Promise<void> {
    this.#undoPlan = undefined;
    return this.#lock.write(work, this.howToGoOn);
  }

  /** Refuses a folder that a new run with these files may not have, or else notes the run's plan. */
  async begin(
    options: { force?: boolean | undefined },
    names: readonly string[],
    { hasCheckpoints = false } = {},
  ): Promise<void> {
    const file = join(this.path, PLAN_FILE);
    if (!options.force && (await holdsRun(this.path))) {
      const isResumable = this.checkpoints.steps().length > 0 || existsSync(file);
      const advice = isResumable
        ? "a run already; use --resume to go on with it,"
        : "a model already; use";
      throw new TrainingError(
        "RUN_EXISTS",
        `${this.path} holds ${advice} --force to replace it, or another --out`,
      );
    }
    await this.checkReplaceable(names);
    if (hasCheckpoints) await this.#checkRoomForCheckpoints();

    const earlier = await readFile(file).catch(() => undefined);
    const plan = { version: PLAN_VERSION, cwd: process.cwd(), options };
    await this.#lock.write(() => writeFileAtomically(file, `${JSON.stringify(plan, null, 2)}\n`));
    this.#undoPlan = () => (earlier ? writeFileAtomically(file, earlier) : rm(file));
  }

  /** Refuses if a model's files would replace one that m2t did not write. */
  async checkReplaceable(names: readonly string[]): Promise<void> {
    const listed = await filesListedIn(this.path);
    // What a damaged manifest listed cannot be known.
    if (!listed && (await holdsRun(this.path))) return;
    const own = listed ? [MANIFEST, ...listed] : [];
    const taken = [MANIFEST, ...names].find(
      (name) => !own.includes(name) && existsSync(join(this.path, name)),
    );
    if (taken !== undefined) throw this.#notOurs(taken);
  }

  /** Paths in the options are relative to `cwd`. */
  async readPlan<Options>(
    options: z.ZodType<Options>,
  ): Promise<{ cwd: string; options: Options } | undefined> {
    const file = join(this.path, PLAN_FILE);
    if (!existsSync(file)) return undefined;
    return readVersioned(file, PLAN_VERSION, z.object({ cwd: z.string(), options }));
  }

  /** For when the run has saved something to go on from. */
  dropPlan(): Promise<void> {
    return this.write(async () => {
      await rm(join(this.path, PLAN_FILE), { force: true });
      await syncFolder(this.path);
    });
  }

  /** All but its model, which stays usable until a new one replaces it. */
  forgetEarlierRun(): Promise<void> {
    return this.write(async () => {
      await this.checkpoints.keepOnly([]);
      await this.log.remove();
      if (await this.#mayPlot()) await rm(join(this.path, PLOT_FILE), { force: true });
    });
  }

  publish(model: Files): Promise<void> {
    return this.write(() => replaceModel(this.path, model));
  }

  /** Never rejects: a plot is not worth a run. */
  async plot(
    chart: () => TopLevelSpec | Promise<TopLevelSpec>,
    warn: (message: string) => void,
  ): Promise<void> {
    const file = join(this.path, PLOT_FILE);
    try {
      if (!(await this.#mayPlot())) throw new Error(`${file} is not m2t's`);
      const svg = await toSvg({ chart: await chart() });
      await this.write(() => writeFileAtomically(file, `${svg}\n${PLOT_MARK}`));
    } catch (error) {
      warn(`the learning curve was not drawn: ${messageOf(error)}`);
    }
  }

  /** A run that ends before it has changed anything, as on bad input, leaves the folder as it was. */
  async [Symbol.asyncDispose](): Promise<void> {
    if (this.#undoPlan) await this.#lock.write(this.#undoPlan).catch(() => undefined);
    await this.#lock[Symbol.asyncDispose]();
  }

  async #checkRoomForCheckpoints(): Promise<void> {
    const own = await this.checkpoints.ownSteps();
    const other = this.checkpoints.steps().find((step) => !own.includes(step));
    if (other !== undefined)
      throw this.#notOurs(relative(this.path, this.checkpoints.pathOf(other)));
    const hasLog = existsSync(join(this.path, LOG_FILE));
    if (hasLog && own.length === 0 && !(await this.log.isOwn())) throw this.#notOurs(LOG_FILE);
  }

  async #mayPlot(): Promise<boolean> {
    const text = await readFile(join(this.path, PLOT_FILE), "utf8").catch(() => PLOT_MARK);
    return text.includes(PLOT_MARK.trim());
  }

  #notOurs(name: string): TrainingError {
    const reason = `${this.path} holds a ${name} that is not a run's; move it, or use another --out`;
    return new TrainingError("RUN_EXISTS", reason);
  }
}
