// Each kind of file that m2t reads: two records with accents, how to read them, and what they say.
import { evaluate, load, readCorpus, writePenman, writeSbn } from "../../src/index.js";
import { readUserWords } from "../../src/amalgam/read-user-words.js";
import { Pacer } from "../../src/io/pacer.js";
import { readWordLists } from "../../src/neural/codebook/word-lists.js";
import { collect, fileWith } from "../support/files.js";

export const PAIRS = [
  ["Zoë slaapt, hè?", 'female.n.02 Name "Zoë" sleep.v.01 Agent -1'],
  ['"Ja", zei José Luis.', 'male.n.02 Name "José Luis" say.v.01 Agent -1'],
];
export const SENTENCES = ["L'élève dort.", "José Luis répète."];
export const FORMS = [
  {
    lemma: "dormir",
    pos: "verb",
    subject: { lemma: "élève", pos: "noun", determiner: "definite" },
  },
  { lemma: "répéter", pos: "verb", subject: { lemma: "José Luis", pos: "name" } },
];
const WORDS = [
  ["cafe.n.01", "café crème"],
  ['"Gothenburg"', "Göteborg"],
];
const ENTRIES = [
  { lemma: "hévé rouge", pos: "noun", aspirated: true },
  { lemma: "zoé", pos: "noun", gender: "feminine" },
];

export const lines = (items) => items.map((item) => `${item}\n`).join("");
export const table = (rows) => lines(rows.map((row) => row.join("\t")));
const rows = (text) => text.replace(/^\d.*/gm, (row) => row.replaceAll(" ", "\t"));

const TREEBANK = rows(`# text = L'élève dort.
1 L' le DET _ Definite=Def|PronType=Art 2 det _ SpaceAfter=No
2 élève élève NOUN _ Number=Sing 3 nsubj _ _
3 dort dormir VERB _ Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin 0 root _ SpaceAfter=No
4 . . PUNCT _ _ 3 punct _ _

# text = José Luis répète.
1 José José PROPN _ _ 3 nsubj _ _
2 Luis Luis PROPN _ _ 1 flat:name _ _
3 répète répéter VERB _ Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin 0 root _ SpaceAfter=No
4 . . PUNCT _ _ 3 punct _ _

`);
const DEEP = rows(`# text = L'élève dort.
1 dormir _ VERB _ Tense=Pres|ClauseType=Dec 0 ROOT _ _
2 élève _ NOUN _ Number=Sing|Definite=Def 1 A1 _ _

# text = José Luis répète.
1 répéter _ VERB _ Tense=Pres|ClauseType=Dec 0 ROOT _ _
2 José _ PROPN _ _ 1 A1 _ _
3 Luis _ PROPN _ lin=+1 2 NAME _ _

`);

const french = await load({ lang: "fr" });

/** A bad record is its reason. */
export async function readPairs(path, options) {
  return (await collect(readCorpus(path, options)))
    .filter(({ kind }) => kind !== "blank")
    .map(({ error, text, graph }) => error?.reason ?? [text, writeSbn(graph)]);
}

export async function readSentences(path) {
  return (await collect(french.realizeFile(path)))
    .filter(({ text, error }) => text || error)
    .map(({ error, text, reference }) => error?.reason ?? [text, reference]);
}

const graphs = (name, text) => ({ name, text, read: readPairs, expected: PAIRS });
const forms = (name, text) => ({
  name,
  text,
  read: readSentences,
  expected: SENTENCES.map((sentence) => [sentence, sentence]),
});
const records = FORMS.map((form, at) => ({ form, text: SENTENCES[at] }));
const scored = (side, other) => ({
  name: `${side}.txt`,
  text: lines(SENTENCES),
  read: async (path) => (await evaluate({ [side]: path, [other]: SENTENCES })).exactMatch,
  expected: 100,
  isAligned: true,
});

export const FORMATS = {
  "SBN in lines": {
    ...graphs("a.sbn", lines(PAIRS.map(([, sbn]) => sbn))),
    expected: PAIRS.map(([, sbn]) => [undefined, sbn]),
  },
  "SBN in a table": {
    ...graphs("a.tsv", table(PAIRS)),
    header: "text\tsbn",
    isTable: true,
    isCorpus: true,
  },
  "SBN in a table with ids": {
    ...graphs("a.tsv", table(PAIRS.map((pair, at) => [`p01/d000${at}`, ...pair]))),
    header: "ID\tSentence\tDRS",
    isTable: true,
    isCorpus: true,
  },
  "SBN in split files": graphs(
    "a.sbn",
    lines(PAIRS.map((pair, at) => `p01/d000${at}\n${lines(pair)}`)),
  ),
  "SBN in several lines": graphs(
    "a.sbn",
    `%%% one\nfemale.n.02 Name "Zoë" % Zoë [0-3]\nsleep.v.01 Agent -1 % slaapt, hè? [4-15]\n\n` +
      `%%% two\nmale.n.02 Name "José Luis" % José Luis. [10-20]\nsay.v.01 Agent -1 % "Ja", zei [0-9]\n`,
  ),
  "sentences beside graphs": {
    ...graphs("a.txt", lines(PAIRS.map(([text]) => text))),
    read: (target) => readPairs(fileWith(lines(PAIRS.map(([, sbn]) => sbn))), { target }),
    isAligned: true,
  },
  "JSON Lines": forms("a.jsonl", lines(records.map((record) => JSON.stringify(record)))),
  JSON: forms("a.json", `${JSON.stringify(records, null, 2)}\n`),
  PENMAN: forms(
    "a.penman",
    lines(records.map(({ form, text }) => `# ::snt ${text}\n${writePenman(form)}\n`)),
  ),
  "CoNLL-U": {
    ...forms("a.conllu", TREEBANK),
    header: "ID\tFORM\tLEMMA\tUPOS\tXPOS\tFEATS\tHEAD\tDEPREL\tDEPS\tMISC",
  },
  "deep trees": {
    ...forms("a-deep.conllu", DEEP),
    header: "ID\tLEMMA\t_\tUPOS\t_\tFEATS\tHEAD\tDEPREL\t_\t_",
  },
  "words for concepts": {
    name: "words.tsv",
    text: table(WORDS),
    read: async (path) => [...(await readWordLists([path], new Pacer()))],
    expected: [
      ["cafe.n.01", ["café crème"]],
      ["=Gothenburg", ["Göteborg"]],
    ],
    header: "concept\tword",
    isTable: true,
  },
  "words for forms": {
    name: "words.jsonl",
    text: lines(ENTRIES.map((entry) => JSON.stringify(entry))),
    read: (path) => readUserWords([path]),
    expected: ENTRIES,
  },
  hypotheses: scored("hyp", "ref"),
  references: scored("ref", "hyp"),
};
