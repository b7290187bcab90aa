import type { Constituent, Relation } from "../constituent.js";
import { YES, YES_OR_NO } from "../decisions/decision.js";
import { HEAD_SWITCH } from "../decisions/function-words.js";
import { meaningOf } from "../meaning.js";
import type { Sentence } from "../sentence.js";

/** These belong to the phrase as a whole, and so go to its new head. */
const OUTER_WORDS = new Set<Relation>(["preposition", "conjunction", "marker", "restrictor"]);

/** Stage 3: switches heads, and spells out coordination. */
export function buildSyntaxTree(sentence: Sentence): void {
  for (const node of sentence.root.descendants()) {
    const canHead =
      node.relation === "modal" || (node.relation === "quantifier" && node.pos === "quantifier");
    if (canHead && sentence.choose(HEAD_SWITCH, node, YES_OR_NO) === YES)
      switchHead(node, sentence);
  }
  for (const node of sentence.root.descendants()) {
    if (node.pos === "coordination") insertCoordinators(node, sentence);
  }
}

function switchHead(head: Constituent, sentence: Sentence): void {
  const former = head.parent!;
  const isModal = head.relation === "modal";
  head.replace(former);
  for (const child of [...former.children]) {
    if (OUTER_WORDS.has(child.relation) || child.relation === "modal") head.adopt(child);
  }
  head.adopt(former, "demoted");
  head.label = former.label;
  const { meaning, observed } = former;
  if (isModal) {
    head.meaning = { ...meaning, voice: "active", reflexive: head.meaning.reflexive };
    [head.observed, head.understood] = [observed, former.understood];
  } else {
    const { quoted, parenthetical } = meaning;
    head.meaning = meaningOf({ quoted, parenthetical }, meaning);
    sentence.insert(former, "preposition", sentence.language.words.partitive).position =
      head.observed?.places.marker;
    head.observed &&= {
      ...head.observed,
      places: observed!.places,
      reductions: observed!.reductions,
    };
  }
  former.meaning = { ...meaning, quoted: false, parenthetical: false };
}

function insertCoordinators(coordination: Constituent, sentence: Sentence): void {
  const { lemma } = coordination;
  if (lemma === "") return;
  const conjuncts = coordination.all("conjuncts");
  const marked = sentence.language.isCorrelative(coordination) ? conjuncts : conjuncts.slice(-1);
  for (const conjunct of marked) {
    sentence.insert(conjunct, "coordinator", lemma).position =
      conjunct.lead.observed?.places.coordinator;
  }
}
