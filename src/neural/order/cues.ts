import type { MeaningGraph } from "../../drg/graph.js";
import { hashText, mix } from "./hash.js";
import { outline, type Part } from "./outline.js";

/** A concept with more links than this is judged by its first ones, which bounds the work. */
const MOST_LINKS = 12;
const [WAITING, PLACED, EARLIER_BOX, LATER_BOX] = [0, 1, 2, 3];

/**
 * The evidence on which concept of a box comes next, as hashes. A change to what they are changes
 * what every stored order model means.
 */
export class Cues {
  /** The concepts of each box. */
  readonly boxes: number[][];
  readonly #parts: Part[];
  readonly #settings: number[];
  readonly #isPlaced: Uint8Array;
  #box = 0;

  constructor(graph: MeaningGraph) {
    this.#parts = outline(graph);
    for (const part of this.#parts) part.links = part.links.slice(0, MOST_LINKS);
    this.boxes = graph.boxes.map(() => []);
    graph.concepts.forEach(({ box }, index) => this.boxes[box]!.push(index));
    const asks = graph.concepts.some(({ roles }) =>
      roles.some(({ target }) => target.kind === "constant" && target.value === "?"),
    );
    this.#settings = graph.boxes.map(({ link }) => hashText(`${link?.relation} ${asks}`));
    this.#isPlaced = new Uint8Array(graph.concepts.length);
  }

  /** What makes a graph likely to be a yes-no question, whatever its order. */
  ofQuestion(): number[] {
    const parts = this.#parts;
    const cues = parts.flatMap(({ kind, lemma, function: role, predicate }) => [
      mix(mix(101, kind), role),
      mix(mix(mix(102, kind), role), parts[predicate]?.lemma ?? 0),
      mix(103, lemma),
    ]);
    return [100, ...this.#settings.map((setting) => mix(104, setting)), ...new Set(cues)];
  }

  /** Calls `visit` for each concept of the box that `placed` lacks. Its cues are valid only then. */
  forEachNext(
    box: number,
    placed: readonly number[],
    isQuestion: boolean,
    visit: (concept: number, cues: readonly number[]) => void,
  ): void {
    const parts = this.#parts;
    this.#box = box;
    for (const index of placed) this.#isPlaced[index] = 1;
    const last = placed.at(-1) ?? -1;
    const previous = parts[last];
    const [lastKind, lastFunction] = [previous?.kind ?? 0, previous?.function ?? 1];
    const earlierKind = parts[placed.at(-2) ?? -1]?.kind ?? 0;
    const setting = mix(this.#settings[box]!, Number(isQuestion));
    const waiting = this.boxes[box]!.filter((index) => !this.#isPlaced[index]);
    const isPhraseOpen = Number(waiting.some((index) => parts[index]!.head === previous?.head));
    const lastProgress = previous ? this.#progressOf(previous) : 0;

    for (const index of waiting) {
      const part = parts[index]!;
      const { kind, lemma, partOfSpeech, frame, function: role } = part;
      const cues: number[] = [];
      const add = (template: number, a: number, b = 0, c = 0, d = 0): void => {
        cues.push(mix(mix(mix(mix(template, a), b), c), d));
      };
      const predicate = parts[part.predicate];
      const path = previous ? this.#pathBetween(previous, index) : 1;
      const nearness =
        Number(part.head === previous?.head) + 2 * Number(part.predicate === previous?.predicate);
      const progress = this.#progressOf(part);
      add(1, path);
      add(2, path, kind, lastKind);
      add(3, path, lemma);
      add(4, path, previous?.lemma ?? 0);
      add(5, kind, lastKind, earlierKind);
      add(6, kind, role, lastKind, setting);
      add(7, role, lastFunction, nearness, isPhraseOpen);
      add(8, nearness, isPhraseOpen, Number(path === 0));
      add(9, progress, partOfSpeech);
      add(10, progress, kind, setting);
      add(11, lastProgress, path);
      add(12, frame, kind, lastKind);
      if (predicate) {
        const status = this.#statusOf(part.predicate);
        const clause = mix(this.#progressOf(predicate), status);
        add(13, clause, role, predicate.partOfSpeech);
        add(14, clause, role, setting, predicate.partOfSpeech);
        add(15, clause, role, kind, Number(isQuestion));
        add(16, status, role, predicate.lemma);
        add(17, status, role, parts[part.head]!.kind, setting);
        add(18, status, role, parts[part.head]!.lemma);
        for (const { other, label } of predicate.links) {
          if (other === part.head) continue;
          const rival = mix(label, this.#statusOf(other));
          add(19, role, rival, Number(isQuestion));
          add(20, mix(role, parts[part.head]!.kind), rival, parts[other]!.kind, status);
        }
      }
      for (const { other, label } of part.links) {
        const neighbour = parts[other]!;
        const link = mix(label, this.#statusOf(other));
        add(21, link, partOfSpeech, neighbour.partOfSpeech);
        add(22, link, kind, neighbour.kind, Number(isQuestion));
        add(23, link, lemma);
        add(24, link, neighbour.lemma);
        add(25, link, this.#progressOf(neighbour), kind);
      }
      visit(index, cues);
    }
    for (const index of placed) this.#isPlaced[index] = 0;
  }

  #statusOf(index: number): number {
    const { box } = this.#parts[index]!;
    if (box !== this.#box) return box < this.#box ? EARLIER_BOX : LATER_BOX;
    return this.#isPlaced[index] ? PLACED : WAITING;
  }

  /** Which of a concept's links lead to what has been placed. */
  #progressOf({ links }: Part): number {
    let sum = 0;
    for (const { other, label } of links) sum = (sum + mix(label, this.#statusOf(other))) | 0;
    return sum;
  }

  /** The labels on the way, if it has at most two links, and otherwise 0. */
  #pathBetween({ links }: Part, to: number): number {
    for (const { other, label } of links) if (other === to) return label;
    for (const first of links) {
      for (const second of this.#parts[first.other]!.links)
        if (second.other === to) return mix(first.label, second.label);
    }
    return 0;
  }
}
