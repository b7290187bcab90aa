import { MAX_LINE_LENGTH } from "./line-fault.js";
import type { Line } from "./lines.js";

const MOST_LINES = 200;
const MOST_CHARACTERS = 3 * MAX_LINE_LENGTH;
const MOST_BLANKS_IN_A_ROW = 2;

/** Looks at the start of a file to tell its kind, and then gives all its lines again. */
export class Lookahead {
  /** Of a long run of blank lines, only the first are here. */
  readonly seen: Line[] = [];
  #lastNumber = 0;
  #blanks = 0;
  #characters = 0;

  constructor(private readonly lines: AsyncGenerator<Line>) {}

  get isFull(): boolean {
    return this.seen.length >= MOST_LINES || this.#characters >= MOST_CHARACTERS;
  }

  /** Undefined at the end of the file, and once enough has been seen. */
  async next(): Promise<Line | undefined> {
    while (!this.isFull) {
      const next = await this.lines.next();
      if (next.done) break;
      const line = next.value;
      this.#lastNumber = line.number;
      this.#blanks = line.text.trim() === "" ? this.#blanks + 1 : 0;
      if (this.#blanks > MOST_BLANKS_IN_A_ROW) continue;
      this.#characters += line.text.length;
      this.seen.push(line);
      return line;
    }
    return undefined;
  }

  /** The first answer that `judge` has for one of the lines to come. */
  async find<Answer>(judge: (text: string) => Answer | undefined): Promise<Answer | undefined> {
    for (let line = await this.next(); line; line = await this.next()) {
      const answer = judge(line.text);
      if (answer !== undefined) return answer;
    }
    return undefined;
  }

  async *replay(): AsyncGenerator<Line> {
    try {
      for (const [at, line] of this.seen.entries()) {
        yield line;
        const end = this.seen[at + 1]?.number ?? this.#lastNumber + 1;
        for (let number = line.number + 1; number < end; number++) yield { text: "", number };
      }
      yield* this.lines;
    } finally {
      await this.close();
    }
  }

  async close(): Promise<void> {
    await this.lines.return(undefined);
  }
}
