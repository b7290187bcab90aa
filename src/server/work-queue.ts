import { DEFAULT_DECODING } from "../neural/options.js";
import { Refusal } from "./refusal.js";

const BATCH = DEFAULT_DECODING.batchSize;
/** One batch in the addon, and the next being prepared. What is beyond can still be dropped. */
const SEATS = 2 * BATCH;

interface Waiter {
  seats: number;
  start: () => void;
}

/** Bounds the meanings that the server has taken on, and starts their requests in turn. */
export class WorkQueue {
  /** Meanings that are waiting or being realized. */
  size = 0;
  readonly #short = new Lane();
  /** A list of several batches keeps its seats to its end, so it takes none of a short one's. */
  readonly #long = new Lane();

  constructor(readonly capacity: number) {}

  /** Work whose `signal` is aborted before its turn never starts. */
  async run<Result>(
    meanings: number,
    signal: AbortSignal,
    work: () => Promise<Result>,
  ): Promise<Result> {
    if (meanings > this.capacity)
      throw new Refusal(
        "REQUEST_TOO_LARGE",
        `the request has ${meanings} meanings, and the limit is ${this.capacity}`,
      );
    if (this.size + meanings > this.capacity)
      throw new Refusal("QUEUE_FULL", "the server is busy; try again shortly");
    const lane = meanings > BATCH ? this.#long : this.#short;
    this.size += meanings;
    try {
      return await lane.run(Math.min(meanings, BATCH), signal, work);
    } finally {
      this.size -= meanings;
    }
  }
}

/** Seats that are given out in the order of asking. */
class Lane {
  #freeSeats = SEATS;
  readonly #waiting = new Set<Waiter>();

  async run<Result>(
    seats: number,
    signal: AbortSignal,
    work: () => Promise<Result>,
  ): Promise<Result> {
    try {
      await this.#takeSeats(seats, signal);
      return await work().finally(() => (this.#freeSeats += seats));
    } finally {
      this.#startNext();
    }
  }

  #takeSeats(seats: number, signal: AbortSignal): Promise<void> {
    signal.throwIfAborted();
    return new Promise((start, reject) => {
      const waiter = { seats, start };
      signal.addEventListener("abort", () => {
        if (this.#waiting.delete(waiter)) reject(signal.reason as Error);
      });
      this.#waiting.add(waiter);
      this.#startNext();
    });
  }

  #startNext(): void {
    for (const waiter of this.#waiting) {
      if (waiter.seats > this.#freeSeats) return;
      this.#freeSeats -= waiter.seats;
      this.#waiting.delete(waiter);
      waiter.start();
    }
  }
}
