// Words a graph as nearly like a given sentence as grammar finds likely.
import type { Kind } from "./choices.js";
import type { Decision, Draft, Drafts } from "./drafts.js";
import { areAkin, overlapWith, PIECES_OF_A_WORD, tokensOf, without, wordsOf } from "./likeness.js";
import { smallWordsOf, type Phrasebook } from "./phrasebooks/phrasebook.js";
import { isSlot } from "./wording/links.js";

/** An option that is less likely is no excuse for a sentence. */
const LEAST_CHANCE: Partial<Record<Kind, number>> = {
  word: 0.02,
  subject: 0.25,
  link: 0.003,
  reflexive: 0.05,
  voice: 0.05,
};
/** A preposition shows in the sentence, but an object could be taken for any role; and not every noun has a plural. */
const [LEAST_FOR_A_SLOT, LEAST_IF_RISKY] = [0.08, 0.03];
const LEAST_IF_TAKEN = 0.25;
/** What a nat of improbability costs in shared pieces, so that a draft does not follow a sentence into its faults. */
const COST_OF_ODDNESS = 0.4;
const MOST_DRAFTS = 20;
/** A longer graph has too many wordings to try, and the network too many faults to follow. */
const MOST_CHOICES = 40;

/** `isLenient` takes any role for an object, for a sentence that is to be mended and not judged. */
export function fit(
  drafts: Drafts,
  start: Draft,
  book: Phrasebook,
  target: readonly string[],
  isLenient = false,
): Draft {
  if (start.decisions.size > MOST_CHOICES) return start;
  const small = smallWordsOf(book);
  const overlap = overlapWith(target, small);
  const whole = PIECES_OF_A_WORD * target.length;
  // An option gains only by what it adds of the target, or a wrong article would be traded for none.
  const merit = ({ text, score, decisions }: Draft): number => {
    const tokens = wordsOf(text, book);
    const shared = overlap(withoutStrayLinks(tokens, target, book));
    return shared === whole && tokens.length === target.length
      ? 1
      : (shared + COST_OF_ODDNESS * score * decisions.size) / (whole + 1);
  };
  let known: { draft: Draft; own: string[]; wanted: string[] } | undefined;
  const worthTrying = ({ question, ranking, chosen }: Decision, draft: Draft): string[] => {
    if (known?.draft !== draft) {
      const own = wordsOf(draft.text, book);
      known = { draft, own, wanted: without(target, own) };
    }
    const { own, wanted } = known;
    const { kind, site, risky } = question;
    const lemma = chosen.slice(0, -2);
    if (kind === "word" && (target.includes(lemma) || isSaid(lemma, own, target, 0))) return [];
    if (kind === "reference" && isSaid(question.word!, own, target, 2)) return [];
    const isCued = (option: string): boolean =>
      tokensOf(option).some((word) =>
        wanted.some(
          (token) =>
            areAkin(token, word) || (word.length > 4 && token.includes(word.slice(-5, -2))),
        ),
      );
    const isWorthIt = (option: string, chance: number, rank: number): boolean => {
      if (kind === "link" && chance < LEAST_IF_TAKEN && isTaken(option, site, draft)) return false;
      if (isLenient) return option === "object";
      if (chance < (risky?.includes(option) ? LEAST_IF_RISKY : (LEAST_CHANCE[kind] ?? 0)))
        return false;
      if (kind === "word")
        return isCued(option) || (rank < 3 && wanted.some((token) => !small.has(token)));
      if (kind !== "link") return !site.startsWith("name ") || isCued(option);
      return isSlot(option)
        ? chance > LEAST_FOR_A_SLOT
        : wanted.some((token) => token === tokensOf(option)[0] || (rank < 3 && small.has(token)));
    };
    return ranking
      .filter(({ option, chance }, rank) => isWorthIt(option, chance, rank))
      .map(({ option }) => option);
  };
  return drafts.improve(start, merit, worthTrying, { budget: MOST_DRAFTS });
}

/** Whether another role of the same concept is usually said so. To take its link is to change places with it. */
function isTaken(link: string, site: string, { decisions }: Draft): boolean {
  const ofConcept = `${site.split(" ", 2).join(" ")} `;
  return [...decisions].some(
    ([other, { ranking }]) =>
      other !== site &&
      other.startsWith(ofConcept) &&
      ranking.some(
        ({ option, chance }) => chance > 0.5 && option.replace(">", "") === link.replace(">", ""),
      ),
  );
}

/** A preposition of the target's counts for nothing before another of its phrases. */
function withoutStrayLinks(
  tokens: readonly string[],
  target: readonly string[],
  book: Phrasebook,
): string[] {
  const small = smallWordsOf(book);
  const links = Object.values(book.links);
  const wordAfter = (all: readonly string[], at: number): string =>
    all.find((token, place) => place > at && !small.has(token)) ?? "";
  return tokens.map((token, at) => {
    if (!links.includes(token) || !target.includes(token)) return token;
    const word = wordAfter(tokens, at);
    const isInPlace = target.some(
      (other, there) => other === token && areAkin(word, wordAfter(target, there)),
    );
    return isInPlace || !target.includes(word) ? token : "#";
  });
}

/** Whether both sentences have the same form of a lemma, after the same few words. */
function isSaid(
  lemma: string,
  own: readonly string[],
  target: readonly string[],
  before: number,
): boolean {
  const word = tokensOf(lemma).at(-1) ?? "";
  const at = own.findIndex((token) => areAkin(token, word));
  const there = target.indexOf(own[at]!);
  if (at < 0 || there < 0) return false;
  for (let back = 1; back <= before; back++)
    if (own[at - back] !== target[there - back]) return false;
  return true;
}
