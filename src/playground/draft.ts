import type { EngineName } from "../models/shipped.js";

/** What the user is working on. It is kept in the address, so that it can be shared. */
export interface Draft {
  input: string;
  /** For a logical form, whose words are of one language: a model's id, or a language. */
  model?: string | undefined;
}

/** JSON, PENMAN, a comment in it, or the rows of a deep tree. */
export function engineOf({ input }: Draft): EngineName {
  return /^\s*([{[(#]|\d+\t)/.test(input) ? "amalgam" : "neural";
}

export function draftInAddress(): Draft | undefined {
  const fields = new URLSearchParams(location.hash.slice(1));
  const input = fields.get("input");
  return input === null ? undefined : { input, model: fields.get("model") ?? undefined };
}

export function putInAddress({ input, model }: Draft): void {
  const fields = new URLSearchParams({ ...(model && { model }), input });
  history.replaceState(null, "", `#${fields.toString()}`);
}
