import { DataError, messageOf } from "../errors.js";

export interface ConnectionOptions {
  signal?: AbortSignal | undefined;
  /** In milliseconds: for the answer to begin, and for each piece of it. */
  timeouts?: { connect: number; stall: number };
}

const TIMEOUTS = { connect: 30_000, stall: 60_000 };

/** One request, which is given up when the server falls silent. */
export class Connection implements Disposable {
  readonly #controller = new AbortController();
  readonly #signal: AbortSignal | undefined;
  readonly #timeouts: typeof TIMEOUTS;
  readonly #abort = (): void => {
    this.#controller.abort();
  };
  #timer: NodeJS.Timeout | undefined;

  constructor({ signal, timeouts = TIMEOUTS }: ConnectionOptions) {
    signal?.throwIfAborted();
    signal?.addEventListener("abort", this.#abort);
    this.#signal = signal;
    this.#timeouts = timeouts;
  }

  request(url: string, headers: Record<string, string>): Promise<Response> {
    this.#giveUpAfter(this.#timeouts.connect);
    return fetch(url, { headers, signal: this.#controller.signal }).catch((error: unknown) =>
      this.#fail(error),
    );
  }

  async *read({ body }: Response): AsyncGenerator<Uint8Array> {
    this.#giveUpAfter(this.#timeouts.stall);
    try {
      for await (const chunk of body as AsyncIterable<Uint8Array>) {
        this.#timer?.refresh();
        yield chunk;
      }
    } catch (error) {
      this.#fail(error);
    }
  }

  [Symbol.dispose](): void {
    clearTimeout(this.#timer);
    this.#signal?.removeEventListener("abort", this.#abort);
    this.#abort();
  }

  #giveUpAfter(milliseconds: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#controller.abort(new Error(`no answer for ${milliseconds / 1000} s`));
    }, milliseconds);
  }

  #fail(error: unknown): never {
    this.#signal?.throwIfAborted();
    // fetch says only "fetch failed". The reason is its cause, or the first of those, for several addresses.
    const cause = (error as Error).cause ?? error;
    const reason = messageOf(cause instanceof AggregateError ? cause.errors[0] : cause);
    throw new DataError("DOWNLOAD_FAILED", reason, { cause: error });
  }
}
