/** Of both engines' learning curves. */
export const CURVE_COLOURS = {
  first: "#5872c9",
  second: "#4a9a68",
  chosen: "#c9604f",
  note: "#5b6272",
};
