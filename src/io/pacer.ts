import { setImmediate } from "node:timers/promises";

const SLICE_MILLISECONDS = 4;

/** Lets a long loop share the event loop, and be aborted: `if (pacer.due) await pacer.pause()`. */
export class Pacer {
  readonly #signal: AbortSignal | undefined;
  #deadline = performance.now() + SLICE_MILLISECONDS;

  constructor(signal?: AbortSignal) {
    this.#signal = signal;
  }

  get due(): boolean {
    return performance.now() > this.#deadline;
  }

  async pause(): Promise<void> {
    await setImmediate();
    this.#signal?.throwIfAborted();
    this.#deadline = performance.now() + SLICE_MILLISECONDS;
  }

  async forEach<Item>(items: Iterable<Item>, visit: (item: Item) => void): Promise<void> {
    for (const item of items) {
      visit(item);
      if (this.due) await this.pause();
    }
  }

  async map<Item, Result>(
    items: Iterable<Item>,
    convert: (item: Item) => Result,
  ): Promise<Result[]> {
    const results: Result[] = [];
    await this.forEach(items, (item) => results.push(convert(item)));
    return results;
  }
}
