/** One look for each kind of node, in every picture. */
export const LOOKS = {
  word: { fillcolor: "#e8eefc", color: "#5872c9" },
  constant: { fillcolor: "#fdf3dc", color: "#c4922a" },
  link: { fillcolor: "#ffffff", color: "#b9bfcc" },
  box: { fillcolor: "#eceef2", color: "#8b92a3", style: "filled" },
  relation: { fillcolor: "#fbe9e6", color: "#c9604f" },
  outcome: { fillcolor: "#e4f4ea", color: "#4a9a68" },
} as const;
