import { isTense, type MeaningGraph } from "../../drg/graph.js";
import { inOrder } from "../../drg/harmonize.js";
import { Cues } from "./cues.js";
import { canonicalOrder } from "./outline.js";

export const ORDER_WEIGHTS = 2 ** 17;
/** What one unit of a stored weight is worth, in log-odds. */
export const WEIGHT_STEP = 1 / 16;
/** The work grows with the square of a box's concepts. A larger box keeps its order. */
export const LARGEST_ORDERED_BOX = 64;
const BEAM = 3;
/** An order is kept unless it is less likely than a random one, by so many nats. */
const BENEFIT_OF_DOUBT = 1;
/** The log-probability of an order that most questions would have. */
const TYPICAL_QUESTION = -0.5;

interface Arrangement {
  order: number[];
  logProbability: number;
}

/** The probability of each order of a graph's concepts: a log-linear choice of the next one in its box. */
export class OrderModel {
  constructor(readonly weights: Int8Array) {
    if (weights.length !== ORDER_WEIGHTS) throw new RangeError(`expected ${ORDER_WEIGHTS} weights`);
  }

  /** In the likeliest order of a statement, which is the same whatever order the graph came in. */
  likeliest(graph: MeaningGraph): MeaningGraph {
    const { sorted, cues, given } = study(graph);
    return inOrder(sorted, this.#search(cues, given));
  }

  /** The graph itself if a sentence could well have its order, and otherwise in the likeliest one. */
  arrange(graph: MeaningGraph): { graph: MeaningGraph; mayHaveAsked: boolean } {
    const kept = { graph, mayHaveAsked: false };
    const { sorted, cues, given } = study(graph);
    const least = chanceOfAnyOrder(cues) - BENEFIT_OF_DOUBT;
    if (this.#logProbability(cues, given, false) >= least) return kept;

    // The tense comes first in an English yes-no question, and every language can be asked so.
    const tense = isTense(graph.concepts[0]!) ? given[0] : undefined;
    const asQuestion = this.#logProbability(cues, given, true);
    const prior = tense === undefined ? -Math.log1p(Math.exp(-this.#weigh(cues.ofQuestion()))) : 0;
    if (asQuestion + prior >= least) return kept;
    const order = this.#search(cues, given);
    const rest = (concepts: number[]): string => concepts.filter((each) => each !== tense).join();
    if (rest(order) === rest(given)) return kept;
    return { graph: inOrder(sorted, order), mayHaveAsked: asQuestion > TYPICAL_QUESTION };
  }

  #logProbability(cues: Cues, order: readonly number[], isQuestion: boolean): number {
    let [total, start] = [0, 0];
    cues.boxes.forEach(({ length }, box) => {
      for (let count = 0; count < length - 1 && length <= LARGEST_ORDERED_BOX; count++) {
        const next = this.#choices(cues, box, order.slice(start, start + count), isQuestion);
        total += next.get(order[start + count]!)!;
      }
      start += length;
    });
    return total;
  }

  #search(cues: Cues, given: readonly number[]): number[] {
    const whole: number[] = [];
    cues.boxes.forEach(({ length }, box) => {
      if (length > LARGEST_ORDERED_BOX) {
        whole.push(...given.slice(whole.length, whole.length + length));
        return;
      }
      let beam: Arrangement[] = [{ order: [], logProbability: 0 }];
      for (let count = 0; count < length; count++) {
        beam = beam
          .flatMap(({ order, logProbability }) =>
            Array.from(this.#choices(cues, box, order, false), ([next, score]) => ({
              order: [...order, next],
              logProbability: logProbability + score,
            })),
          )
          .sort((a, b) => b.logProbability - a.logProbability)
          .slice(0, BEAM);
      }
      whole.push(...beam[0]!.order);
    });
    return whole;
  }

  /** The log-probability of each concept that could come next. */
  #choices(cues: Cues, box: number, placed: number[], isQuestion: boolean): Map<number, number> {
    const scores = new Map<number, number>();
    cues.forEachNext(box, placed, isQuestion, (next, found) =>
      scores.set(next, this.#weigh(found)),
    );
    const most = Math.max(...scores.values());
    let total = 0;
    for (const score of scores.values()) total += Math.exp(score - most);
    for (const [next, score] of scores) scores.set(next, score - most - Math.log(total));
    return scores;
  }

  #weigh(cues: readonly number[]): number {
    let sum = 0;
    for (const cue of cues) sum += this.weights[cue & (ORDER_WEIGHTS - 1)]!;
    return sum * WEIGHT_STEP;
  }
}

/** `given` is the graph's own order, by the indices of `sorted`. */
export function study(graph: MeaningGraph): { sorted: MeaningGraph; cues: Cues; given: number[] } {
  const canonical = canonicalOrder(graph);
  const given: number[] = [];
  canonical.forEach((index, place) => (given[index] = place));
  const sorted = inOrder(graph, canonical);
  return { sorted, cues: new Cues(sorted), given };
}

function chanceOfAnyOrder({ boxes }: Cues): number {
  let total = 0;
  for (const { length } of boxes)
    for (let count = 2; count <= length && length <= LARGEST_ORDERED_BOX; count++)
      total -= Math.log(count);
  return total;
}
