import type { MeaningGraph } from "../drg/graph.js";
import { harmonize } from "../drg/harmonize.js";
import { Pacer } from "../io/pacer.js";
import type { Hypothesis, NativeModel, SearchOptions } from "./addon.js";
import type { Example } from "./batch.js";
import type { Codebook } from "./codebook/codebook.js";
import { coverageScorer } from "./codebook/coverage.js";
import { decodeSentence } from "./codebook/sentence.js";
import { literalsOf, termsOf } from "./codebook/terms.js";

export interface DecodingSettings extends SearchOptions {
  nBest: number;
  coverageWeight: number;
  batchSize: number;
}

export interface ScoredSentence {
  text: string;
  /** Log-probability over length, plus weighted coverage. Higher is better. */
  score: number;
}

export interface Realization extends ScoredSentence {
  /** Distinct sentences, best first, starting with `text`. */
  nBest: ScoredSentence[];
  warnings: string[];
}

interface Input {
  graph: MeaningGraph;
  literals: string[];
  example: Example;
}

/** Bounds a batch's memory when its graphs are large or its beam is wide. */
const MOST_NODES_TIMES_BEAM = 40_000;

/** Graphs to sentences: encodes them, has the addon search, and reranks what it finds. */
export class Generator {
  constructor(
    readonly model: NativeModel,
    readonly codebook: Codebook,
    readonly lang: string,
  ) {}

  async realize(
    graphs: readonly MeaningGraph[],
    settings: DecodingSettings,
    signal?: AbortSignal,
  ): Promise<Realization[]> {
    const pacer = new Pacer(signal);
    const { lengthPenalty, blockRepeats, batchSize } = settings;
    const beam = Math.max(settings.beam, settings.nBest);
    const results: Realization[] = [];
    while (results.length < graphs.length) {
      signal?.throwIfAborted();
      const batch: Input[] = [];
      let load = 0;
      for (const graph of graphs.slice(results.length, results.length + batchSize)) {
        if (load > MOST_NODES_TIMES_BEAM) break;
        batch.push(this.#encode(graph));
        load += batch.at(-1)!.example.copyTokens.length * beam;
        if (pacer.due) await pacer.pause();
      }
      const examples = batch.map(({ example }) => example);
      const found = await this.model.search(examples, { beam, lengthPenalty, blockRepeats });
      await pacer.forEach(batch.entries(), ([at, input]) =>
        results.push(this.#finish(input, found[at]!, settings)),
      );
    }
    signal?.throwIfAborted();
    return results;
  }

  #encode(original: MeaningGraph): Input {
    const graph = harmonize(original);
    const literals = literalsOf(graph);
    return {
      graph,
      literals,
      example: this.codebook.encodeGraph(graph, literals, { clean: true }),
    };
  }

  #finish(
    { graph, literals }: Input,
    hypotheses: Hypothesis[],
    settings: DecodingSettings,
  ): Realization {
    const { subwords, coverage, lexicon } = this.codebook;
    const scoreCoverage = coverageScorer(termsOf(graph), coverage, lexicon);
    const ranked = hypotheses
      .map(({ tokens, score, cutShort }) => {
        const text = decodeSentence(tokens, literals, subwords, this.lang);
        return { text, cutShort, score: score + settings.coverageWeight * scoreCoverage(text) };
      })
      .sort((a, b) => b.score - a.score);
    // Different subwords can spell the same sentence.
    const nBest = ranked
      .filter(({ text }, at) => ranked.findIndex((other) => other.text === text) === at)
      .slice(0, settings.nBest)
      .map(({ text, score }) => ({ text, score }));
    const warnings = ranked[0]!.cutShort
      ? ["the sentence reached the length limit and may be unfinished"]
      : [];
    return { ...nBest[0]!, nBest, warnings };
  }
}
