// Checks a network's sentence against grammar's nearest one, and says which is to be trusted.
import { quote } from "../common/errors.js";
import type { Opinion } from "../neural/generation/second-opinion.js";
import type { Kind } from "./choices.js";
import { uninflectedIn } from "./dictionary-forms.js";
import { differenceOf, saysOtherwise, type Difference } from "./differences.js";
import type { Decision, Draft, Drafts } from "./drafts.js";
import { fit } from "./fit.js";
import { without, wordsOf } from "./likeness.js";
import { misbuiltVerbs } from "./misbuilt-verbs.js";
import type { Phrasebook } from "./phrasebooks/phrasebook.js";
import { warningsOf } from "./warnings.js";
import { OBJECT } from "./wording/links.js";
import { isWay } from "./wording/valency.js";

/**
 * By how many nats the network may prefer its own sentence and still lose, by how the two differ.
 * It is surest of itself where it leaves a rare word uninflected. These were chosen on the dev files.
 */
const CREDIT: Record<Difference | "suspect", number> = {
  roles: 40,
  inflection: 48,
  suspect: 24,
  agreement: 16,
  smallLack: 12,
  surplus: 6,
  smallWords: 6,
  lack: 6,
  wording: 1,
  order: 12,
};
/** In a longer sentence, grammar makes too many choices on its own to be trusted with more than forms. */
const MOST_CHOICES_TO_REWORD = 24;
/** Grammar's own sentence follows the network's in a less likely choice only where that is harmless. */
const LEAST_TO_FOLLOW: Partial<Record<Kind, number>> = {
  word: 0.08,
  tense: 0.2,
  link: 0.06,
  voice: 0.2,
  reflexive: 0.2,
};

/** A network that drops a preposition makes one by accident. */
const LEAST_FOR_AN_OBJECT = 0.15;
const SURE = 0.6;

export interface Hearing {
  drafts: Drafts;
  /** The likeliest. */
  start: Draft;
  book: Phrasebook;
  /** Whether a word in lower case is in the language's corpora or its lexicon. */
  exists: (token: string) => boolean;
  /** Whether a sentence keeps to the user's bans and prefix. */
  obeys: (text: string) => boolean;
}

export function judge(
  { drafts, start, book, exists, obeys }: Hearing,
  text: string,
  isDoubted: boolean,
): Opinion {
  const target = wordsOf(text, book);
  const nearest = fit(drafts, start, book, target);
  const nearWords = wordsOf(nearest.text, book);
  if (nearWords.join() === target.join() && ![...nearest.decisions.values()].some(isFarFetched))
    return { isConfirmed: warningsOf(nearest).length === 0 };

  const differenceTo = (draft: Draft): Difference =>
    differenceOf(target, wordsOf(draft.text, book), draft, book);
  let best = withoutLiberties(drafts, nearest);
  const uninflected = uninflectedIn(target, wordsOf(best.text, book), best.form, book);
  // Where grammar's preposition would cost it the contest, the network's sentence should at least inflect.
  if (uninflected.length > 0) {
    best = fit(drafts, best, book, target, true);
  } else if (differenceTo(best) === "wording") {
    const lenient = withoutLiberties(drafts, nearest, "link");
    if (differenceTo(lenient) === "inflection") best = lenient;
  }
  const own = wordsOf(best.text, book);
  // Both engines copy a place's name, and guess at its preposition alike.
  const warnings = warningsOf(best).filter((warning) => !warning.startsWith("the place"));
  const coined = without(target, own).filter(
    (token) => !exists(token) && !drafts.literals.includes(token),
  );
  const doubts = [
    ...coined.map((token) => `the word ${quote(token)} may not exist`),
    ...uninflected.map((token) => `the word ${quote(token)} may lack its inflection`),
    ...misbuiltVerbs(target, best, drafts, book),
  ];
  const isSuspect = isDoubted || doubts.length > 0 || saysOtherwise(target, own, book);
  // A guess of grammar's is no better than the network's.
  const isGuess = best.wordless.size > 0 || (warnings.length > 0 && !isSuspect);
  if (best.error || isGuess || (best.unsaid().length > 0 && !isDoubted) || !obeys(best.text))
    return { doubts };

  const difference = differenceTo(best);
  const isOfForms = CREDIT[difference] >= CREDIT.agreement;
  // Within one clause, the same words say the same.
  if (difference === "order" && !isSuspect && drafts.predicates.length === 1) return {};
  if (!isOfForms && best.decisions.size > MOST_CHOICES_TO_REWORD) return { doubts };
  const credit =
    uninflected.length > 0 || (isOfForms && coined.length > 0)
      ? Infinity
      : Math.max(CREDIT[difference], isSuspect ? CREDIT.suspect : 0) * (book.creditShare ?? 1);
  return {
    doubts,
    proposal: { text: best.text, warnings, credit: best.unsaid().length > 0 ? 0 : credit },
  };
}

/**
 * A fit confirms nothing if it drops a verb's reflexive or its own preposition, or puts one before the
 * place that is its object.
 */
function isFarFetched(decision: Decision): boolean {
  const { question, ranking, chosen } = decision;
  const { option, chance } = ranking[0]!;
  const isTelling =
    question.kind === "reflexive"
      ? chosen === question.options[0]
      : question.lexical?.known === "barred" ||
        (option === OBJECT && chance > SURE && isWay(question.site.split(" ")[2]!));
  return isTelling && !isLikely(decision);
}

function isLikely({ question, ranking, chosen }: Decision): boolean {
  const at = ranking.findIndex(({ option }) => option === chosen);
  const least = chosen === OBJECT ? LEAST_FOR_AN_OBJECT : LEAST_TO_FOLLOW[question.kind];
  return at === 0 || ranking[at]!.chance >= (least ?? 0);
}

/** A tense or an article that the graph does not call for is no reason to follow the network. */
function withoutLiberties(drafts: Drafts, draft: Draft, allowed?: Kind): Draft {
  const isKept = (decision: Decision): boolean => {
    const { chosen, question } = decision;
    const { kind, site, marked, context } = question;
    const isLiberty =
      kind === "tense" || site.startsWith("article") || context?.situation === "counted";
    if (isLiberty && marked?.includes(chosen)) return false;
    return kind === allowed || isLikely(decision);
  };
  const kept = [...draft.decisions].filter(([, decision]) => isKept(decision));
  return kept.length === draft.decisions.size
    ? draft
    : drafts.draft(new Map(kept.map(([site, { chosen }]) => [site, chosen])));
}
