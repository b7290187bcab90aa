import { createRequire } from "node:module";
import type * as Progress from "cli-progress";
import { printNote } from "./output.js";

const LOG_EVERY_MILLISECONDS = 15_000;

/** A bar on a terminal, and a line now and then in a log. */
export class ProgressBar {
  #bar: Progress.SingleBar | undefined;
  #lastLine = -Infinity;

  show(done: number, total: number, status: string): void {
    if (!process.stderr.isTTY) {
      if (performance.now() - this.#lastLine < LOG_EVERY_MILLISECONDS) return;
      this.#lastLine = performance.now();
      printNote(`${Math.floor((100 * done) / total)}% ${status}`);
      return;
    }
    if (!this.#bar) {
      // Loaded here, so that commands without a bar start sooner.
      const { Presets, SingleBar } = createRequire(import.meta.url)(
        "cli-progress",
      ) as typeof Progress;
      const format = "{bar} {percentage}% {status}";
      this.#bar = new SingleBar(
        { format, barsize: 16, clearOnComplete: true, linewrap: true },
        Presets.shades_classic,
      );
      this.#bar.start(total, done, { status });
    }
    this.#bar.setTotal(total);
    this.#bar.update(done, { status });
  }

  /** Takes the bar away until there is more to show. */
  clear(): void {
    this.#bar?.stop();
    this.#bar = undefined;
  }

  note(message: string): void {
    this.clear();
    printNote(message);
  }
}
