import { GENDERED, type Concept, type MeaningGraph, type Role } from "./graph.js";

/** Relations that no word has to say, so that a full stop can stand for them. */
const SENTENCE_BREAKS = new Set(["CONTINUATION", "ELABORATION", "COMMENTARY"]);
const TENSE = "time.n.08";
const COREFERENCE = new Set(["ANA", "EQU"]);

/**
 * A graph for each sentence of a discourse. What one sentence has from another is said again: a
 * person as a pronoun where that is clear, and anything else by its own word.
 */
export function splitIntoSentences(graph: MeaningGraph): MeaningGraph[] {
  const starts = sentenceStarts(graph);
  if (starts.length === 1) return [graph];
  const firstConcepts = [0];
  graph.concepts.forEach(({ box }, index) => (firstConcepts[box + 1] = index + 1));
  for (let box = 1; box <= graph.boxes.length; box++)
    firstConcepts[box] ??= firstConcepts[box - 1]!;
  return starts.map((start, at) => {
    const end = starts[at + 1] ?? graph.boxes.length;
    return extract(graph, [start, end], [firstConcepts[start]!, firstConcepts[end]!]);
  });
}

/** A box opens a sentence unless a link or a role of another box reaches across it. */
function sentenceStarts({ boxes, concepts }: MeaningGraph): number[] {
  // For each box, how many more spans begin to cover it than have ended.
  const opened = new Array<number>(boxes.length + 1).fill(0);
  const bind = (a: number, b: number): void => {
    opened[Math.min(a, b) + 1]!++;
    opened[Math.max(a, b) + 1]!--;
  };
  const isEmbedded = boxes.map(() => false);
  const breaks = boxes.map(({ link }, box) => {
    if (!link) return false;
    const parent = Math.max(0, box - link.distance);
    isEmbedded[box] = link.distance === 0 || isEmbedded[parent]!;
    const isBreak = SENTENCE_BREAKS.has(link.relation) && !isEmbedded[box];
    if (!isBreak) bind(parent, box);
    return isBreak;
  });
  const filled = new Set<number>();
  for (const { box, roles } of concepts) {
    filled.add(box);
    for (const { target } of roles) if (target.kind === "box") bind(box, target.index);
  }
  const starts = [0];
  const lastFilled = concepts.at(-1)?.box ?? 0;
  let [covering, hasContent] = [0, false];
  for (const [box, isBreak] of breaks.entries()) {
    covering += opened[box]!;
    if (isBreak && covering === 0 && hasContent && box <= lastFilled) {
      starts.push(box);
      hasContent = false;
    }
    hasContent ||= filled.has(box);
  }
  return starts;
}

function extract(
  graph: MeaningGraph,
  [firstBox, endBox]: [number, number],
  [first, end]: [number, number],
): MeaningGraph {
  const isOutside = ({ target }: Role): boolean =>
    target.kind === "concept" && (target.index < first || target.index >= end);
  // By index in the whole graph.
  let listed: [number, Concept][] = [];
  const mentioned = new Set<number>();
  for (let index = first; index < end; index++) {
    const concept = graph.concepts[index]!;
    const box = concept.box - firstBox;
    // "He" is complete without its antecedent.
    const roles = concept.roles.filter((role) => !(isOutside(role) && COREFERENCE.has(role.label)));
    let lacksSubject = listed.every(([, { synset }]) => synset === TENSE);
    listed.push([index, { ...concept, box, roles }]);
    for (const { target } of roles.filter(isOutside)) {
      if (target.kind !== "concept" || mentioned.has(target.index)) continue;
      const added = mention(graph, target.index, first, lacksSubject ? 0 : box).filter(
        ([at]) => !mentioned.has(at) && (at < first || at >= end),
      );
      for (const [at] of added) mentioned.add(at);
      // Concepts are in the order of the words, and a tense before the subject makes a question.
      listed = lacksSubject ? [...added, ...listed] : [...listed, ...added];
      lacksSubject = false;
    }
  }
  const places = new Map(listed.map(([index], place) => [index, place]));
  const concepts = listed.map(([, concept]) => concept);
  for (const concept of concepts) {
    concept.roles = concept.roles.map(({ label, target }) => ({
      label,
      target:
        target.kind === "constant"
          ? target
          : {
              ...target,
              index: target.kind === "box" ? target.index - firstBox : places.get(target.index)!,
            },
    }));
  }
  const [opening, ...others] = graph.boxes.slice(firstBox, endBox);
  return { ...graph, concepts, boxes: [{ origin: opening!.origin }, ...others] };
}

/** A concept as another sentence says it, and the noun that goes with it: a person's Role. */
function mention(
  { concepts }: MeaningGraph,
  index: number,
  first: number,
  box: number,
): [number, Concept][] {
  const concept = concepts[index]!;
  const isPronoun =
    index < first && GENDERED.has(concept.synset) && isLatest(concepts, index, first);
  const roles = concept.roles.filter(({ label, target }) =>
    target.kind === "constant"
      ? !(isPronoun && label === "Name")
      : !isPronoun && label === "Role" && target.kind === "concept",
  );
  const nouns = roles.flatMap(({ target }): [number, Concept][] =>
    target.kind === "concept"
      ? [[target.index, { ...concepts[target.index]!, box, roles: [] }]]
      : [],
  );
  return [[index, { ...concept, box, roles }], ...nouns];
}

/** Whether no other named person of that gender has come up since. */
function isLatest(concepts: readonly Concept[], index: number, first: number): boolean {
  for (let at = first - 1; at > index; at--) {
    const { synset, roles } = concepts[at]!;
    if (synset === concepts[index]!.synset && roles.some(({ label }) => label === "Name"))
      return false;
  }
  return true;
}
