import type { Pacer } from "../../io/pacer.js";
import type { DecodingSettings } from "../options.js";
import type { Candidate, Contest } from "./contest.js";
import type { EncodedGraph, Ensemble } from "./ensemble.js";
import { rivalsOf, type Rival } from "./rivals.js";
import { inBatches } from "./search-queue.js";

/** By how much a rival graph must make a sentence likelier, in nats. Exchanged roles often make an odd graph,
 * for which any sentence may do. */
const MARGINS = { tense: 0.8, roles: 1.6 };
/** A garbled sentence suits all the graphs about as badly. */
const CLEAR_LEAD = 1;
/** Label smoothing keeps a token's log-probability below about this. */
const SUREST_TOKEN = -0.08;

/**
 * Notes on each candidate whether the network likes it better for the graph with two roles exchanged,
 * or in another tense. Then it most likely says that one.
 */
export async function contrast(
  entries: readonly { contest: Contest; candidates: readonly Candidate[] }[],
  ensemble: Ensemble,
  settings: DecodingSettings,
  pacer: Pacer,
): Promise<void> {
  const trials: {
    candidate: Candidate;
    input: EncodedGraph;
    tokens: number[];
    differsIn: Rival["differsIn"];
  }[] = [];
  await pacer.forEach(entries, ({ contest, candidates }) => {
    const open = candidates.filter(
      ({ tokens, logProbability }) =>
        logProbability + MARGINS.tense < SUREST_TOKEN * (tokens.length + 1),
    );
    for (const { graph, differsIn } of open.length > 0 ? rivalsOf(contest.input.graph) : []) {
      const input = ensemble.encode(graph);
      for (const candidate of open)
        trials.push({ candidate, input, tokens: candidate.tokens, differsIn });
    }
  });
  for (const batch of inBatches(trials, { ...settings, beam: 1 })) {
    for (const [at, { logProbabilities }] of (await ensemble.trace(batch)).entries()) {
      const { candidate, differsIn } = batch[at]!;
      const total = logProbabilities.reduce((sum, each) => sum + each, 0);
      const lead = candidate.logProbability - total;
      if (lead < -MARGINS[differsIn]) candidate.mistakenIn.add(differsIn);
      if (lead < (differsIn === "roles" ? 0 : -MARGINS.tense)) candidate.isSuspect = true;
      if (lead < CLEAR_LEAD) candidate.isAmbivalent = true;
    }
    if (pacer.due) await pacer.pause();
  }
}
