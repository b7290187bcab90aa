import type { Target } from "./fuzzer.js";
import { penmanTarget } from "./penman.js";
import { sbnTarget } from "./sbn.js";
import { weightsTarget } from "./weights.js";

export const TARGETS: Record<string, () => Target<unknown> | Promise<Target<unknown>>> = {
  sbn: sbnTarget,
  penman: penmanTarget,
  weights: weightsTarget,
};
