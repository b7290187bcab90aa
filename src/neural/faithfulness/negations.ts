import { splitSynset, type MeaningGraph } from "../../drg/graph.js";
import type { Language } from "./languages.js";
import type { Wording } from "./wording.js";

export const NEGATION = "NEGATION";
/** Within a negation, it makes "never". */
export const EVER = "ever.r.01";

/** A negation that a sentence has to say. */
export interface Negation {
  /** The box that it opens. */
  box: number;
  /** It may be the "not" within "too tired to argue". */
  mayBeToo: boolean;
  /** It may be the "isn't it" that PMB 5 writes as "it is or it is not". */
  mayBeTag: boolean;
}

interface Box {
  index: number;
  parent: Box | undefined;
  /** The negated boxes directly inside it. */
  children: Box[];
  isEmpty: boolean;
  isGraded: boolean;
  isTensed: boolean;
  /** One of its roles points into the next box. */
  governsNext: boolean;
  /** The concepts that its own are equal to. */
  equals: number[];
}

/**
 * Two negations inside an empty one make "or". A negation's last inner one makes "every", a generic
 * or a conditional. Those need no negative word. Of three in a row, as in "not everyone", one is left.
 */
export function negationsOf(graph: MeaningGraph): Negation[] {
  const boxes = describeBoxes(graph);
  const negated = boxes.filter(({ parent }) => parent !== undefined);
  const sides = new Set(negated.flatMap(sidesOfOr));
  const silent = new Set([...sides].flatMap((side) => [side, side.parent!]));
  const mayBeToo = ({ parent, isTensed }: Box): boolean => parent!.isGraded && !isTensed;
  for (const box of negated) {
    const scope = box.children.at(-1);
    if (!scope || silent.has(box) || silent.has(scope)) continue;
    // "No one is too old to learn" and "does not want not to" each have two.
    const isOneClause = box.isTensed && !scope.isTensed && (mayBeToo(scope) || box.governsNext);
    if (!isOneClause) silent.add(box).add(scope);
  }
  return negated
    .filter((box) => !silent.has(box))
    .map((box) => ({ box: box.index, mayBeToo: mayBeToo(box), mayBeTag: sides.has(box.parent!) }));
}

function sidesOfOr({ isEmpty, children }: Box): Box[] {
  if (!isEmpty) return [];
  if (children.length !== 1) return children;
  // PMB 4 puts each side inside the one before, and makes them equal to the same thing.
  const sides = [...children];
  for (const side of sides)
    sides.push(
      ...side.children.filter(({ equals }) => equals.some((each) => side.equals.includes(each))),
    );
  return sides.length > 1 ? sides : [];
}

function describeBoxes({ boxes, concepts }: MeaningGraph): Box[] {
  const described: Box[] = [];
  for (const [at, { link }] of boxes.entries()) {
    // A distance of 0 points at no other box.
    const parent =
      link?.relation === NEGATION ? (described[at - link.distance] ?? described[0]) : undefined;
    const box = {
      index: at,
      parent,
      children: [],
      isEmpty: true,
      isGraded: false,
      isTensed: false,
      governsNext: false,
      equals: [],
    };
    parent?.children.push(box);
    described.push(box);
  }
  for (const { synset, box, roles } of concepts) {
    const own = described[box]!;
    own.isEmpty = false;
    own.isTensed ||= synset === "time.n.08";
    own.isGraded ||= "ar".includes(splitSynset(synset).partOfSpeech);
    for (const { label, target } of roles) {
      own.isGraded ||= target.kind === "constant" && target.value === "+";
      own.governsNext ||= target.kind === "concept" && concepts[target.index]!.box === box + 1;
      if (label === "EQU" && target.kind === "concept") own.equals.push(target.index);
    }
  }
  return described;
}

/** The words that can be nothing but a negation, one for each. */
export function negativeWords({ parts, lower }: Wording, language: Language): string[] {
  const { negatives, negativeEndings = [], marker = [], negativeWithMarker } = language;
  const among = (words: readonly string[]): string[] =>
    parts.filter((each) => words.includes(each));
  const contracted = lower.match(/\p{L}+'\p{L}+/gu) ?? [];
  const plain = [
    ...among(negatives),
    ...contracted.filter((word) => negativeEndings.some((ending) => word.endsWith(ending))),
  ];
  const spare = among(marker).slice(plain.length);
  return [
    ...plain,
    ...(negativeWithMarker ? among(negativeWithMarker).slice(0, spare.length) : spare),
  ];
}

/** The words that a search may use to say a negation. */
export function waysToNegate(language: Language, mayBeToo: boolean): string[] {
  const { negatives, negativeEndings = [], marker = [], negativeWithMarker, too } = language;
  const ways = [
    ...negatives,
    ...negativeEndings.slice(0, -1),
    ...(negativeWithMarker ? [] : marker),
  ];
  return mayBeToo && too ? [...ways, too] : ways;
}

/** "Never" denies that there is a time, so it cannot say a negation whose time stands outside it. */
export function excludesNever({ concepts }: MeaningGraph, [first]: readonly Negation[]): boolean {
  const times = concepts.filter(({ synset }) => synset === EVER || synset.startsWith("time.n."));
  return first !== undefined && times.length > 0 && times.every(({ box }) => box < first.box);
}
