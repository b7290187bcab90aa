/** Remembers results by their keys. It starts afresh when it is full, which bounds its memory. */
export class Memo<Result> {
  readonly #known = new Map<string, Result>();

  constructor(private readonly capacity = Infinity) {}

  get(key: string, compute: (key: string) => Result): Result {
    if (this.#known.size > this.capacity) this.#known.clear();
    if (!this.#known.has(key)) this.#known.set(key, compute(key));
    return this.#known.get(key)!;
  }
}
