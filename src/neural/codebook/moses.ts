// Tokens in the manner of the Moses tokenizer and detokenizer, without their escaping.

/** A full stop after one of these, or after a single capital, is part of the word. */
const ABBREVIATIONS = new Set(
  "Mr Mrs Ms Dr dr Prof prof St Mt Jr Sr Nr nr dhr mevr ir mr drs bijv bzw ca vs Mme Mlle Sig Dott".split(
    " ",
  ),
);
/** An apostrophe between letters ends the first word in these languages. */
export const ELIDING = new Set(["fr", "it"]);

const TOKEN = /\.{2,}|(?:[\p{L}\p{M}\p{N}-]|\.(?!\.)|(?<=\p{N}),(?=\p{N}))+|\S/gu;
const CLOSING = /^(?:[.,?!:;%)\]}»”…]|\.{2,})$/u;
const OPENING = /^[([{¿¡«„]$/u;
const LETTER = /\p{L}/u;

export function tokenize(text: string, lang: string): string[] {
  const found = [...text.matchAll(TOKEN)];
  const tokens: string[] = [];
  let lead = "";
  for (const [at, { 0: token, index }] of found.entries()) {
    const isInsideWord = LETTER.test(text[index - 1] ?? "") && LETTER.test(text[index + 1] ?? "");
    if (token === "'" && isInsideWord && ELIDING.has(lang)) {
      tokens.push(tokens.pop()! + token);
    } else if (token === "'" && isInsideWord && lang === "en") {
      lead = token;
    } else {
      const next = found[at + 1]?.[0] ?? "";
      tokens.push(
        ...(endsInFullStop(token, next) ? [lead + token.slice(0, -1), "."] : [lead + token]),
      );
      lead = "";
    }
  }
  return tokens;
}

function endsInFullStop(token: string, next: string): boolean {
  const word = token.slice(0, -1);
  if (!token.endsWith(".") || /^\.*$/.test(word)) return false;
  const isAbbreviation =
    ABBREVIATIONS.has(word) || /^\p{Lu}$/u.test(word) || (word.includes(".") && LETTER.test(word));
  return !isAbbreviation && !/^\p{Ll}/u.test(next);
}

export function detokenize(tokens: readonly string[], lang: string): string {
  const open = new Set<string>();
  let text = "";
  let isJoined = true;
  tokens.forEach((token, at) => {
    const [previous = "", next = ""] = [tokens[at - 1], tokens[at + 1]];
    let [joinsLeft, joinsRight] = [
      CLOSING.test(token),
      OPENING.test(token) || (/\p{Sc}/u.test(token) && /^\d/.test(next)),
    ];

    if (token === "'" && !open.has(token) && /^(?:[stnmk]|ns|je|tje|tjes)$/.test(next)) {
      // Dutch auto's and zo'n, but the clipped articles of 's avonds and in 't park.
      joinsRight = true;
      joinsLeft = !/^[tmk]$/.test(next) && !(next === "s" && isTimeOfDay(tokens[at + 2]));
    } else if (
      /^['"]$/.test(token) &&
      !open.has(token) &&
      at > 0 &&
      !tokens.includes(token, at + 1)
    ) {
      // With nothing to close it, it opens nothing: Hans' boek, un po' di pane.
      joinsLeft = true;
    } else if (token === '"' || token === "'" || token === "“") {
      joinsLeft = open.delete(token);
      joinsRight = !joinsLeft;
      if (joinsRight) open.add(token);
    } else if (token === "„" || token === "”") {
      if (token === "„") open.add("“");
      else open.delete("“");
    } else if (token === ":" && /^\d+$/.test(previous) && /^\d+$/.test(next)) {
      joinsRight = true;
    } else if (token === "," && next === "-") {
      joinsRight = true;
    } else if (lang === "fr" && /^[?!:;%«»]$/.test(token)) {
      [joinsLeft, joinsRight] = [false, false];
    } else {
      joinsLeft ||= /^'\p{L}/u.test(token);
      joinsRight ||= /\p{L}'$/u.test(token);
    }
    text += isJoined || joinsLeft ? token : ` ${token}`;
    isJoined = joinsRight;
  });
  return text;
}

function isTimeOfDay(word = ""): boolean {
  return /^(?:morgen|ochtend|middag|avond|nacht|winter|zomer|\p{L}+dag)s$/iu.test(word);
}
