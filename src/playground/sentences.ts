import type { Realization } from "../api/engine.js";
import type { EngineName } from "../models/shipped.js";
import type { ModelInfo } from "../server/schemas.js";
import { draw, realize, RequestError } from "./client.js";
import { engineOf, type Draft } from "./draft.js";
import { useAnswer, type Answer } from "./hooks.js";

export interface Sentence extends Realization {
  model: ModelInfo;
}

export interface Sentences {
  engine: EngineName;
  /** The meaning that they are of, which is the last good one. */
  input: string;
  all: Sentence[];
}

export interface ViewProps {
  sentences: Sentences | undefined;
  /** The input has a fault, so the sentences are an earlier one's. */
  isStale: boolean;
}

export const SENTENCES_SHOWN = 4;

const ASKED = { neural: { nBest: SENTENCES_SHOWN, trace: true }, amalgam: { explain: true } };
const PICTURES = { neural: "graph", amalgam: "form" } as const;
const INPUTS = { neural: "graphs", amalgam: "logical forms" };

/** Every network for a graph; one model for a form. */
export function modelsFor(draft: Draft, models: readonly ModelInfo[]): ModelInfo[] {
  const engine = engineOf(draft);
  const able = models.filter(({ engines }) => engines.includes(engine));
  if (engine === "neural") return able;
  const chosen =
    able.find(({ id }) => id === draft.model) ?? able.find(({ lang }) => lang === draft.model);
  return chosen ? [chosen] : able.slice(0, 1);
}

export function useSentences(draft: Draft, served: readonly ModelInfo[]): Answer<Sentences> {
  const { input } = draft;
  const engine = engineOf(draft);
  const models = modelsFor(draft, served);
  return useAnswer(input.trim() === "" ? undefined : { input, models }, async (_, signal) => {
    if (models.length === 0) {
      const cause =
        engine === "neural" ? served.find(({ warning }) => warning)?.warning : undefined;
      const error = cause ?? `this server has no model for ${INPUTS[engine]}`;
      throw new RequestError({ error, code: "MODEL_NOT_FOUND" });
    }
    const all = await Promise.all(
      models.map(async (model) => ({
        ...(await realize({ input, model: model.id, ...ASKED[engine] }, signal)),
        model,
      })),
    ).catch(async (error: unknown) => {
      // A model with both engines may take a garbled input for the other's. A picture cannot.
      if (error instanceof RequestError && error.failure.code === "USAGE")
        await draw({ input, picture: PICTURES[engine], format: "dot" }, signal);
      throw error;
    });
    return { engine, input, all };
  });
}
