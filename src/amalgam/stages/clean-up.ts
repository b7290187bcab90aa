import type { Constituent, Relation } from "../constituent.js";
import {
  CONJUNCTION_REDUCTION,
  DETERMINER_FORM,
  RELATIVE_PRONOUN_FORM,
} from "../decisions/function-words.js";
import type { Sentence } from "../sentence.js";

const LINK_WORDS: Relation[] = ["conjunction", "preposition", "marker"];
const AUXILIARIES: Relation[] = ["perfectAuxiliary", "passiveAuxiliary"];

/** Stage 6: the forms of determiners and relative pronouns, and conjunction reduction. */
export function cleanUp(sentence: Sentence): void {
  const { options } = sentence.language;
  const nodes = sentence.root.descendants();
  for (const node of nodes) {
    if (node.relation === "determiner") {
      const { order } = node.parent!;
      const other = order[order.indexOf(node) + 1] ?? node;
      node.variant = sentence.choose(DETERMINER_FORM, node, options.determinerForm(node), {
        other,
      });
    } else if (node.isGap) {
      node.variant = sentence.choose(
        RELATIVE_PRONOUN_FORM,
        node,
        options.relativePronounForm(node),
      );
    }
  }
  for (const node of nodes) if (node.pos === "coordination") aggregate(node, sentence);
}

/** Leaves out, from the left edge of each conjunct, what repeats the conjunct before it. */
function aggregate(coordination: Constituent, sentence: Sentence): void {
  const conjuncts = coordination.all("conjuncts");
  // Noted first, since a part that has gone is still understood.
  const parts = conjuncts.map(({ lead }) => sharableParts(lead));
  conjuncts.forEach((conjunct, at) => {
    for (const part of at === 0 ? [] : parts[at]!) {
      const isRepeated = parts[at - 1]!.some((earlier) => repeats(part, earlier));
      const outcome = isRepeated ? choose(part, conjunct, conjuncts[at - 1]!, sentence) : "keep";
      if (outcome === "shorten") part.lemma = sentence.language.shorten(part.lemma);
      if (outcome !== "drop") break;
      if (part.relation === "subject") conjunct.lead.understood = part;
      remove(part);
    }
  });
  shareObject(conjuncts, sentence);
}

function choose(
  part: Constituent,
  head: Constituent,
  other: Constituent,
  sentence: Sentence,
): string {
  const options = sentence.language.options.conjunctionReduction(part, head, other);
  return sentence.choose(CONJUNCTION_REDUCTION, part, options, { head, other });
}

function sharableParts(conjunct: Constituent): Constituent[] {
  const { order } = conjunct;
  const linkWords = order.filter(({ relation }) => LINK_WORDS.includes(relation));
  if (conjunct.pos !== "verb") return linkWords.filter((word) => word !== conjunct);
  const dependents = order.filter((item) => item !== conjunct);
  const fronted = dependents.filter((item) => item.isFronted && item.relation !== "subject");
  const subject = dependents.filter(({ relation }) => relation === "subject");
  const auxiliaries = dependents.filter(
    ({ relation, parent }) => parent === conjunct && AUXILIARIES.includes(relation),
  );
  return [...linkWords, ...fronted, ...subject, ...auxiliaries];
}

function repeats(part: Constituent, earlier: Constituent): boolean {
  if (part.relation !== earlier.relation) return false;
  if (part.antecedent) {
    const isSameLink = part.meaning.preposition === earlier.meaning.preposition;
    return isSameLink && part.antecedent === (earlier.antecedent ?? earlier);
  }
  const [clause, before] = [part.parent!.meaning, earlier.parent?.meaning];
  const isSameTense = !before || (clause.tense === before.tense && clause.mood === before.mood);
  if (AUXILIARIES.includes(part.relation) && !isSameTense) return false;
  return part.pos === "function" && part.lemma === earlier.lemma;
}

/** An object of every conjunct is spelled out first, with pronouns after it, or else last. */
function shareObject(conjuncts: Constituent[], sentence: Sentence): void {
  const [object, ...mentions] = conjuncts.map((conjunct) => conjunct.child("object"));
  const isShared = mentions.every((mention) => object && mention?.antecedent === object);
  if (!object || !isShared || mentions.length === 0 || object.isClitic || object.isFronted) return;
  const last = conjuncts.at(-1)!;
  if (choose(mentions.at(-1)!, last, conjuncts.at(-2)!, sentence) !== "drop") return;
  for (const each of [object, ...mentions]) remove(each!);
  const verbAt = last.order.indexOf(last.lexical);
  const negatorAt = last.order.findLastIndex(
    (item) => item.relation === "negator" || item.isClitic,
  );
  last.order.splice(Math.max(verbAt, negatorAt) + 1, 0, last.lexical.adopt(object));
}

function remove(part: Constituent): void {
  const { order } = part.parent!.clause;
  order.splice(order.indexOf(part), 1);
  part.detach();
}
