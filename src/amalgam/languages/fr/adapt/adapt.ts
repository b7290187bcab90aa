import type { Constituent } from "../../../constituent.js";
import type { Sentence } from "../../../sentence.js";
import { adaptMood, splitOff, unfoldImpersonalModal } from "./clauses.js";
import { adaptDate, adaptDegree, adaptLand, adaptPossessor } from "./phrases.js";
import { adaptPronoun } from "./pronouns.js";
import { adaptArguments, adaptLemma, adaptPartner } from "./verbs.js";

/** Rewrites a node where French words do not follow its meaning. */
export function adapt(node: Constituent, sentence: Sentence): void {
  if (node.pos === "verb") {
    adaptLemma(node, sentence);
    adaptPartner(node);
  }
  // A verb looks at its pronouns, so they are read first.
  for (const child of [...node.children])
    if (child.pos === "pronoun") adaptPronoun(child, sentence);
  if (node.pos === "verb") {
    unfoldImpersonalModal(node);
    adaptMood(node);
    adaptArguments(node);
  } else {
    adaptPossessor(node);
  }
  if (node.entry.kind === "land") adaptLand(node);
  if (node.entry.kind === "month") adaptDate(node);
  if (node.pos === "adjective" || node.pos === "adverb") adaptDegree(node, sentence);
  if (node.meaning.focus && node.parent?.isFinite) splitOff(node, sentence);
}
