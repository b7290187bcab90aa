import type { DrawRequest, RealizeRequest } from "./schemas.js";

const GRAPH = 'male.n.02 Name "Tom" sleep.v.01 Agent -1 Time +1 time.n.08 EQU now';
const FORM = { lemma: "dormir", pos: "verb", subject: { lemma: "Anne", pos: "name" } } as const;

export const REALIZE_EXAMPLES: Record<string, RealizeRequest> = {
  graph: { lang: "nl", input: GRAPH, nBest: 3 },
  form: { lang: "fr", input: FORM },
  several: { lang: "fr", inputs: [GRAPH, FORM, "(p / pleuvoir :pos verb :tense future)"] },
};

export const DRAW_EXAMPLES: Record<string, DrawRequest> = {
  graph: { input: GRAPH },
  syntax: { lang: "fr", input: FORM, picture: "syntax", format: "dot" },
};
