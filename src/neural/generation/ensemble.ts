import type { MeaningGraph } from "../../drg/graph.js";
import { NativeModel, type Guidance, type Hypothesis, type Trace } from "../addon.js";
import type { Example } from "../batch.js";
import type { Codebook } from "../codebook/codebook.js";
import { Suggester } from "../codebook/shortlist.js";
import { RESERVED_WORDS } from "../codebook/subwords.js";
import { termsOf } from "../codebook/terms.js";
import type { DecodingSettings } from "../options.js";
import { SearchQueue } from "./search-queue.js";

export interface Member {
  model: NativeModel;
  codebook: Codebook;
}

/** One sentence's graph, as the networks read it. */
export interface EncodedGraph {
  graph: MeaningGraph;
  literals: string[];
  /** The literals as the sentence has them. */
  written: readonly string[];
  /** One for each member. */
  examples: Example[];
}

/** Spells a word or a piece as the addon compares them. */
export function spellingOf(text: string): string {
  return text
    .normalize()
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, " ");
}

/** One network, or several that share a vocabulary and whose probabilities are averaged. */
export class Ensemble {
  /** The first member's. */
  readonly codebook: Codebook;
  readonly #queue: SearchQueue;
  #suggester: Suggester | undefined;
  #spellings: string[] | undefined;

  constructor(private readonly members: readonly Member[]) {
    this.codebook = members[0]!.codebook;
    this.#queue = new SearchQueue(members[0]!.model);
  }

  get size(): number {
    return this.members.length;
  }

  encode(graph: MeaningGraph): EncodedGraph {
    const literals = this.codebook.vocabulary.placeholdersOf(graph);
    const examples = this.members.map(({ codebook }) =>
      codebook.encodeGraph(graph, literals, { clean: true, fit: "exact" }),
    );
    return {
      graph,
      literals,
      written: this.codebook.vocabulary.writtenForms(graph, literals),
      examples,
    };
  }

  /** The first member's alone. It is the fast search, and stays on the device. */
  search(
    inputs: readonly EncodedGraph[],
    settings: DecodingSettings,
    signal?: AbortSignal,
  ): Promise<Hypothesis[][]> {
    const { beam, lengthPenalty, blockRepeats, shortlist = 0, batchSize } = settings;
    const examples = inputs.map(({ graph, examples: [example] }) => ({
      ...example!,
      suggested:
        shortlist > 0
          ? (this.#suggester ??= new Suggester(this.codebook)).suggest(termsOf(graph))
          : [],
    }));
    return this.#queue.search(
      examples,
      { beam, lengthPenalty, blockRepeats, shortlist },
      batchSize,
      signal,
    );
  }

  searchGuided(
    inputs: readonly EncodedGraph[],
    guidance: readonly Guidance[],
    { beam, lengthPenalty, blockRepeats, sample, temperature, topK, topP }: DecodingSettings,
    signal?: AbortSignal,
  ): Promise<Hypothesis[][]> {
    const { pieces, hasWholeWords } = this.codebook.vocabulary;
    this.#spellings ??= pieces.map((piece) =>
      RESERVED_WORDS.includes(piece) ? " " : spellingOf(hasWholeWords ? ` ${piece}` : piece),
    );
    return NativeModel.searchGuided(
      this.members.map(({ model }, at) => ({
        model,
        examples: inputs.map(({ examples }) => examples[at]!),
      })),
      guidance,
      {
        beam,
        lengthPenalty,
        blockRepeats,
        temperature: sample ? temperature : 0,
        topK,
        topP,
        spellings: this.#spellings,
      },
      signal,
    );
  }

  /** The probabilities are the ensemble's, and the rest is the first member's. */
  async trace(
    sentences: readonly { input: EncodedGraph; tokens: Iterable<number> }[],
  ): Promise<Trace[]> {
    const all = await Promise.all(
      this.members.map(({ model }, at) =>
        model.trace(
          sentences.map(({ input, tokens }) => ({ ...input.examples[at]!, target: [...tokens] })),
        ),
      ),
    );
    return all[0]!.map((trace, sentence) => ({
      ...trace,
      logProbabilities: trace.logProbabilities.map((_, at) =>
        Math.log(
          all.reduce((sum, traces) => sum + Math.exp(traces[sentence]!.logProbabilities[at]!), 0) /
            all.length,
        ),
      ),
    }));
  }
}
