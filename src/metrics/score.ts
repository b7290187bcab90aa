import { InputError } from "../errors.js";
import type { Pacer } from "../io/pacer.js";
import { packageVersion } from "../package-root.js";
import { BLEU_SETTINGS, bleuFrom, bleuStatistics, type Bleu } from "./bleu.js";
import { CHRF_SETTINGS, chrfFrom, chrfStatistics } from "./chrf.js";

export interface Scores {
  bleu: Bleu & { signature: string };
  chrf: { score: number; signature: string };
  /** The percentage of hypotheses that are identical to their references. */
  exactMatch: number;
  sentences: number;
  emptyHypotheses: number;
  warnings: string[];
}

/** Corpus BLEU and chrF, equal to sacreBLEU's with its default settings. */
export async function score(
  hypotheses: readonly string[],
  references: readonly string[],
  pacer: Pacer,
): Promise<Scores> {
  if (hypotheses.length !== references.length) {
    const reason = `there are ${hypotheses.length} hypotheses but ${references.length} references`;
    throw new InputError("COUNT_MISMATCH", reason);
  }
  if (hypotheses.length === 0) throw new InputError("NO_DATA", "there are no sentences to score");

  const version = `version:m2t-${packageVersion()}`;
  const bleu = bleuFrom(
    await pacer.map(hypotheses.entries(), ([at, text]) => bleuStatistics(text, references[at]!)),
  );
  const chrf = chrfFrom(
    await pacer.map(hypotheses.entries(), ([at, text]) => chrfStatistics(text, references[at]!)),
  );
  const identical = hypotheses.filter(
    (text, at) => text.trim() !== "" && text.trim() === references[at]!.trim(),
  );
  return {
    bleu: { ...bleu, signature: `${BLEU_SETTINGS}|${version}` },
    chrf: { score: chrf, signature: `${CHRF_SETTINGS}|${version}` },
    exactMatch: (100 * identical.length) / hypotheses.length,
    sentences: hypotheses.length,
    emptyHypotheses: hypotheses.filter((text) => text.trim() === "").length,
    warnings: [
      ...warnIfTokenized("hypotheses", hypotheses),
      ...warnIfTokenized("references", references),
    ],
  };
}

function warnIfTokenized(name: string, sentences: readonly string[]): string[] {
  const count = sentences.filter((text) => /\s\.\s*$/.test(text)).length;
  if (count < Math.min(100, sentences.length / 4)) return [];
  return [
    `${count} of the ${name} end in " ." and look tokenised; scores are only comparable on plain text`,
  ];
}
