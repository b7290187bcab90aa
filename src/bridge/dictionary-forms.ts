// Finds the words that a network has left as a dictionary has them, where grammar must inflect.
import type { LogicalForm } from "../realizer/form/form.js";
import { tokensOf, without } from "./likeness.js";
import type { Phrasebook } from "./phrasebooks/phrasebook.js";

/** The form and all that it holds. */
export function partsOf(part: unknown): LogicalForm[] {
  if (typeof part !== "object" || part === null) return [];
  return [...("pos" in part ? [part as LogicalForm] : []), ...Object.values(part).flatMap(partsOf)];
}

/** `own` are the words of the sentence that grammar made of `form`. */
export function uninflectedIn(
  theirs: readonly string[],
  own: readonly string[],
  form: LogicalForm | undefined,
  book: Phrasebook,
): string[] {
  const extra = without(theirs, own);
  // An auxiliary of the network's own may call for an infinitive.
  const callers = book.infinitive?.after ?? [...book.inflecting.split(" "), "to", "zu"];
  const mayHaveAuxiliary = ({ lemma = "" }: LogicalForm): boolean =>
    without(extra, tokensOf(lemma)).some((token) => callers.includes(token));
  const hasOneVerb = partsOf(form).filter(({ pos }) => pos === "verb").length === 1;
  const words = partsOf(form).flatMap((part) => {
    if (part.pos === "noun") {
      const head = tokensOf(part.lemma ?? "").at(book.hasOpenCompounds ? -1 : 0);
      return partsOf(part.quantifier).some(isSeveral) ? (head ?? []) : [];
    }
    const isPast = part.perfect === true || /^(past|imperfect)$/.test(part.tense ?? "");
    // A plural's present can be spelled as the infinitive, in another clause too.
    const isPresent = hasOneVerb && (part.tense ?? "present") === "present";
    const mustInflect = isPast || (isPresent && isSingularIn(theirs, partsOf(part.subject)[0]));
    const verbs = mustInflect && !mayHaveAuxiliary(part) ? [...partsOf(part.modal), part] : [];
    return verbs.flatMap(({ lemma = "" }) => tokensOf(lemma));
  });
  return words.filter((word) => extra.includes(word) && !own.includes(word));
}

/** The network may have made a noun plural where grammar has not. */
function isSingularIn(theirs: readonly string[], subject: LogicalForm | undefined): boolean {
  if (!subject || subject.number === "plural" || subject.quantifier) return false;
  return subject.pos === "noun"
    ? tokensOf(subject.lemma ?? "").every((token) => theirs.includes(token))
    : subject.pos === "name" || subject.pos === "pronoun";
}

function isSeveral({ pos, value }: LogicalForm): boolean {
  return pos === "number" && typeof value === "number" && Math.abs(value) >= 2;
}
