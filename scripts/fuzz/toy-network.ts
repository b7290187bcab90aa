import type { NetworkConfig } from "../../src/neural/addon.js";
import type { Example } from "../../src/neural/batch.js";

export const TOY_CONFIG: NetworkConfig = {
  encoder: "gat+lstm",
  width: 4,
  graphLayers: 1,
  encoderLayers: 1,
  decoderLayers: 1,
  attentionHeads: 2,
  edgeDirections: 3,
  nodeFeatures: 1,
  symbolCount: 4,
  wordCount: 8,
};

/** One node alone; and a copyable word with two placeholders, which are the tokens 8 and 9. */
export const TOY_EXAMPLES: readonly Example[] = [
  { symbols: [0], copyTokens: [-1], required: [], edges: [0, 0, 2], target: [4] },
  {
    symbols: [1, -1, 3, 2],
    copyTokens: [-1, 5, 8, 9],
    required: [8],
    suggested: [7],
    edges: [0, 1, 0, 1, 0, 1, 1, 2, 0, 2, 3, 0, 3, 3, 2],
    target: [8, 5, 9, 3],
  },
];
