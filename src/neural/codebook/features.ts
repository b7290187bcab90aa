import { isLiteral, splitSynset, type MeaningGraph } from "../../drg/graph.js";
import { offsetOf, toInputGraph, type InputGraph, type InputNode } from "./input-graph.js";
import { placeOfIndices, type Reading } from "./reading.js";
import { givenHint, type Hint, type Lexicon } from "./lexicon.js";
import { bearerOf, isNamed, isNumber, literalKey, literalText } from "./terms.js";

export const NODE_FEATURES = 3;
const FARTHEST_OFFSET = 6;
/** The constants of these roles are not written as any sentence has them. */
const ALWAYS_TRANSLATED = new Set(["Unit", "DayOfWeek", "MonthOfYear"]);

/** A Levi node as the network sees it. */
export interface NodeFeatures {
  /** At most {@link NODE_FEATURES}; their embeddings are summed. */
  symbols: string[];
  hint?: Hint | undefined;
  /** The text that copying this node yields. */
  literal?: string;
  /** Whether the sentence must hold that text. */
  required?: boolean;
}

/** By the number of concepts and words that the other side of a pair lacks: none, one or more. */
export const FITS = ["exact", "close", "loose"] as const;
export type Fit = (typeof FITS)[number];

export interface FeatureSettings {
  /** Marks the graph as one of the cleanest corpora's, whose style is the one to produce. */
  clean: boolean;
  /** In training, the literals that the sentence really has; no other is marked as required. */
  verbatim?: ReadonlySet<string>;
  /** In training, decides to hide a concept, so that the network learns to go by its hint. */
  hides?: () => boolean;
  /** In training, whether the sentence has a form of the hint, as it will of a user's word. */
  follows?: (hint: Hint) => boolean;
  /** Whether the network has a symbol. Without a concept's, it is told to trust the hint. */
  knows?: (symbol: string) => boolean;
  /** How well the sentence fits the graph, if the model is to be told. */
  fit?: Fit | undefined;
}

export function describeGraph(
  meaning: MeaningGraph,
  reading: Reading,
  lexicon: Lexicon,
  settings: FeatureSettings,
): Omit<InputGraph, "graph" | "nodes"> & { nodes: NodeFeatures[] } {
  const { graph, nodes, ...links } = toInputGraph(meaning, reading);
  const hasOffsets = reading.indices && placeOfIndices(reading) === "features";
  let holder = graph.concepts[0]!;
  const describe = (node: InputNode): NodeFeatures => {
    switch (node.kind) {
      case "index":
        return { symbols: ["index", node.label] };
      case "box":
        if (node.box > 0) return { symbols: ["box"] };
        return {
          symbols: [
            "box:first",
            settings.clean ? "clean" : "noisy",
            ...(settings.fit ? [`fit:${settings.fit}`] : []),
          ],
        };
      case "relation":
        return {
          symbols: [
            "relation",
            node.label,
            ...(hasOffsets ? [`distance:${Math.min(node.distance, 3)}`] : []),
          ],
        };
      case "concept": {
        const { lemma, partOfSpeech } = splitSynset(node.label);
        holder = graph.concepts[node.concept]!;
        const hint = isNamed(holder) ? undefined : lexicon.conceptHint(node.label);
        const kind = `concept:${partOfSpeech}`;
        if (hint?.isGiven) return { symbols: [kind], hint };
        if (hint && (settings.hides?.() || settings.knows?.(`${lemma}.${partOfSpeech}`) === false))
          return {
            symbols: [kind],
            hint: settings.follows?.(hint) === false ? hint : givenHint(hint.word),
          };
        return { symbols: [kind, `${lemma}.${partOfSpeech}`, node.label], hint };
      }
      case "role": {
        const { target } = node.role;
        if (target.kind === "constant" || !hasOffsets) return { symbols: ["role", node.label] };
        const offset = Math.max(-FARTHEST_OFFSET, Math.min(FARTHEST_OFFSET, offsetOf(graph, node)));
        return { symbols: ["role", node.label, `to-${target.kind}:${offset}`] };
      }
      case "constant": {
        if (!isLiteral(node.constant)) return { symbols: ["constant", `=${node.label}`] };
        if (node.word > 0) return { symbols: ["literal:continued"] };
        const key = literalKey(node.role, node.constant);
        const hint = lexicon.literalHint(key, bearerOf(holder, node.role));
        const literal = literalText(node.constant);
        const required =
          !hint && !ALWAYS_TRANSLATED.has(node.role) && (settings.verbatim?.has(literal) ?? true);
        const kind = isNumber(literal) ? "number" : "name";
        // A network that knew 2.5 by sight would say "two and a half", and copy it as well.
        const isKnown = !required || !/^-?\d+[.,]\d+$/.test(literal);
        return {
          symbols: [`${kind}:${required ? "required" : "free"}`, ...(isKnown ? [key] : [])],
          hint,
          literal,
          required,
        };
      }
    }
  };
  return { ...links, nodes: nodes.map(reading.recipe === "paper" ? byLabel : describe) };
}

/** The paper's nodes have one symbol each, and the words of names and numbers can be copied. */
function byLabel(node: InputNode): NodeFeatures {
  const isCopyable = node.kind === "constant" && isLiteral(node.constant);
  return { symbols: [node.label], ...(isCopyable && { literal: node.label }) };
}

export const GIVEN_HINT = "hint:given";

export function hintSymbols({ source, isGiven }: Hint, isFirstPiece: boolean): string[] {
  const place = isFirstPiece ? "hint:first" : "hint:continued";
  return [`hint:${source}`, place, ...(isGiven ? [GIVEN_HINT] : [])];
}
