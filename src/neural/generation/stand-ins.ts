import type { MeaningGraph } from "../../drg/graph.js";
import type { Pacer } from "../../io/pacer.js";
import { NearestConcepts, type Replacement } from "../../wordnet/replacement.js";
import type { Codebook } from "../codebook/codebook.js";
import { fold, LANGUAGE_OF_CONCEPTS, resembles } from "../codebook/lexicon.js";
import { isContent, isNamed } from "../codebook/terms.js";
import { MEANS, type Evidence } from "../faithfulness/evidence.js";
import type { ReplacedGraph } from "../unknown-concepts/replacer.js";
import { bannedIn } from "./bans.js";

/**
 * Puts the nearest concept in the place of each one that has no word but a banned one. Left with
 * that, a network can only misspell it.
 */
export async function replaceBanned(
  graph: MeaningGraph,
  ban: readonly string[],
  { lang, codebook, evidence }: { lang: string; codebook: Codebook; evidence: Evidence },
  pacer: Pacer,
): Promise<ReplacedGraph> {
  const wordsFor = (key: string): string[] => {
    const hint = codebook.lexicon.conceptHint(key);
    const isOwn = hint && (hint.source !== "lemma" || lang === LANGUAGE_OF_CONCEPTS);
    const { commonest, linked } = evidence.wordsFor({ key });
    return [
      ...(isOwn ? [hint.word] : []),
      ...commonest.filter((word) => linked.get(word)! >= MEANS),
    ];
  };
  const isBarred = (words: readonly string[]): boolean => {
    const banned = words.filter((word) => bannedIn(word, ban).length > 0).map(fold);
    return words.every((word) => banned.some((lemma) => resembles(fold(word), lemma)));
  };
  const nearest = new NearestConcepts({ has: (concept) => !isBarred(wordsFor(concept)) });
  const found = new Map<string, Replacement>();
  for (const concept of graph.concepts) {
    const { synset } = concept;
    if (isNamed(concept) || !isContent(synset) || codebook.lexicon.isGiven(synset)) continue;
    const words = wordsFor(synset);
    const replacement = words.length > 0 && isBarred(words) && (await nearest.find(synset, pacer));
    if (replacement) found.set(synset, replacement);
    if (pacer.due) await pacer.pause();
  }
  const concepts = graph.concepts.map((concept) => ({
    ...concept,
    synset: found.get(concept.synset)?.replacement ?? concept.synset,
  }));
  return { graph: { ...graph, concepts }, replacements: [...found.values()] };
}
