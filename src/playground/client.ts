import type { Realization } from "../api/engine.js";
import type { DrawRequest, Failure, ModelInfo, RealizeRequest } from "../server/schemas.js";

export interface Trouble extends Failure {
  /** It is no fault of the request, so the same one may succeed. */
  canRetry: boolean;
}

export class RequestError extends Error {
  constructor(readonly failure: Trouble) {
    super(failure.error);
  }
}

export async function listModels(signal: AbortSignal): Promise<ModelInfo[]> {
  return ((await (await ask("models", signal)).json()) as { models: ModelInfo[] }).models;
}

export async function realize(request: RealizeRequest, signal: AbortSignal): Promise<Realization> {
  return (await (await ask("realize", signal, request)).json()) as Realization;
}

export async function draw(request: DrawRequest, signal: AbortSignal): Promise<string> {
  return (await ask("draw", signal, request)).text();
}

/** Routes are relative, so that the page also works under a proxy's path. */
async function ask(route: string, signal: AbortSignal, body?: object): Promise<Response> {
  const post = body && {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(body),
  };
  const response = await fetch(route, { signal, ...post });
  if (response.ok) return response;
  const canRetry = response.status === 429 || response.status >= 500;
  throw new RequestError({ ...((await response.json()) as Failure), canRetry });
}
