interface Part {
  chunk: string;
  /** Whether a piece of the line ends with it. */
  endsPiece: boolean;
}

/**
 * `JSON.stringify` writes any number of records on one line. If a text starts with an array of
 * objects, this cuts that line around each of them, so that limits hold for a record as elsewhere.
 */
export async function* cutArrayLine(chunks: AsyncIterable<string>): AsyncGenerator<Part> {
  const scanner = new Scanner();
  for await (const chunk of chunks) {
    let start = 0;
    for (let at = 0; at < chunk.length && !scanner.isDone; at++) {
      if (!scanner.cutsBefore(chunk[at]!)) continue;
      yield { chunk: chunk.slice(start, at), endsPiece: true };
      start = at;
    }
    yield { chunk: chunk.slice(start), endsPiece: false };
  }
}

class Scanner {
  isDone = false;
  #depth = 0;
  #hasRecord = false;
  #isAfterComma = false;
  #isInString = false;
  #isEscaped = false;

  cutsBefore(character: string): boolean {
    if (this.#depth > 0 && (character === "\n" || character === "\r")) this.isDone = true;
    else if (this.#isEscaped) this.#isEscaped = false;
    else if (this.#isInString) {
      this.#isEscaped = character === "\\";
      this.#isInString = character !== '"';
    } else if (character.trim() !== "") return this.#take(character);
    return false;
  }

  #take(character: string): boolean {
    const isFirst = this.#depth === 1 && !this.#hasRecord;
    if ((this.#depth === 0 && character !== "[") || (isFirst && character !== "{")) {
      this.isDone = true;
      return false;
    }
    const startsRecord = isFirst || this.#isAfterComma;
    this.#hasRecord ||= isFirst;
    this.#isAfterComma = this.#depth === 1 && character === ",";
    this.#isInString = character === '"';
    if (character === "[" || character === "{") this.#depth++;
    else if (character === "]" || character === "}") this.isDone = --this.#depth === 0;
    return startsRecord || this.isDone;
  }
}
