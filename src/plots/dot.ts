export type Attributes = Record<string, string | number | boolean>;

/** Markup for Graphviz, as opposed to text. Only this module makes it, so text is always escaped. */
export interface Label {
  readonly markup: string;
}

export interface Cell {
  text: string;
  fill?: string;
  color?: string;
  align?: "left" | "right";
}

export const INK = "#1f2430";
export const FAINT_INK = "#5b6272";

/** Of `size`. Graphviz needs seconds for this, and minutes for a few times as much. */
export const MOST_LAID_OUT = 1000;

const LONGEST_TEXT = 60;
const NOTE_WIDTH = 30;
const FONT = { fontname: "Helvetica", fontcolor: INK };
const DEFAULTS: Record<string, Attributes> = {
  graph: { ...FONT, fontsize: 13, pad: 0.15, nodesep: 0.3, ranksep: 0.35, labelloc: "t" },
  node: {
    ...FONT,
    fontsize: 13,
    shape: "box",
    style: "rounded,filled",
    height: 0.36,
    width: 0.4,
    margin: "0.12,0.06",
  },
  edge: { ...FONT, fontcolor: FAINT_INK, fontsize: 11, color: "#8b92a3", arrowsize: 0.65 },
};

/** A line of text, with smaller notes under it. */
export function label(text: string, notes: readonly string[] = []): Label {
  const small = (line: string): string =>
    `<font point-size="10" color="${FAINT_INK}">${escape(line)}</font>`;
  const rows = [escape(text), ...wrap(notes).map(small)].map((row) => `<tr><td>${row}</td></tr>`);
  return { markup: `<table border="0" cellspacing="0" cellpadding="1">${rows.join("")}</table>` };
}

export function table(rows: readonly (readonly Cell[])[]): Label {
  const cell = ({ text, fill, color = INK, align }: Cell): string =>
    `<td${fill ? ` bgcolor="${fill}" width="36"` : ""}${align ? ` align="${align}"` : ""}><font color="${color}">${escape(text)}</font></td>`;
  const body = rows.map((row) => `\n    <tr>${row.map(cell).join("")}</tr>`).join("");
  return { markup: `<table border="0" cellspacing="2" cellpadding="5">${body}</table>` };
}

/** A directed graph in the DOT language. Ids and attributes are the program's; users' text goes in labels. */
export class Dot {
  /** Its nodes and edges, by which the cost of a layout can be judged. */
  size = 0;
  readonly #lines: string[] = [];

  constructor(
    private readonly name: string,
    attributes: Attributes = {},
  ) {
    for (const [kind, own] of Object.entries(DEFAULTS))
      this.#state(kind, undefined, { ...own, ...(kind === "graph" && attributes) });
  }

  /** In SVG, the id is also the node's class. */
  node(id: string, text: Label, attributes: Attributes): void {
    this.size++;
    this.#state(id, text, { class: id, ...attributes });
  }

  edge(from: string, to: string, text?: Label, attributes: Attributes = {}): void {
    this.size++;
    this.#state(`${from} -> ${to}`, text, attributes);
  }

  /** Frames the nodes that `fill` adds. */
  cluster(id: string, attributes: Attributes, fill: () => void): void {
    this.#lines.push(`subgraph cluster_${id} {`);
    this.#state("graph", undefined, attributes);
    fill();
    this.#lines.push("}");
  }

  toString(): string {
    return `digraph ${this.name} {\n  ${this.#lines.join("\n  ")}\n}\n`;
  }

  #state(subject: string, text: Label | undefined, attributes: Attributes): void {
    const list = Object.entries(attributes).map(([key, value]) => `${key}="${String(value)}"`);
    if (text) list.push(`label=<${text.markup}>`);
    this.#lines.push(`${subject} [${list.join(", ")}];`);
  }
}

/** Graphviz expands backslashes even in markup, and XML has no place for control characters. */
function escape(text: string): string {
  const characters = Array.from(text.slice(0, 2 * LONGEST_TEXT + 2).replace(/\s/g, " "));
  const shown =
    characters.length > LONGEST_TEXT ? [...characters.slice(0, LONGEST_TEXT - 1), "…"] : characters;
  return (
    shown
      .join("")
      .replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, "\uFFFD")
      .replace(/[&<>"\]]/g, (mark) => `&#${mark.charCodeAt(0)};`)
      .replaceAll("\\", "\\\\") || " "
  );
}

function wrap(notes: readonly string[]): string[] {
  const lines: string[] = [];
  for (const note of notes) {
    const joined = `${lines.at(-1) ?? ""} · ${note}`;
    if (lines.length > 0 && joined.length <= NOTE_WIDTH) lines[lines.length - 1] = joined;
    else lines.push(note);
  }
  return lines;
}
