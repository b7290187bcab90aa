import { setImmediate } from "node:timers/promises";
import type { Hypothesis, NativeModel, SearchOptions } from "../addon.js";
import type { Example } from "../batch.js";

const MOST_NODES_TIMES_BEAM = 40_000;

function nodesInLargest(examples: readonly Example[]): number {
  return Math.max(0, ...examples.map(({ copyTokens }) => copyTokens.length));
}

/** Bounds a batch's memory. On CUDA, each graph takes the room of the largest. */
function fitsInABatch(examples: readonly Example[], beam: number): boolean {
  return examples.length * nodesInLargest(examples) * beam <= MOST_NODES_TIMES_BEAM;
}

/** The items in order, in batches that fit. */
export function* inBatches<Item extends { input: { examples: readonly Example[] } }>(
  items: readonly Item[],
  { beam, batchSize }: { beam: number; batchSize: number },
): Generator<Item[]> {
  for (let first = 0; first < items.length;) {
    const examples = items.slice(first, first + batchSize).map(({ input }) => input.examples[0]!);
    let count = examples.length;
    while (count > 1 && !fitsInABatch(examples.slice(0, count), beam)) count = Math.ceil(count / 2);
    yield items.slice(first, (first += count));
  }
}

interface Request {
  examples: readonly Example[];
  options: SearchOptions;
  batchSize: number;
  signal: AbortSignal | undefined;
  resolve: (found: Hypothesis[][]) => void;
  reject: (error: unknown) => void;
}

/** Searches that wait at the same time with the same options go to the addon as one batch. */
export class SearchQueue {
  #waiting: Request[] = [];
  #isRunning = false;

  constructor(private readonly model: Pick<NativeModel, "search">) {}

  search(
    examples: readonly Example[],
    options: SearchOptions,
    batchSize: number,
    signal?: AbortSignal,
  ): Promise<Hypothesis[][]> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ examples, options, batchSize, signal, resolve, reject });
      if (!this.#isRunning) void this.#run();
    });
  }

  async #run(): Promise<void> {
    this.#isRunning = true;
    while (this.#waiting.length > 0) {
      // Callers that the last batch has woken get to ask again first.
      await setImmediate();
      this.#waiting = dropAborted(this.#waiting);
      if (this.#waiting.length === 0) break;
      let batch = this.#takeBatch();
      while (batch.length > 0) batch = await this.#searchTogether(batch);
    }
    this.#isRunning = false;
  }

  /**
   * A batch lasts as long as its largest graph. It is stopped when those that are still wanted are
   * much smaller, and then gives their requests back.
   */
  async #searchTogether(batch: readonly Request[]): Promise<Request[]> {
    const all = batch.flatMap(({ examples }) => examples);
    const controller = new AbortController();
    const reconsider = (): void => {
      const wanted = batch.flatMap(({ examples, signal }) => (signal?.aborted ? [] : examples));
      if (2 * nodesInLargest(wanted) < nodesInLargest(all)) controller.abort();
    };
    for (const { signal } of batch) signal?.addEventListener("abort", reconsider);
    try {
      const found = await this.model.search(all, batch[0]!.options, controller.signal);
      for (const { examples, resolve } of batch) resolve(found.splice(0, examples.length));
    } catch (error) {
      if (controller.signal.aborted) return dropAborted(batch);
      for (const { reject } of batch) reject(error);
    } finally {
      for (const { signal } of batch) signal?.removeEventListener("abort", reconsider);
    }
    return [];
  }

  /** The oldest request, and as many like it as fit. */
  #takeBatch(): Request[] {
    const { options, batchSize } = this.#waiting[0]!;
    const kind = JSON.stringify(options);
    const batch: Request[] = [];
    const examples: Example[] = [];
    for (let at = 0; at < this.#waiting.length; at++) {
      const request = this.#waiting[at]!;
      if (JSON.stringify(request.options) !== kind) continue;
      examples.push(...request.examples);
      const fits =
        examples.length <= Math.min(batchSize, request.batchSize) &&
        fitsInABatch(examples, options.beam);
      if (batch.length > 0 && !fits) break;
      batch.push(...this.#waiting.splice(at--, 1));
    }
    return batch;
  }
}

/** Rejects the requests that have been aborted, and gives the others. */
function dropAborted(requests: readonly Request[]): Request[] {
  for (const { signal, reject } of requests) if (signal?.aborted) reject(signal.reason);
  return requests.filter(({ signal }) => !signal?.aborted);
}
