export type Row = [key: string, cells: string[]];

const SEARCHES_BEFORE_INDEXING = 300;
const EMPTY = -1;
const TAB = 9;

/**
 * Rows of tab-separated cells, sorted by their first, and searched where they lie in one string.
 * Opening a table of a hundred thousand rows therefore costs nothing; one that is much used gets
 * a hash index.
 */
export class Table {
  #searches = 0;
  #index: Int32Array | undefined;

  /** `text` is sorted lines, each ending in a newline. */
  constructor(readonly text = "") {}

  static from(rows: Iterable<Row>): Table {
    return new Table(
      Array.from(rows, ([key, cells]) => `${key}\t${cells.join("\t")}\n`)
        .sort()
        .join(""),
    );
  }

  get(key: string): string[] | undefined {
    const prefix = `${key}\t`;
    if (++this.#searches < SEARCHES_BEFORE_INDEXING) return this.firstStartingWith(prefix);
    const index = (this.#index ??= indexOf(this.text));
    const mask = index.length - 1;
    for (let slot = hashOfKey(prefix, 0) & mask; index[slot] !== EMPTY; slot = (slot + 1) & mask) {
      if (this.text.startsWith(prefix, index[slot])) return this.#cellsAt(index[slot]!);
    }
    return undefined;
  }

  /** The cells of the first row whose key starts with `prefix`. */
  firstStartingWith(prefix: string): string[] | undefined {
    const start = this.#placeOf(prefix);
    return this.text.startsWith(prefix, start) ? this.#cellsAt(start) : undefined;
  }

  /** Where the first row that is not before `prefix` starts. */
  #placeOf(prefix: string): number {
    const { text } = this;
    let low = 0;
    let high = text.length;
    while (low < high) {
      const start = text.lastIndexOf("\n", ((low + high) >>> 1) - 1) + 1;
      const end = text.indexOf("\n", start);
      if (text.slice(start, end) < prefix) low = end < 0 ? high : end + 1;
      else high = start;
    }
    return low;
  }

  #cellsAt(start: number): string[] {
    const { text } = this;
    return text.slice(text.indexOf("\t", start) + 1, text.indexOf("\n", start)).split("\t");
  }

  /** All the rows, or those that start with `prefix`. */
  *rows(prefix = ""): Generator<Row> {
    const { text } = this;
    for (let at = this.#placeOf(prefix); at < text.length && text.startsWith(prefix, at);) {
      const end = text.indexOf("\n", at);
      if (end < 0) return;
      const line = text.slice(at, end);
      at = end + 1;
      const [key, ...cells] = line.split("\t");
      yield [key!, cells];
    }
  }
}

/** Where each row starts, in slots by the hash of its key. */
function indexOf(text: string): Int32Array {
  const starts: number[] = [];
  for (let at = 0; at < text.length; at = text.indexOf("\n", at) + 1 || text.length)
    starts.push(at);
  const index = new Int32Array(2 ** Math.ceil(Math.log2(2 * starts.length + 1))).fill(EMPTY);
  const mask = index.length - 1;
  for (const start of starts) {
    let slot = hashOfKey(text, start) & mask;
    while (index[slot] !== EMPTY) slot = (slot + 1) & mask;
    index[slot] = start;
  }
  return index;
}

function hashOfKey(text: string, start: number): number {
  let hash = 0;
  for (let at = start; at < text.length && text.charCodeAt(at) !== TAB; at++) {
    hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  }
  return hash ^ (hash >>> 15);
}
