// Finds where a network's sentence, `theirs`, uses grammar's verb in a way that the verb does not allow.
import { partsOf } from "./dictionary-forms.js";
import type { Decision, Draft, Drafts } from "./drafts.js";
import { areAkin, tokensOf, without, wordsOf } from "./likeness.js";
import { smallWordsOf, type Phrasebook } from "./phrasebooks/phrasebook.js";
import { OBJECT } from "./wording/links.js";
import { isGoing } from "./wording/valency.js";

const MOST_FOR_AN_OBJECT = 0.03;

/** As doubts, for a user. */
export function misbuiltVerbs(
  theirs: readonly string[],
  draft: Draft,
  drafts: Drafts,
  book: Phrasebook,
): string[] {
  const own = wordsOf(draft.text, book);
  const small = smallWordsOf(book);
  const hasSameVerbs = (): boolean =>
    without(theirs, own).every((token) => small.has(token)) ||
    partsOf(draft.form).every(
      ({ pos, lemma = "" }) =>
        pos !== "verb" || theirs.some((token) => areAkin(token, tokensOf(lemma)[0] ?? "")),
    );
  // It has none, or another than the one that a dictionary gives the verb.
  const lacksPreposition = ({ question, ranking }: Decision): boolean => {
    const chance = ranking.find(({ option }) => option === OBJECT)?.chance;
    if (!question.lexical || chance === undefined || chance > MOST_FOR_AN_OBJECT) return false;
    const asObject = wordsOf(drafts.vary(draft, question.site, OBJECT).text, book);
    return (
      without(own, asObject).some((token) => small.has(token) && !theirs.includes(token)) &&
      (question.lexical.known === "barred" ||
        !without(theirs, asObject).some((token) => small.has(token)))
    );
  };
  const isPassive = (tokens: readonly string[]): boolean => book.passive.test(tokens.join(" "));
  const { predicates } = drafts;
  const decisions = [...draft.decisions.values()];
  if (hasSameVerbs() && decisions.some(lacksPreposition))
    return ["the verb may lack its preposition"];
  if (predicates.length === 0 || isPassive(theirs) === isPassive(own)) return [];
  if (isPassive(theirs))
    return predicates.every(isGoing) ? ["the verb may be wrong as a passive"] : [];
  // With the same participle, it is a passive of another tense.
  const isDoneToIt =
    draft.form?.voice === "passive" &&
    !draft.form.subject &&
    !decisions.some(({ question }) => question.kind === "subject") &&
    without(own, theirs).some((token) => !small.has(token));
  return isDoneToIt ? ["the verb may need to be a passive"] : [];
}
