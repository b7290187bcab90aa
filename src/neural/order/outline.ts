import { isLiteral, splitSynset, type Concept, type MeaningGraph } from "../../drg/graph.js";
import { isContent, isNamed } from "../codebook/terms.js";
import { hashBag, hashText, mix } from "./hash.js";

const REFINEMENTS = 4;

/** A role, as either of its two concepts sees it. */
export interface Link {
  other: number;
  /** Of the role's name and its direction. */
  label: number;
}

/** What decides where a concept stands. Everything but the indices is a hash. */
export interface Part {
  box: number;
  partOfSpeech: number;
  /** Its part of speech and its constants; for a pronoun or other scaffolding, its lemma too. */
  kind: number;
  lemma: number;
  /** The labels of all its links. */
  frame: number;
  links: Link[];
  /** The nearest verb or other predicate, which may be itself, or -1. */
  predicate: number;
  /** The predicate's neighbour that it hangs from, and the label of the link between those two. */
  head: number;
  function: number;
}

/** A part for each concept, which says nothing of the order that they came in. */
export function outline({ concepts }: MeaningGraph): Part[] {
  const parts = concepts.map((concept, index): Part => {
    const { lemma, partOfSpeech } = splitSynset(concept.synset);
    const isOpenClass = isContent(concept.synset) || isNamed(concept);
    const constants = concept.roles.flatMap(({ label, target }) => {
      if (target.kind !== "constant") return target.kind === "box" ? hashText(label) : [];
      return hashText(isLiteral(target) ? label : `${label} ${target.value}`);
    });
    return {
      box: concept.box,
      partOfSpeech: hashText(partOfSpeech),
      kind: mix(hashText(isOpenClass ? partOfSpeech : lemma + partOfSpeech), hashBag(constants)),
      lemma: hashText(lemma + partOfSpeech),
      frame: 0,
      links: [],
      predicate: isPredicate(concept) ? index : -1,
      head: index,
      function: 0,
    };
  });
  concepts.forEach(({ roles }, holder) => {
    for (const { label, target } of roles) {
      if (target.kind !== "concept") continue;
      const hash = hashText(label);
      parts[holder]!.links.push({ other: target.index, label: hash });
      parts[target.index]!.links.push({ other: holder, label: ~hash });
    }
  });
  for (const part of parts) part.frame = hashBag(part.links.map(({ label }) => label));

  const reached = [...parts.keys()].filter((index) => parts[index]!.predicate >= 0);
  for (const index of reached) {
    const { predicate, head, function: role, links } = parts[index]!;
    for (const { other, label } of links) {
      if (parts[other]!.predicate >= 0) continue;
      const isHead = predicate === index;
      Object.assign(parts[other]!, {
        predicate,
        head: isHead ? other : head,
        function: isHead ? label : role,
      });
      reached.push(other);
    }
  }
  return parts;
}

function isPredicate({ synset, roles }: Concept): boolean {
  const { partOfSpeech } = splitSynset(synset);
  return partOfSpeech === "v" || roles.some(({ label }) => label === "Time");
}

/** An order that follows from the meaning alone, by refining each concept's hash with its neighbours'. */
export function canonicalOrder(graph: MeaningGraph): number[] {
  const parts = outline(graph);
  let hashes = graph.concepts.map(({ synset, box, roles }) => {
    const values = roles.flatMap(({ target }) =>
      target.kind === "concept"
        ? []
        : hashText(target.kind === "constant" ? target.value : `${target.index}`),
    );
    return mix(mix(hashText(synset), box), hashBag(values));
  });
  for (let round = 0; round < REFINEMENTS; round++) {
    const known = hashes;
    hashes = parts.map(({ kind, links }, at) =>
      mix(
        mix(known[at]!, kind),
        hashBag(links.map(({ other, label }) => mix(label, known[other]!))),
      ),
    );
  }
  return [...parts.keys()].sort((a, b) => parts[a]!.box - parts[b]!.box || hashes[a]! - hashes[b]!);
}

/** The order in which two heads stand in each other's places, each with what hangs from it in its box. */
export function withPhrasesExchanged(parts: readonly Part[], one: number, other: number): number[] {
  const placeOf = (index: number): number => {
    const { head, box } = parts[index]!;
    if (box !== parts[one]!.box || box !== parts[other]!.box) return index;
    return head === one ? other : head === other ? one : index;
  };
  return [...parts.keys()].sort((a, b) => placeOf(a) - placeOf(b));
}
