/** Holds the words that keep coming. A stream of new names must not make a server grow. */
const USUAL_CAPACITY = 10_000;

/** Remembers results by their keys. It starts afresh when it is full, which bounds its memory. */
export class Memo<Result> {
  readonly #known = new Map<string, Result>();

  constructor(private readonly capacity = USUAL_CAPACITY) {}

  get(key: string, compute: (key: string) => Result): Result {
    const known = this.#known.get(key);
    if (known !== undefined || this.#known.has(key)) return known as Result;
    const result = compute(key);
    if (this.#known.size >= this.capacity) this.clear();
    this.#known.set(key, result);
    return result;
  }

  clear(): void {
    this.#known.clear();
  }
}
