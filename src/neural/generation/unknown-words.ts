import type { Verdict } from "../faithfulness/findings.js";
import type { PreparedGraph } from "./preparer.js";

/**
 * A stand-in does not say its concept, and nor does an English lemma in another language. Adds them
 * to what is missing, and returns their warnings. A user who asked for stand-ins is not warned.
 */
export function noteUnknownWords(
  { missing, coverage }: Verdict,
  { replacements, wordless }: PreparedGraph,
  wasAskedFor: boolean,
): string[] {
  const unknown = [
    ...replacements
      .filter(({ relation }) => !wasAskedFor || relation !== "synonym")
      .map(({ concept, replacement }) => ({ concept, said: replacement })),
    ...wordless.map((concept) => ({ concept, said: concept })),
  ].filter(({ said }) => !missing.some(({ text }) => text === said));
  for (const { concept } of unknown) missing.push({ kind: "concept", text: concept });
  coverage.concept.said = Math.max(0, coverage.concept.said - unknown.length);
  return (wasAskedFor ? [] : unknown).map(({ concept, said }) => {
    const outcome = said === concept ? "its English word may stand in" : `${said} stands in`;
    return `no word is known for ${concept}, so ${outcome}; --lexicon can give one`;
  });
}
