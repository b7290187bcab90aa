import type { Typography, Word } from "../../language.js";
import { CLOSING_QUOTE, OPENING_QUOTE } from "../../stages/inflection.js";
import { isEnclitic } from "./clitics.js";
import { joinWords } from "./sandhi.js";

const NO_BREAK = "\u00a0";
const NARROW_NO_BREAK = "\u202f";

/** Each mark with the space before it. */
const MARKS: Record<Typography, Record<string, string>> = {
  plain: {
    "?": " ?",
    "!": " !",
    ";": " ;",
    ":": " :",
    "-": " -",
    [OPENING_QUOTE]: '"',
    [CLOSING_QUOTE]: '"',
  },
  fine: {
    "?": `${NARROW_NO_BREAK}?`,
    "!": `${NARROW_NO_BREAK}!`,
    ";": `${NARROW_NO_BREAK};`,
    ":": `${NO_BREAK}:`,
    "-": " –",
    [OPENING_QUOTE]: `«${NO_BREAK}`,
    [CLOSING_QUOTE]: `${NO_BREAK}»`,
  },
};

export function spell(words: Word[], typography: Typography): string {
  let sentence = "";
  let isGlued = true;
  let needsCapital = true;
  for (const { text, source } of joinWords(words)) {
    if (source) {
      const spelled =
        typography === "fine" && source.pos !== "symbol" ? text.replaceAll("'", "’") : text;
      if (!isGlued && !isEnclitic(source)) sentence += " ";
      sentence += needsCapital && source.pos !== "symbol" ? capitalise(spelled) : spelled;
      isGlued = text.endsWith("'") && source.pos !== "name" && source.pos !== "symbol";
      needsCapital = false;
      continue;
    }
    const opens = text === "(" || text === OPENING_QUOTE;
    // The stop of "etc." or of a quoted question also ends the sentence.
    if (text === "." && /[.?!…]$/.test(sentence)) continue;
    if (/[.?!]/.test(text) && /[?!]\s?["»]$/.test(sentence)) continue;
    needsCapital ||= text === "." || (text === OPENING_QUOTE && sentence.endsWith(":"));
    sentence += (opens && !isGlued ? " " : "") + (MARKS[typography][text] ?? text);
    isGlued = opens;
  }
  return sentence;
}

/** A word such as _iPhone_ has its own capitals. */
function capitalise(text: string): string {
  return /^\p{Ll}+\p{Lu}/u.test(text) ? text : text.charAt(0).toUpperCase() + text.slice(1);
}
