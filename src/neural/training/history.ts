import type { RunState } from "./checkpoint.js";

/** The steps of the best checkpoints, the best first. Without dev scores, the latest are best. */
export function bestSteps({ history }: RunState, count: number): number[] {
  return history
    .toSorted((a, b) => (b.devBleu ?? 0) - (a.devBleu ?? 0) || b.step - a.step)
    .slice(0, count)
    .map(({ step }) => step);
}

/** Whether the phase's dev BLEU has not risen for `patience` checkpoints. */
export function hasStalled({ history, phase }: RunState, patience: number): boolean {
  const scores = history
    .filter((entry) => entry.phase === phase)
    .map(({ devBleu }) => devBleu ?? 0);
  const best = Math.max(0, ...scores);
  // A network that scores nothing has not stalled; it has yet to start.
  return patience > 0 && best > 0 && scores.length - 1 - scores.indexOf(best) >= patience;
}
