import { appendFile } from "node:fs/promises";

const HELD_CHARACTERS = 2 ** 18;

/** Adds many short texts to a file in few writes. If there is no text, there is no file. */
export class TextWriter {
  readonly #path: string;
  #held = "";

  constructor(path: string) {
    this.#path = path;
  }

  async write(text: string): Promise<void> {
    this.#held += text;
    if (this.#held.length > HELD_CHARACTERS) await this.flush();
  }

  async flush(): Promise<void> {
    if (this.#held !== "") await appendFile(this.#path, this.#held);
    this.#held = "";
  }
}
