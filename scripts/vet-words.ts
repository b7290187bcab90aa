// Mends the words of a shipped network and its bridge, in place; see models/bridge/README.md.
//
//   npx tsx scripts/vet-words.ts de de/lexicon.tsv
import { join } from "node:path";
import { openAmalgam } from "../src/amalgam/stored-model.js";
import { PHRASEBOOKS } from "../src/bridge/phrasebooks/all.js";
import { encodeBridge, readBridge } from "../src/bridge/stored.js";
import { idiomsFor, parseWord, Words } from "../src/bridge/words.js";
import { splitSynset } from "../src/drg/graph.js";
import { isSynset } from "../src/drg/sbn-tokens.js";
import { writeFileAtomically, type Files } from "../src/io/atomic.js";
import { Pacer } from "../src/io/pacer.js";
import { Table, type Row } from "../src/io/table.js";
import { ModelDirectory, withManifest } from "../src/models/directory.js";
import { shippedModels } from "../src/models/shipped.js";
import { encodeCodebook } from "../src/neural/codebook/codebook-files.js";
import { Codebook } from "../src/neural/codebook/codebook.js";
import { fold, Lexicon, resembles } from "../src/neural/codebook/lexicon.js";
import { readWordLists } from "../src/neural/codebook/word-lists.js";
import { readModel, WEIGHTS_FILE } from "../src/neural/stored-model.js";
import { synsetOfConcept } from "../src/wordnet/bridge.js";
import { UNATTESTED_SHARE } from "./bridge/align-words.js";
import { Lemmas } from "./bridge/lemmas.js";
import { Vetting, withoutSense, type Entry } from "./bridge/vetting.js";
import { withoutMarkup } from "./wordnet-markup.js";

const [lang = "", list] = process.argv.slice(2);
const book = PHRASEBOOKS[lang];
if (!book?.infinitive || !list)
  throw new Error("name a language that has a word list, and the list");

const shipped = async (engine: "neural" | "amalgam" | "bridge"): Promise<ModelDirectory> =>
  ModelDirectory.open((await shippedModels(engine)).get(lang)!);
const [networkFolder, bridgeFolder] = [await shipped("neural"), await shipped("bridge")];
const [network, bridge] = [await readModel(networkFolder), await readBridge(bridgeFolder)];
const { reading, symbols, vocabulary, lexicon, coverage, order } = network.codebook;
const amalgam = await openAmalgam(await shipped("amalgam"));
const lemmas = new Lemmas(amalgam, /^\p{Lu}/u.test(book.words.year));
const lists = await readWordLists([list], new Pacer());
const vetting = new Vetting(book.infinitive, lemmas, lists, [
  ...[...lexicon.table.rows()].map(([synset, [word]]): Entry => [synset, word!]),
  ...[...bridge.words.rows()].map(([synset, [cell]]): Entry => [synset, parseWord(cell!).lemma]),
]);

const isConcept = (key: string): boolean =>
  isSynset(key) && !key.includes("=") && synsetOfConcept(key) !== undefined;

function vetBridgeRow([synset, cells]: Row): Row[] {
  const kept = cells.flatMap((cell, at) => {
    if (at % 2 === 1) return [];
    const { lemma, pos } = parseWord(cell);
    const isUnfit =
      withoutMarkup(lemma) !== lemma ||
      (isConcept(synset) && vetting.isOpposite(lemma, synset)) ||
      (pos === "v" && lemmas.known(lemma, pos) && !vetting.isInfinitive(lemma));
    if (isUnfit) console.log(`bridge\t${synset}\t${cell}`);
    return isUnfit ? [] : [cell, cells[at + 1]!];
  });
  return kept.length > 0 ? [[synset, kept]] : [];
}
const words = Table.from([...bridge.words.rows()].flatMap(vetBridgeRow));
const ofGrammar = new Words(amalgam.grammar.language, words, book, new Lexicon(new Table()));

