import type { Layout } from "../drg/corpus/layouts.js";
import { readOpenCorpus } from "../drg/corpus/read-corpus.js";
import { parseGraph, type ParsedRecord } from "../drg/corpus/record.js";
import { InputError, UsageError } from "../errors.js";
import type { OpenFile } from "../io/open-file.js";
import { Pacer } from "../io/pacer.js";
import { ModelDirectory } from "../models/directory.js";
import { NativeModel, resolvePlacement, type PlacementRequest } from "../neural/addon.js";
import { readWordLists, type ConceptWord } from "../neural/codebook/word-lists.js";
import type { Member } from "../neural/generation/ensemble.js";
import { Generator } from "../neural/generation/generator.js";
import { DEFAULT_PLACEMENT } from "../neural/options.js";
import { networkConfig, readModel, type StoredModel } from "../neural/stored-model.js";
import { nameOption } from "../options.js";
import { checkOptions } from "./engine-options.js";
import { noSentence, type Engine } from "./engine.js";
import type { EngineOptions } from "./options.js";

const blankError = (): InputError => new InputError("SBN_SYNTAX", "the graph is empty");

function parse(sbn: unknown): ParsedRecord {
  return typeof sbn === "string"
    ? parseGraph(sbn, {})
    : parseGraph("", {}, "expected a graph as a string of SBN");
}

export async function openEngine(
  directory: ModelDirectory,
  { lexicon = [], ensemble = [], ...request }: EngineOptions,
): Promise<Engine<ParsedRecord>> {
  const { lang } = directory.manifest;
  const placement = { ...DEFAULT_PLACEMENT, ...request, purpose: "search" as const };
  const others = await Promise.all(ensemble.map((path) => ModelDirectory.open(path)));
  const members = await openMembers(
    [directory, ...others],
    lexicon as (string | OpenFile | ConceptWord)[],
    placement,
  );
  const generator = new Generator(lang, members);
  const { device, precision } = await resolvePlacement(placement);
  return {
    lang,
    placement: { device, precision },
    check: (options) => {
      checkOptions("neural", options);
    },
    parse,
    read: (path, format, lines) =>
      readOpenCorpus(path, { format: format as Layout | undefined, lang }, lines),
    async realize(records, { signal, ...decoding }) {
      const graphs = records.flatMap((record) => (record.kind === "graph" ? [record.graph] : []));
      const results = await generator.realize(graphs, decoding, signal);
      let next = 0;
      return records.map((record) =>
        record.kind === "graph"
          ? results[next++]!
          : noSentence(record.kind === "bad" ? record.error : undefined),
      );
    },
    async score(pairs, { signal, ...settings }) {
      const records = await new Pacer(signal).map(pairs, ({ meaning, text }) => ({
        ...parse(meaning),
        text,
      }));
      const scores = await generator.score(
        records.filter((record) => record.kind === "graph"),
        settings,
        signal,
      );
      let next = 0;
      return records.map((record) => {
        if (record.kind !== "graph")
          return { error: record.kind === "bad" ? record.error : blankError() };
        const score = scores[next++]!;
        return score instanceof InputError ? { error: score } : score;
      });
    },
    blankError,
    [Symbol.asyncDispose]: () => close(members),
  };
}

async function openMembers(
  directories: readonly ModelDirectory[],
  lexicon: readonly (string | OpenFile | ConceptWord)[],
  placement: PlacementRequest,
): Promise<Member[]> {
  const words = await readWordLists(lexicon, new Pacer());
  const models = await Promise.all(directories.map(readModel));
  for (const [at, model] of models.entries()) {
    const reason = whyApart(models[0]!, model);
    if (reason)
      throw new UsageError(
        `${directories[at]!.path} cannot be in an ensemble with ${directories[0]!.path}: ${reason}`,
      );
    if (words.size > 0 && model.architecture.recipe === "paper")
      throw new UsageError(
        `${nameOption("lexicon")} has no use with a model of the paper's recipe`,
      );
  }
  const members: Member[] = [];
  try {
    for (const [at, stored] of models.entries()) {
      const codebook = stored.codebook.withWords(words);
      const model = await NativeModel.open(
        networkConfig(stored),
        placement,
        stored.weights,
        directories[at]!.path,
      );
      members.push({ model, codebook });
    }
    return members;
  } catch (error) {
    await close(members);
    throw error;
  }
}

function whyApart(first: StoredModel, other: StoredModel): string | undefined {
  if (other.lang !== first.lang) return `it is a model for ${other.lang}, not for ${first.lang}`;
  const [own, theirs] = [first, other].map(({ codebook }) => codebook.vocabulary.pieces.join("\n"));
  return own === theirs
    ? undefined
    : "their vocabularies differ; train them on the same files, or one --from the other";
}

async function close(members: readonly Member[]): Promise<void> {
  await Promise.all(members.map(({ model }) => model[Symbol.asyncDispose]()));
}
