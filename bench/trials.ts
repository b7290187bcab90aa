// Compares ways of training, on small Dutch models: npx tsx bench/trials.ts PMB_FOLDER OUT_FOLDER
import { existsSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { evaluate, load, readCorpus, train, type TrainOptions } from "../src/index.js";

const NOISY_PAIRS = 15_000;
const SMALL = {
  width: 128,
  subwords: 2000,
  batchSize: 64,
  learningRate: 0.004,
  dropout: 0.1,
  epochs: 5,
  fineTuneEpochs: 2,
  reorder: 0.7,
} satisfies TrainOptions;
const SCAFFOLDING = /^(male|female|person|time|entity|quantity|measure)\.n\./;

interface Pair {
  text: string;
  sbn: string;
}

const [pmb, out] = process.argv.slice(2);
if (!pmb || !out) throw new Error("usage: trials.ts PMB_FOLDER OUT_FOLDER");
await mkdir(out, { recursive: true });

const read = async (lang: string, ...names: string[]): Promise<Pair[]> => {
  const pairs: Pair[] = [];
  for (const name of names) {
    for await (const record of readCorpus(join(pmb, lang, name))) {
      if (record.kind === "graph") pairs.push({ text: record.text!, sbn: record.sbn });
    }
  }
  return pairs;
};

const write = async (name: string, pairs: readonly Pair[]): Promise<string> => {
  const path = join(out, `${name}.tsv`);
  await writeFile(path, pairs.map(({ text, sbn }) => `${text}\t${sbn}\n`).join(""));
  return path;
};

/** A run that has ended already is not repeated. */
const run = async (
  name: string,
  noisy: readonly Pair[],
  gold: readonly Pair[],
  options: TrainOptions = {},
): Promise<string> => {
  const model = join(out, name);
  if (existsSync(join(model, "manifest.json"))) return model;
  const corpora = {
    train: await write(`${name}-noisy`, noisy),
    fineTune: await write(`${name}-gold`, gold),
  };
  await train({ lang: "nl", ...SMALL, ...corpora, ...options, out: model, force: true });
  return model;
};

async function say(pairs: readonly Pair[], model: string, ...ensemble: string[]): Promise<Pair[]> {
  await using realizer = await load({ model, ensemble });
  const outcomes = await realizer.realizeAll(pairs.map(({ sbn }) => sbn));
  return pairs.map(({ sbn }, at) => ({ sbn, text: outcomes[at]!.text }));
}

/** Senses of their own give German words their own hints, while each lemma's embedding is shared. */
function markAsGerman({ text, sbn }: Pair): Pair {
  const shifted = sbn.replace(/(\S+\.[nvar]\.)(\d\d)\b/g, (all, lemma: string, sense: string) =>
    SCAFFOLDING.test(all) ? all : `${lemma}${Number(sense) + 50}`,
  );
  return { text, sbn: `${shifted} german.n.51` };
}

const textsOf = (pairs: readonly Pair[]): string[] => pairs.map(({ text }) => text);
const labelled = async (lang: string): Promise<Pair[]> =>
  (await read(lang, "model-labelled.tsv.gz")).slice(0, NOISY_PAIRS);
const corporaOf = async (lang: string): Promise<[Pair[], Pair[]]> => [
  [...(await labelled(lang)), ...(await read(lang, "silver.sbn", "silver-5.1.sbn"))],
  await read(lang, "gold.sbn", "gold-5.1.sbn"),
];
const dev = await read("nl", "dev.sbn");
const [noisy, gold] = await corporaOf("nl");
const [germanNoisy, germanGold] = await corporaOf("de");

const plain = await run("plain", noisy, gold);
const baseline = textsOf(await say(dev, plain));

async function report(trial: string, model: string, ...ensemble: string[]): Promise<void> {
  const hyp = textsOf(await say(dev, model, ...ensemble));
  const { bleu } = await evaluate({ lang: "nl", hyp, ref: textsOf(dev), baseline });
  const { difference, interval } = bleu.baseline!;
  const figures = [bleu.score, difference, interval.low, interval.high];
  console.log([trial, ...figures.map((each) => each.toFixed(1))].join("\t"));
}

console.log("Trial\tBLEU\tDifference\tLow\tHigh");
await report("Plain", plain);
const tagged = await run("tag", noisy, gold, { noisy: "tag" });
await report("Noisy pairs tagged", tagged);
await report("Noisy pairs dropped", await run("drop", noisy, gold, { noisy: "drop" }));

const newerNoisy = [...(await labelled("nl")), ...(await read("nl", "silver-5.1.sbn"))];
await report("PMB 5 alone", await run("newer", newerNoisy, await read("nl", "gold-5.1.sbn")));

await report("Ensemble of plain and tagged", plain, tagged);
await report("Distilled from it", await run("distilled", await say(noisy, plain, tagged), gold));

const german = await run("german", germanNoisy, germanGold, { lang: "de" });
await report("Started from German", await run("from-german", noisy, gold, { from: german }));

const jointNoisy = [...noisy, ...germanNoisy.map(markAsGerman)];
const jointGold = [...gold, ...germanGold.map(markAsGerman)];
await report("Joint with German", await run("joint", jointNoisy, jointGold, { subwords: 4000 }));
