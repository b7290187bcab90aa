import type { EngineName } from "../models/shipped.js";

/** What the user is working on. */
export interface Draft {
  input: string;
  /** For a logical form, whose words are of one language: a model's id, or a language. */
  model?: string | undefined;
}

const FIRST_LINE_BUT_COMMENTS = /^[ \t\uFEFF]*([^\s#].*)/m;

/** Amalgam takes JSON, PENMAN, and the rows of a deep tree. */
export function engineOf({ input }: Draft): EngineName {
  const [, line = ""] = FIRST_LINE_BUT_COMMENTS.exec(input) ?? [];
  return /^([{[(]|\d+\t)/.test(line) ? "amalgam" : "neural";
}
