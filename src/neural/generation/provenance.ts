import type { Trace } from "../addon.js";
import type { Codebook } from "../codebook/codebook.js";
import { toInputGraph } from "../codebook/input-graph.js";
import { ELIDING } from "../codebook/moses.js";
import { literalKey, literalText, termsOf, wordsOfLiteral } from "../codebook/terms.js";
import { isLiteral } from "../../drg/graph.js";
import { canSay, type Evidence } from "../faithfulness/evidence.js";
import type { EncodedGraph } from "./ensemble.js";

/** A part of the graph as `parseSbn` gives it. */
export interface SourceNode {
  /** A concept, a name or number, or a discourse relation. */
  label: string;
  /** Index in `concepts` of the concept, or of the one that has the name or number. */
  concept?: number;
  /** For a name or number: the index of its role in that concept's `roles`. */
  role?: number;
  /** For a word that was copied from a name of several: which of them it is, from 0. */
  word?: number;
  /** Index in `boxes` of the box that the relation opens. */
  box?: number;
}

export interface TracedWord {
  text: string;
  /** Where it starts in the sentence. */
  start: number;
  source: "copied" | "generated";
  /** The part of its probability that comes from copying. */
  copyShare: number;
  logProbability: number;
  /** What it was copied from, or else what the network attended to. */
  node: SourceNode;
  /** With `attention`: a weight for each part of the sentence's graph. They sum to 1. */
  attention?: { node: SourceNode; weight: number }[];
}

const RUN = String.raw`[\p{L}\p{M}\p{N}]+`;
const WORD = new RegExp(`${RUN}(?:[-.,:'’]${RUN})*`, "gu");
/** Where an apostrophe ends a word. */
const WORD_WITH_ELISION = new RegExp(`${RUN}(?:[-.,:]${RUN})*(?:['’](?=\\p{L}))?`, "gu");
/** Attention strays to the neighbours, so a node counts for more the likelier the word is to say it. */
const KNOWN_WORD_WEIGHT = 20;

interface Unit {
  node: SourceNode;
  keys: string[];
}

export function traceWords(
  input: EncodedGraph,
  tokens: readonly number[],
  trace: Trace,
  { codebook, evidence, lang }: { codebook: Codebook; evidence: Evidence; lang: string },
  { attention: wantsAttention }: { attention: boolean },
): TracedWord[] {
  const { vocabulary } = codebook;
  const units = unitsOf(input, codebook);
  const ends = tokens.map(
    (_, at) => vocabulary.decodeSentence(tokens.slice(0, at + 1), input.written).length,
  );
  const text = vocabulary.decodeSentence(tokens, input.written);

  return Array.from(
    text.matchAll(ELIDING.has(lang) ? WORD_WITH_ELISION : WORD),
    ({ 0: word, index: start }) => {
      let [copyShare, logProbability] = [0, 0];
      const [copied, attended] = [new Map<Unit, number>(), new Map<Unit, number>()];
      const add = (to: Map<Unit, number>, unit: Unit | undefined, amount: number): void => {
        if (unit) to.set(unit, (to.get(unit) ?? 0) + amount);
      };
      ends.forEach((end, at) => {
        const share =
          (Math.min(end, start + word.length) - Math.max(ends[at - 1] ?? 0, start)) / word.length;
        if (share <= 0) return;
        copyShare += share * trace.copyShares[at]!;
        // A name of several words is one token, which its first word pays for.
        if ((ends[at - 1] ?? 0) >= start - 1) logProbability += trace.logProbabilities[at]!;
        add(copied, units[trace.copiedNodes[at]!], share * trace.copyShares[at]!);
        units.forEach((unit, node) => {
          add(attended, unit, share * trace.attention[at * units.length + node]!);
        });
      });
      const attention = wantsAttention ? { attention: listAttention(attended) } : undefined;
      for (const [unit, weight] of attended) {
        const chances = unit.keys
          .map((key) => evidence.wordsFor({ key }))
          .filter((words) => canSay(word.toLowerCase(), words))
          .map(({ linked }) => linked.get(word.toLowerCase()) ?? 1);
        attended.set(unit, weight * (1 + KNOWN_WORD_WEIGHT * Math.max(0, ...chances)));
      }
      const source = copyShare >= 0.5 ? "copied" : "generated";
      const [[{ node }]] = [...(source === "copied" ? copied : attended)].sort(
        (a, b) => b[1] - a[1],
      ) as [[Unit, number]];
      const first = ends.findIndex((end) => end > start);
      const literal = input.written[tokens[first]! - vocabulary.pieces.length];
      return {
        text: word,
        start,
        source,
        copyShare: Math.min(copyShare, 1),
        logProbability,
        node: literal ? narrowed(node, literal, text.slice(start, ends[first])) : node,
        ...attention,
      };
    },
  );
}

/** The word of a name at which `rest` starts. That is the end of `copied`: the name, or one word. */
function narrowed(node: SourceNode, copied: string, rest: string): SourceNode {
  const [all, taken] = [wordsOfLiteral(node.label), wordsOfLiteral(copied)];
  const from = all.indexOf(taken[0]!);
  if (all.length === 1 || from < 0) return node;
  return { ...node, word: from + Math.max(0, taken.length - wordsOfLiteral(rest).length) };
}

/** What no unit has went to the first box. */
function listAttention(attended: ReadonlyMap<Unit, number>): TracedWord["attention"] {
  const listed = Array.from(attended, ([{ node }, weight]) => ({ node, weight }));
  const rest = listed.reduce((left, { weight }) => left - weight, 1);
  return [{ node: { label: "Box1", box: 0 }, weight: Math.max(0, rest) }, ...listed];
}

/** For each of the network's nodes, the part of the graph that it belongs to. The first box is none. */
function unitsOf(
  { graph: unshuffled, examples }: EncodedGraph,
  { reading, vocabulary }: Codebook,
): (Unit | undefined)[] {
  const { graph, nodes } = toInputGraph(unshuffled, reading);
  const terms = termsOf(graph);
  let [concept, current, box]: [Unit | undefined, Unit | undefined, number] = [
    undefined,
    undefined,
    0,
  ];
  const units = nodes.map((node) => {
    if (node.kind === "relation") {
      current = {
        node: { label: node.label, box: graph.boxes[++box]!.origin ?? box },
        keys: [node.label],
      };
    } else if (node.kind === "concept") {
      const keys = terms.flatMap((term) =>
        term.concept === node.concept && term.literal === undefined ? term.key : [],
      );
      current = concept = {
        node: { label: node.label, concept: graph.concepts[node.concept]!.origin ?? node.concept },
        keys,
      };
    } else if (node.kind === "role") {
      current = concept;
    } else if (node.kind === "constant" && node.word === 0 && isLiteral(node.constant)) {
      current = {
        node: { ...concept!.node, label: literalText(node.constant), ...node.constant.origin },
        keys: [literalKey(node.role, node.constant)],
      };
    }
    return current;
  });
  // A hint's pieces follow the node that they are for.
  let at = -1;
  return examples[0]!.copyTokens.map(
    (token) => units[token >= 0 && token < vocabulary.pieces.length ? at : ++at],
  );
}
