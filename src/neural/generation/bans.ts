import { spellingOf } from "./ensemble.js";

/** The one English clitic that begins inside its word, and not at the apostrophe. */
const NEGATIVE_CLITIC = /^\s*n['’]t\s*$/i;

/** How a sentence's spelling ends when it has just said the word. */
export function endingOf(word: string): string {
  return spellingOf(NEGATIVE_CLITIC.test(word) ? word.trim() : ` ${word}`).trimEnd();
}

export function hasWord(text: string, word: string): boolean {
  return spellingOf(` ${text} `).includes(`${endingOf(word)} `);
}

export function bannedIn(text: string, ban: readonly string[]): string[] {
  return ban.filter((word) => hasWord(text, word));
}
