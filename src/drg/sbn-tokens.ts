import type { Span } from "../errors.js";

export interface Token {
  text: string;
  /** Counted from 0, within the graph's text. */
  line: number;
}

// A comment, a quoted constant, or a bare word. A quote closes only where the token can end;
// one that never closes takes the rest of the line, which is then not searched again.
const TOKEN = /%.*|".*?(?:"(?=[\s%]|$)|$)|[^\s%]+/gs;

/** One line's tokens, and its comment without the `%`. */
export function scanLine(line: string): { tokens: string[]; comment: string | undefined } {
  const tokens: string[] = line.match(TOKEN) ?? [];
  const comment = tokens.at(-1)?.startsWith("%") ? tokens.pop()!.slice(1) : undefined;
  return { tokens, comment };
}

export function tokenize(sbn: string): Token[] {
  return sbn
    .split(/\r\n?|\n/)
    .flatMap((text, line) => scanLine(text).tokens.map((text) => ({ text, line })));
}

/** Where the token with this index is. Only errors need it, so tokens do not carry it. */
export function spanOfToken(sbn: string, index: number): Span | undefined {
  let count = 0;
  for (const line of sbn.matchAll(/[^\r\n]+/g)) {
    for (const { 0: text, index: column } of line[0].matchAll(TOKEN)) {
      const start = line.index + column;
      if (!text.startsWith("%") && count++ === index) return { start, end: start + text.length };
    }
  }
  return undefined;
}

export function isSynset(token: string): boolean {
  return /^[^"].*\.[nvarsx]\.\d{1,3}$/.test(token);
}

/** Operators are three capitals; discourse relations are more. */
export function isDiscourseRelation(token: string): boolean {
  return /^[A-Z]{4,}$/.test(token);
}

/** Whether a line begins as SBN does, well formed or not. */
export function startsAsSbn(line: string): boolean {
  const [first = "", second = ""] = line.trim().split(/\s+/, 2);
  return isSynset(first) || (isDiscourseRelation(first) && /^[<>+-]\d+$/.test(second));
}
