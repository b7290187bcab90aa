export type Row = [key: string, cells: string[]];

const SEARCHES_BEFORE_INDEXING = 300;
const EMPTY = -1;
const TAB = 9;
const NEWLINE = 10;

/**
 * Rows of tab-separated cells, sorted by their first, and searched where they lie in one buffer.
 * Opening a table of a hundred thousand rows therefore costs nothing; one that is much used gets
 * a hash index. A string would lie in V8's heap, which lets garbage reach three times what is in use.
 */
export class Table {
  /** Sorted lines in UTF-8, each ending in a newline. */
  readonly bytes: Buffer;
  #searches = 0;
  #index: Int32Array | undefined;

  constructor(lines: Buffer | string = "") {
    this.bytes = typeof lines === "string" ? Buffer.from(lines) : lines;
  }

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
    const index = (this.#index ??= indexOf(this.bytes));
    const mask = index.length - 1;
    const wanted = Buffer.from(prefix);
    for (let slot = hashOfKey(wanted, 0) & mask; index[slot] !== EMPTY; slot = (slot + 1) & mask) {
      const start = index[slot]!;
      if (this.#hasAt(start, wanted)) return this.#lineAt(start + wanted.length).split("\t");
    }
    return undefined;
  }

  /** The cells of the first row whose key starts with `prefix`. */
  firstStartingWith(prefix: string): string[] | undefined {
    const line = this.#lineAt(this.#placeOf(prefix));
    return line.startsWith(prefix) ? line.split("\t").slice(1) : undefined;
  }

  /** All the rows, or those that start with `prefix`. */
  *rows(prefix = ""): Generator<Row> {
    const { bytes } = this;
    for (let at = this.#placeOf(prefix); ;) {
      const end = bytes.indexOf(NEWLINE, at);
      if (end < 0) return;
      const line = bytes.toString("utf8", at, end);
      if (!line.startsWith(prefix)) return;
      at = end + 1;
      const [key, ...cells] = line.split("\t");
      yield [key!, cells];
    }
  }

  /** Where the first row that is not before `prefix` starts. Rows are in the order of strings. */
  #placeOf(prefix: string): number {
    const { bytes } = this;
    let low = 0;
    let high = bytes.length;
    while (low < high) {
      let start = (low + high) >>> 1;
      while (start > low && bytes[start - 1] !== NEWLINE) start--;
      if (this.#lineAt(start) < prefix) low = endOfLine(bytes, start) + 1;
      else high = start;
    }
    return low;
  }

  #hasAt(start: number, wanted: Buffer): boolean {
    let at = 0;
    while (at < wanted.length && this.bytes[start + at] === wanted[at]) at++;
    return at === wanted.length;
  }

  #lineAt(start: number): string {
    return this.bytes.toString("utf8", start, endOfLine(this.bytes, start));
  }
}

function endOfLine(bytes: Buffer, start: number): number {
  let end = start;
  while (end < bytes.length && bytes[end] !== NEWLINE) end++;
  return end;
}

/** Where each row starts, in slots by the hash of its key. */
function indexOf(bytes: Buffer): Int32Array {
  const starts: number[] = [];
  for (let at = 0; at < bytes.length; at = endOfLine(bytes, at) + 1) starts.push(at);
  const index = new Int32Array(2 ** Math.ceil(Math.log2(2 * starts.length + 1))).fill(EMPTY);
  const mask = index.length - 1;
  for (const start of starts) {
    let slot = hashOfKey(bytes, start) & mask;
    while (index[slot] !== EMPTY) slot = (slot + 1) & mask;
    index[slot] = start;
  }
  return index;
}

function hashOfKey(bytes: Buffer, start: number): number {
  let hash = 0;
  for (let at = start; at < bytes.length && bytes[at] !== TAB; at++) {
    hash = Math.imul(hash ^ bytes[at]!, 0x01000193);
  }
  return hash ^ (hash >>> 15);
}
