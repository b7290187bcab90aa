import { existsSync } from "node:fs";
import { appendFile, readFile, rm, truncate } from "node:fs/promises";
import { join } from "node:path";
import { writeFileAtomically } from "../io/atomic.js";

export const LOG_FILE = "log.jsonl";
const LOG_VERSION = 1;

/** A run's events, a line of JSON each. */
export class RunLog {
  readonly #path: string;
  #endsInWholeLine = false;

  constructor(run: string) {
    this.#path = join(run, LOG_FILE);
  }

  async isOwn(): Promise<boolean> {
    return /^\{"version":\d+,"time":/.test((await this.#bytes()).toString());
  }

  async append(events: readonly object[]): Promise<void> {
    const text = events
      .map((event) => `${JSON.stringify({ version: LOG_VERSION, time: new Date(), ...event })}\n`)
      .join("");
    // A log is known by its first line, which therefore must not be torn.
    if (!existsSync(this.#path)) return writeFileAtomically(this.#path, text);
    if (!this.#endsInWholeLine) await this.#dropTornLine();
    try {
      await appendFile(this.#path, text, { flush: true });
    } catch (error) {
      await this.#dropTornLine().catch(() => undefined);
      throw error;
    }
  }

  /** Less any line that cannot be read: a run does not depend on its log. */
  async read(): Promise<unknown[]> {
    return (await this.#bytes())
      .toString()
      .split("\n")
      .flatMap((line) => {
        try {
          return [JSON.parse(line) as unknown];
        } catch {
          return [];
        }
      });
  }

  async remove(): Promise<void> {
    if (await this.isOwn()) await rm(this.#path);
  }

  async #dropTornLine(): Promise<void> {
    await truncate(this.#path, (await readFile(this.#path)).lastIndexOf("\n") + 1);
    this.#endsInWholeLine = true;
  }

  #bytes(): Promise<Buffer> {
    return readFile(this.#path).catch(() => Buffer.alloc(0));
  }
}
