export type Row = [key: string, cells: string[]];

/**
 * Rows of tab-separated cells, sorted by their first, and searched where they lie in one string.
 * Opening a table of a hundred thousand rows therefore costs nothing.
 */
export class Table {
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
    return this.firstStartingWith(`${key}\t`);
  }

  /** The cells of the first row whose key starts with `prefix`. */
  firstStartingWith(prefix: string): string[] | undefined {
    const { text } = this;
    let low = 0;
    let high = text.length;
    while (low < high) {
      const start = text.lastIndexOf("\n", ((low + high) >>> 1) - 1) + 1;
      const end = text.indexOf("\n", start);
      if (text.slice(start, end) < prefix) low = end < 0 ? high : end + 1;
      else high = start;
    }
    if (!text.startsWith(prefix, low)) return undefined;
    return text.slice(low, text.indexOf("\n", low)).split("\t").slice(1);
  }

  *rows(): Generator<Row> {
    for (const line of this.text.split("\n").slice(0, -1)) {
      const [key, ...cells] = line.split("\t");
      yield [key!, cells];
    }
  }
}