function betterWord(synset: string, entry: string, source: string): string | undefined {
  const word = withoutMarkup(entry);
  const { lemma, partOfSpeech } = splitSynset(synset);
  const isVerb = partOfSpeech === "v";
  const isUsable = word !== "" && !vetting.isOpposite(word, synset);
  const isAttested = isUsable && source === "attested";
  // The network has learned such a hint, or a phrase around it, as _être en désaccord_.
  const isLearned = isAttested && network.codebook.knows(`${lemma}.v`);
  if (isUsable && (!isVerb || isLearned)) return word;
  // A hint is copied whole, so it cannot have a reflexive's pronoun.
  const bare = (each: string): string => (isVerb && lemmas.known(each, "v")?.slice(0, -2)) || each;
  if (isUsable && vetting.isInfinitive(word)) return bare(word);

  // A list's _marché_ is a market, and no form of _marcher_. So may a sentence's be.
  const ofForm = isAttested && !lemmas.known(word, "n") ? vetting.verbOfForm(word) : undefined;
  const listed = vetting.listedWords(synset).map(bare);
  const ofBridge = (words.get(synset) ? ofGrammar.of(synset).words : [])
    .map(parseWord)
    .flatMap(({ lemma, pos, verb }) => (pos === partOfSpeech && !verb ? lemma : []));
  const akin = [...listed, ...ofBridge].filter(
    (each) => each === ofForm || (isUsable && resembles(fold(each), fold(word))),
  );
  return [...akin, ...ofBridge, ...listed, ofForm].find(
    (each) => each && !vetting.isOpposite(each, synset),
  );
}

/** For a concept that sentences say by a negation, as _nicht mögen_, the phrasebook may have a word. */
function ofPhrasebook(synset: string): string | undefined {
  const [idiom] = idiomsFor(`${withoutSense(synset)}.00`, book!);
  return /\.[va]\./.test(synset) && !idiom?.includes("+") ? idiom : undefined;
}

const rows = new Map(lexicon.table.rows());
for (const lemma of Object.keys(book.idioms ?? {}))
  for (const key of [`${lemma}.v.01`, `${lemma}.a.01`])
    if (isConcept(key) && ofPhrasebook(key) && !rows.has(key)) rows.set(key, [lemma, "attested"]);
/** Concepts of which no trace is to be left, so that they go by a hint, or get a stand-in and a warning. */
const forgotten = new Set<string>();
const mended = new Set<string>();
for (const [key, [word = "", source = ""]] of rows) {
  if (!word || !isConcept(key)) continue;
  const better = ofPhrasebook(key) ?? betterWord(key, word, source);
  if (better === word) continue;
  console.log(`network\t${key}\t${word}\t${better ?? ""}`);
  if (better) {
    rows.set(key, [better, source]);
    mended.add(key);
  } else rows.delete(key);
  if (ofPhrasebook(key) || vetting.isOpposite(word, key)) forgotten.add(key).add(withoutSense(key));
  else if (!better) forgotten.add(key);
}
// Where the bridge has only a list's word, which no sentence bore out, the better hint serves it too.
const ofSentences = [...words.rows()].filter(
  ([key, cells]) => cells.length > 2 || Number(cells[1]) !== UNATTESTED_SHARE || !mended.has(key),
);
const traces = Table.from([...coverage.rows()].filter(([key]) => !forgotten.has(key)));
const codebook = new Codebook(
  reading,
  symbols.map((symbol) => (forgotten.has(symbol) ? `${symbol} (unused)` : symbol)),
  vocabulary,
  new Lexicon(Table.from(rows)),
  traces,
  order,
);

const { engine, version, architecture, training } = networkFolder.manifest;
const weights = `${WEIGHTS_FILE}.gz`;
await overwrite(
  networkFolder,
  await withManifest(
    { version, engine, lang, architecture, training },
    {
      ...(await encodeCodebook(codebook, true)),
      [weights]: await networkFolder.read(weights, (bytes) => bytes),
    },
  ),
);
await overwrite(
  bridgeFolder,
  await encodeBridge(
    lang,
    { ...bridge, words: Table.from(ofSentences) },
    { training: bridgeFolder.manifest.training },
  ),
);

async function overwrite({ path }: ModelDirectory, files: Files): Promise<void> {
  for (const [name, bytes] of Object.entries(files))
    await writeFileAtomically(join(path, name), bytes);
}
