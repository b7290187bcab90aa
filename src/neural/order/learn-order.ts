import type { MeaningGraph } from "../../drg/graph.js";
import type { Pacer } from "../../io/pacer.js";
import {
  LARGEST_ORDERED_BOX,
  ORDER_WEIGHTS,
  OrderModel,
  study,
  WEIGHT_STEP,
} from "./order-model.js";

const RATE = 0.15;
/** Keeps the first steps of a rare cue small. */
const DAMPING = 0.3;
const NEGLIGIBLE = 1e-3;

export interface OrderedGraph {
  graph: MeaningGraph;
  /** Whether its sentence is a yes-no question, which only its order shows. */
  isQuestion: boolean;
}

/** By AdaGrad, in one pass over the graphs. It adds to what a `base` knows. */
export async function learnOrder(
  graphs: Iterable<OrderedGraph>,
  base: OrderModel | undefined,
  pacer: Pacer,
): Promise<OrderModel> {
  const weights = Float32Array.from(
    base?.weights ?? new Int8Array(ORDER_WEIGHTS),
    (steps) => steps * WEIGHT_STEP,
  );
  const squares = new Float32Array(ORDER_WEIGHTS).fill(DAMPING);
  const weigh = (cues: readonly number[]): number =>
    cues.reduce((sum, cue) => sum + weights[cue & (ORDER_WEIGHTS - 1)]!, 0);
  const learnChoice = (options: readonly (readonly number[])[], right: number): void => {
    const scores = options.map(weigh);
    const most = Math.max(...scores);
    const shares = scores.map((score) => Math.exp(score - most));
    const total = shares.reduce((sum, share) => sum + share);
    options.forEach((cues, at) => {
      const error = Number(at === right) - shares[at]! / total;
      if (Math.abs(error) < NEGLIGIBLE) return;
      for (const cue of cues) {
        const slot = cue & (ORDER_WEIGHTS - 1);
        weights[slot]! += (RATE * error) / Math.sqrt((squares[slot]! += error * error));
      }
    });
  };

  await pacer.forEach(graphs, ({ graph, isQuestion }) => {
    const { cues, given } = study(graph);
    learnChoice([[], cues.ofQuestion()], Number(isQuestion));
    cues.boxes.forEach((concepts, box) => {
      if (concepts.length < 2 || concepts.length > LARGEST_ORDERED_BOX) return;
      const order = given.slice(concepts[0], concepts[0]! + concepts.length);
      for (let count = 0; count < order.length - 1; count++) {
        const options: (readonly number[])[] = [];
        let right = 0;
        cues.forEachNext(box, order.slice(0, count), isQuestion, (next, found) => {
          if (next === order[count]) right = options.length;
          options.push(found);
        });
        learnChoice(options, right);
      }
    });
  });
  return new OrderModel(
    Int8Array.from(weights, (weight) =>
      Math.max(-127, Math.min(127, Math.round(weight / WEIGHT_STEP))),
    ),
  );
}
