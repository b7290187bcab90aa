import { existsSync } from "node:fs";
import { join } from "node:path";
import { InputError, TrainingError } from "../../errors.js";
import { displayName } from "../../io/lines.js";
import { Pacer } from "../../io/pacer.js";
import type { FormRecord } from "../../logical-form/records.js";
import { bleuFrom, bleuStatistics } from "../../metrics/bleu.js";
import { holdsModel, MANIFEST } from "../../models/directory.js";
import { lockFolder, writing } from "../../models/folder-lock.js";
import { Amalgam, loadLanguage } from "../amalgam.js";
import { DECISIONS } from "../decisions/all.js";
import { compile } from "../decisions/trees.js";
import type { Extraction } from "../extract/extract.js";
import type { Language } from "../language.js";
import { readExtractions, readForms } from "../read-forms.js";
import { readUserWords } from "../read-user-words.js";
import { TREE_FILES, writeTrees } from "../stored-model.js";
import { trainTrees, type TreeReport } from "./train-trees.js";

export interface TreeTrainingOptions {
  lang: string;
  train: readonly string[];
  out: string;
  dev?: readonly string[] | undefined;
  lexicon?: readonly string[] | undefined;
  seed?: number | undefined;
  force?: boolean | undefined;
}

export interface TreeTrainingResult {
  engine: "amalgam";
  /** The folder to give to `load({ model })`. */
  model: string;
  sentences: number;
  /** For each decision, the figures of the paper's appendix. */
  trees: TreeReport[];
  devBleu?: number | undefined;
  seconds: number;
}

export type TreeTrainingEvent =
  | { type: "corpus"; file: string; pairs: number; skipped: string[] }
  | { type: "progress"; share: number; task: string };

interface Watchers {
  onProgress?: ((event: TreeTrainingEvent) => void) | undefined;
  signal?: AbortSignal | undefined;
}

export async function trainAmalgam(
  options: TreeTrainingOptions,
  watchers: Watchers,
): Promise<TreeTrainingResult> {
  const { lang, out, seed = 1 } = options;
  const started = performance.now();
  const pacer = new Pacer(watchers.signal);
  const userWords = await readUserWords(options.lexicon ?? []);
  const language = await loadLanguage(lang, userWords);
  await using folder = await lockFolder(out);
  await checkVacant(folder.path, options.force ?? false);
  const dev = await readDev(options.dev ?? [], language);
  const examples = await readExamples(options.train, language, pacer, watchers);
  const onProgress = (share: number, task: string): void =>
    watchers.onProgress?.({ type: "progress", share, task });
  const { trees, reports } = await trainTrees(examples, { language, seed, pacer, onProgress });

  const amalgam = new Amalgam(
    language,
    new Map(DECISIONS.map((each) => [each, compile(each, trees.get(each.name)!)])),
  );
  const statistics = await pacer.map(dev, (record) =>
    bleuStatistics(sentenceFor(record, amalgam), record.text!),
  );
  const devBleu = dev.length > 0 ? bleuFrom(statistics).score : undefined;
  const training = { sentences: examples.length, seed, devBleu, trees: reports };
  await writing(out, () => writeTrees(out, { lang, trees, userWords }, { training }));
  const seconds = (performance.now() - started) / 1000;
  return {
    engine: "amalgam",
    model: out,
    sentences: examples.length,
    trees: reports,
    devBleu,
    seconds,
  };
}

async function checkVacant(path: string, force: boolean): Promise<void> {
  if (await holdsModel(path)) {
    if (force) return;
    throw new TrainingError(
      "RUN_EXISTS",
      `${path} holds a model already; use --force to replace it, or another --out`,
    );
  }
  const taken = [MANIFEST, ...TREE_FILES].find((name) => existsSync(join(path, name)));
  if (taken)
    throw new TrainingError(
      "RUN_EXISTS",
      `${path} holds a ${taken} that is not a model's; use another --out`,
    );
}

async function readExamples(
  paths: readonly string[],
  language: Language,
  pacer: Pacer,
  { onProgress }: Watchers,
): Promise<Extraction[]> {
  const examples: Extraction[] = [];
  for (const path of paths) {
    const before = examples.length;
    const skipped: string[] = [];
    for await (const record of readExtractions(path, language)) {
      if (record.error) skipped.push(record.error.message);
      else examples.push({ form: record.form, evidence: record.evidence });
      if (pacer.due) await pacer.pause();
    }
    onProgress?.({
      type: "corpus",
      file: displayName(path),
      pairs: examples.length - before,
      skipped,
    });
  }
  if (examples.length === 0) throw new InputError("NO_DATA", "there are no sentences to train on");
  return examples;
}

/** Read first, so that a wrong path costs no training. */
async function readDev(paths: readonly string[], language: Language): Promise<FormRecord[]> {
  const records: FormRecord[] = [];
  for (const path of paths) {
    for await (const record of readForms(path, language)) {
      if (record.text !== undefined) records.push(record);
      else if (record.form !== undefined)
        throw new InputError("NO_DATA", "the form has no sentence to be scored against", record);
    }
  }
  return records;
}

/** A bad record scores as an empty sentence. */
function sentenceFor({ form }: FormRecord, amalgam: Amalgam): string {
  try {
    return amalgam.realize(form).text;
  } catch (error) {
    if (error instanceof InputError) return "";
    throw error;
  }
}
