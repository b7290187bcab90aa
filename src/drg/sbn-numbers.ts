// SBN spells a negative number as it does an index, and an index that lost its sign is a number.
import { DATE_ROLES, GENDERED, isOperator, splitSynset, type Concept } from "./graph.js";

const NUMBER_ROLES = new Set(["Quantity", "Value", "Order", "Name", ...DATE_ROLES]);
const AMOUNT = /^(quantity|measure|enough|many|much|few|little|less|more|several|\d+)\./;
/** These take numbers as others take participants: `equal.v.01 Co-Theme 2`, `root.n.04 Of 16`. */
const ARITHMETIC =
  /^(be|equal|make|plus|minus|times|add|subtract|multiply|divide|division|sum|(square_|cube_)?root)\./;
const OPERANDS = new Set(["Theme", "Co-Theme", "Patient", "Co-Patient", "Result", "Of"]);
/** The PMB has _five-time_ as `time.n.01 PartOf 5`. */
const COUNTER = /^(time\.n\.01|year\.n\.01|measure\.n\.02)$/;
const DEGREE = /^degree(_\w+)?\.n\./;

/** What the roles of a graph show of its concepts, before it is known which ones are numbers. */
export interface Uses {
  /** Those that a role other than `Quantity` points at, and those roles. */
  participants: ReadonlyMap<number, readonly string[]>;
  /** Those that have a `Quantity` or a `ClockTime`. */
  counted: ReadonlySet<number>;
}

export function usesOf(roles: readonly { holder: number; label: string; text: string }[]): Uses {
  const [participants, counted] = [new Map<number, string[]>(), new Set<number>()];
  for (const { holder, label, text } of roles) {
    const index = holder + Number(text);
    if (label === "Quantity" || label === "ClockTime") counted.add(holder);
    if (label !== "Quantity" && /^[+-]\d+$/.test(text))
      participants.set(index, [...(participants.get(index) ?? []), label]);
  }
  return { participants, counted };
}

/** Whether a role's constant is usually a number or a name. */
export function takesNumbers(label: string): boolean {
  return NUMBER_ROLES.has(label) || isOperator(label);
}

/** `-2` is a number where a number belongs and no fitting concept stands two places back. */
export function isNegativeNumber(
  concepts: readonly Concept[],
  holder: number,
  label: string,
  index: number,
  uses: Uses,
): boolean {
  const synsetAt = (at: number): string => concepts[at]?.synset ?? "";
  if (DATE_ROLES.has(label)) return true;
  if (label === "Value") return !isValue(concepts, index, holder, uses);
  if (label === "Quantity")
    return !AMOUNT.test(synsetAt(index)) && !isPortion(concepts, index, holder, uses);
  return (
    isOperator(label) && synsetAt(holder) === "quantity.n.01" && synsetAt(index) !== "quantity.n.01"
  );
}

/** An amount, or a noun that is not what the value is of. Degrees have a value, and are none. */
function isValue(
  concepts: readonly Concept[],
  index: number,
  holder: number,
  { participants, counted }: Uses,
): boolean {
  const synset = concepts[index]?.synset ?? "";
  if (!isNoun(synset) || GENDERED.has(synset)) return false;
  if (AMOUNT.test(synset) || counted.has(index)) return true;
  const hasOtherPart = participants
    .get(index)
    ?.some((label) => label !== "Value" && !isOperator(label));
  return !hasOtherPart && !DEGREE.test(concepts[holder]!.synset);
}

/** As in _a bottle of red wine_: a common noun that has no other part, or only modifiers after it. */
function isPortion(
  concepts: readonly Concept[],
  index: number,
  holder: number,
  { participants }: Uses,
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
  const mayHoldNumber = COUNTER.test(synset) || (ARITHMETIC.test(synset) && OPERANDS.has(label));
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
