import * as z from "zod";

const RECIPES = ["default", "paper"] as const;
export type Recipe = (typeof RECIPES)[number];

/** The paper's. Any other stages of the addon can be joined too. */
export const ENCODERS = [
  "lstm",
  "gcn",
  "gcn+seq",
  "lstm+gcn",
  "gcn+lstm",
  "ggnn+lstm",
  "gat+lstm",
  "gin+lstm",
] as const;
/** In an encoder's name, it is no stage but adds edges between neighbouring concepts. */
const SEQUENCE = "seq";

export const readingSchema = z.object({
  recipe: z.enum(RECIPES).describe("paper has Wang and Bos's words, sizes and SGD schedule"),
  encoder: z
    .string()
    .regex(/^[a-z\d]+(\+[a-z\d]+)*$/, `expected stages joined by +, such as ${ENCODERS.join(", ")}`)
    .refine(
      (name) => new Set(name.split("+")).size === name.split("+").length,
      "a stage is repeated",
    )
    .refine(
      (name) => !hasSequenceEdges(name) || stagesOf(name).some((stage) => stage !== "lstm"),
      "seq needs a graph stage, as in gcn+seq",
    )
    .meta({ placeholder: "stages" })
    .describe(`how the graph is read: ${ENCODERS.join(", ")}`),
  indices: z.boolean().describe("--no-indices hides how far each role points"),
  shuffleConcepts: z.boolean().describe("show each graph's concepts in a random order"),
});

/** How a model turns graphs into the network's input, in training and after. */
export type Reading = z.infer<typeof readingSchema>;

export const USUAL_READING = {
  recipe: "default",
  encoder: "gcn+lstm",
  indices: true,
  shuffleConcepts: false,
} satisfies Reading;

export function stagesOf(encoder: string): string[] {
  return encoder.split("+").filter((stage) => stage !== SEQUENCE);
}

export function hasSequenceEdges(encoder: string): boolean {
  return encoder.split("+").includes(SEQUENCE);
}

/** Whether the network sees the concepts' order, and so has a model of it to be given them in. */
export function hasOrderModel({ recipe, encoder, shuffleConcepts }: Reading): boolean {
  const seesOrder = stagesOf(encoder).includes("lstm") || hasSequenceEdges(encoder);
  return recipe === "default" && seesOrder && !shuffleConcepts;
}

/**
 * Where the network could see SBN's indices. An LSTM alone has no edges, so it needs them as
 * tokens. A graph encoder alone must not have them, since they give the concepts' order away.
 */
export function placeOfIndices({ recipe, encoder }: Reading): "tokens" | "features" | "nowhere" {
  if (encoder === "lstm") return "tokens";
  return recipe === "default" && stagesOf(encoder).includes("lstm") ? "features" : "nowhere";
}
