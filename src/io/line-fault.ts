import { InputError, type Place } from "../errors.js";

/** Also of a record that takes several lines. */
export const MAX_LINE_LENGTH = 1_000_000;

export const NOT_UTF8 = "this is not UTF-8 text";

/** Stands for a line that could not be decoded. No text has this character. */
export const UNDECODED = "\0";

/** Why a line, or a record of several, cannot be trusted, if it cannot. */
export function lineFault(text: string): string | undefined {
  if (isOverlong(text)) {
    return `the ${text.includes("\n") ? "record" : "line"} is longer than ${MAX_LINE_LENGTH} characters`;
  }
  if (text.includes(UNDECODED)) return NOT_UTF8;
  if (text.includes("\uFFFD")) return "a character was lost to U+FFFD: its source is not UTF-8";
  return undefined;
}

export function isOverlong(text: string): boolean {
  return text.length > MAX_LINE_LENGTH;
}

/** Whether a line only stands in for one that was too long, or not UTF-8. */
export function isUnread(text: string): boolean {
  return text === UNDECODED || isOverlong(text);
}

/** For a parser that programs can call with any string. */
export function refuseOverlong(text: string, place: Place): void {
  if (isOverlong(text)) throw new InputError("INPUT_TOO_LARGE", lineFault(text)!, place);
}
