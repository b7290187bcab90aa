// SBN spells a negative number as it does an index, and an index that lost its sign is a number.
import { DATE_ROLES, GENDERED, isOperator, splitSynset, type Concept } from "./graph.js";

const NUMBER_ROLES = new Set(["Quantity", "Value", "Order", "Name", ...DATE_ROLES]);
const AMOUNT = /^(quantity|measure|enough|many|much|few|little|less|more|several|\d+)\./;
/** These take numbers as others take participants: `equal.v.01 Co-Theme 2`. */
const ARITHMETIC = /^(be|equal|make|plus|minus|times|add|subtract|multiply|divide)\./;

/** Whether a role's constant is usually a number or a name. */
export function takesNumbers(label: string): boolean {
  return NUMBER_ROLES.has(label) || isOperator(label);
}

/** `-2` is a number where a number belongs and no fitting concept stands two places back.
 * `participants` are the concepts that other roles point at. */
export function isNegativeNumber(
  concepts: readonly Concept[],
  holder: number,
  label: string,
  index: number,
  participants: ReadonlySet<number>,
): boolean {
  const synsetAt = (at: number): string => concepts[at]?.synset ?? "";
  if (DATE_ROLES.has(label)) return true;
  if (label === "Value") return !isNoun(synsetAt(index)) || GENDERED.has(synsetAt(index));
  if (label === "Quantity")
    return !AMOUNT.test(synsetAt(index)) && !isPortion(concepts, index, holder, participants);
  return (
    isOperator(label) && synsetAt(holder) === "quantity.n.01" && synsetAt(index) !== "quantity.n.01"
  );
}

/** As in _a bottle of red wine_: a common noun that has no other part, or only modifiers after it. */
function isPortion(
  concepts: readonly Concept[],
  index: number,
  holder: number,
  participants: ReadonlySet<number>,
): boolean {
  const synset = concepts[index]?.synset ?? "";
  if (!isNoun(synset) || GENDERED.has(synset) || /^(time\.n\.08|person\.n\.01)$/.test(synset))
    return false;
  if (!participants.has(index)) return true;
  return concepts.slice(index + 1, holder).every((each) => !isNoun(each.synset) && !isVerb(each));
}

/** The index that a role's bare number may have been meant as, in a graph that has all its roles. */
export function indexWithoutSign(
  concepts: readonly Concept[],
  holder: number,
  label: string,
  text: string,
): string | undefined {
  if (takesNumbers(label) || !/^[1-9]\d*$/.test(text)) return undefined;
  const places = [holder + Number(text), holder - Number(text)].filter((at) => at in concepts);
  const { synset } = concepts[holder]!;
  const mayHoldNumber = isNoun(synset) || ARITHMETIC.test(synset);
  const place =
    places.find((at) => isStranded(concepts, at)) ?? (mayHoldNumber ? undefined : places[0]);
  return place === undefined ? undefined : `${place > holder ? "+" : "-"}${text}`;
}

function isStranded(concepts: readonly Concept[], index: number): boolean {
  const isTarget = concepts.some(({ roles }) =>
    roles.some(({ target }) => target.kind === "concept" && target.index === index),
  );
  return !isTarget && isNoun(concepts[index]!.synset);
}

function isNoun(synset: string): boolean {
  return splitSynset(synset).partOfSpeech === "n";
}

function isVerb({ synset }: Concept): boolean {
  return splitSynset(synset).partOfSpeech === "v";
}
