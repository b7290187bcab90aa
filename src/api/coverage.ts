import { readCorpus, type CorpusOptions } from "../drg/corpus/read-corpus.js";
import { harmonize } from "../drg/harmonize.js";
import { Pacer } from "../io/pacer.js";
import { ModelDirectory } from "../models/directory.js";
import { shippedModels } from "../models/shipped.js";
import { combine, isVital, type Coverage, type Verdict } from "../neural/faithfulness/findings.js";
import { isForGraphs } from "./input-kind.js";

export interface CorpusCoverage extends Coverage {
  /** Sentences that may lack a name, number or negation. */
  incomplete: number;
  /** Sentences that may lack or invent anything, a concept included. */
  doubtful: number;
}

/** Undefined if none of the results is a graph's. */
export function sumCoverage(results: readonly Partial<Verdict>[]): CorpusCoverage | undefined {
  const verdicts = results.filter((result): result is Verdict => result.coverage !== undefined);
  if (verdicts.length === 0) return undefined;
  return {
    ...combine(verdicts).coverage,
    incomplete: verdicts.filter(({ missing }) => missing.some(isVital)).length,
    doubtful: verdicts.filter(({ missing, invented }) => missing.length + invented.length > 0)
      .length,
  };
}

/**
 * Checks another system's sentences, one for each record that is not blank, by the tables of the
 * shipped model, if there is one. Needs no addon.
 */
export async function coverageOfOutput(
  sentences: readonly string[],
  corpus: string,
  { lang, format, signal }: CorpusOptions & { signal?: AbortSignal | undefined },
): Promise<CorpusCoverage | undefined> {
  const path = lang && (await shippedModels("neural")).get(lang);
  if (!path || !(await isForGraphs(corpus))) return undefined;
  const [{ Checker }, { readModel }] = await Promise.all([
    import("../neural/faithfulness/checker.js"),
    import("../neural/stored-model.js"),
  ]);
  const checker = new Checker(lang, (await readModel(await ModelDirectory.open(path))).codebook);
  const pacer = new Pacer(signal);
  const verdicts: Verdict[] = [];
  let at = 0;
  for await (const record of readCorpus(corpus, { lang, format })) {
    if (pacer.due) await pacer.pause();
    if (record.kind === "blank") continue;
    const sentence = sentences[at++] ?? "";
    if (record.kind === "graph")
      verdicts.push(checker.checklistOf(harmonize(record.graph)).audit(sentence));
  }
  return sumCoverage(verdicts);
}
