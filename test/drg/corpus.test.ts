import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { readCorpus, writeSbn } from "../../src/index.js";
import { collect, fileWith, folderWith } from "../support/files.js";
import { BAD_INDEX, I_LAUGHED, TOM_SLEEPS } from "../support/samples.js";

const read = (path, options) => collect(readCorpus(path, options));
const pairsOf = (records) =>
  records.filter(({ kind }) => kind !== "blank").map(({ graph, text }) => [writeSbn(graph), text]);

const PAIRS = [
  [TOM_SLEEPS, "Tom slaapt."],
  [I_LAUGHED, "Ik lachte."],
];

const DOCUMENTS = [
  `%%% made for p01/d0001
male.n.02  Name "Tom"       % Tom     [0-3]
sleep.v.01 Agent -1 Time +1 % slaapt. [4-11]
time.n.08  EQU now          %
`,
  `%%% made for p02/d0002
person.n.01 EQU speaker      % Ik      [0-2]
laugh.v.01  Agent -1 Time +1 % lachte. [3-10]
time.n.08   TPR now          %
`,
];

const LAYOUTS = {
  "text, tab, graph": PAIRS.map(([sbn, text]) => `${text}\t${sbn}\n`).join(""),
  "graph, tab, text": PAIRS.map(([sbn, text]) => `${sbn}\t${text}\n`).join(""),
  "a spreadsheet's export": `id\ttext\tsbn\n${PAIRS.map(([sbn, text], id) => `${id}\t${text}\t"${sbn.replaceAll('"', '""')}"\n`).join("")}`,
  "named columns": `text\tsbn\tid\tnote\n${PAIRS.map(([sbn, text], id) => `${text}\t${sbn}\t${id}\tok\n`).join("")}`,
  // PMB 5.1 ends the text line with a space.
  "split files": PAIRS.map(([sbn, text], id) => `p01/d000${id}\n${text} \n${sbn}\n\n`).join(""),
  "commented files": DOCUMENTS.join("\n"),
};

const SAVINGS = {
  plain: (text) => fileWith(text),
  gzipped: (text) => fileWith(gzipSync(text), "input.sbn.gz"),
  "with a byte-order mark and CRLF": (text) => fileWith(`\uFEFF${text.replaceAll("\n", "\r\n")}`),
  "without a final newline": (text) => fileWith(text.trimEnd()),
  "with blank lines around": (text) => fileWith(`\n\n${text}\n\n`),
};

describe.each(Object.entries(LAYOUTS))("%s", (_, text) => {
  test.each(Object.entries(SAVINGS))("%s", async (_, save) => {
    expect(pairsOf(await read(save(text)))).toEqual(PAIRS);
  });
});

test.each(["", "a\t"])(
  "among one-line records, a blank line or a comment keeps its place: %j",
  async (text) => {
    const records = await read(
      fileWith(`% two graphs\n${text}${TOM_SLEEPS}\n\n% next\n${text}${I_LAUGHED}\n`),
    );
    expect(records.map(({ kind }) => kind)).toEqual(["blank", "graph", "blank", "blank", "graph"]);
  },
);

test("an id does not stand in for a missing sentence", async () => {
  const records = await read(fileWith(`1\t${TOM_SLEEPS}\tTom slaapt.\n2\t${I_LAUGHED}\t\n`));
  expect(records[1]).toMatchObject({ id: "2", text: undefined });
});

test("an unclosed name does not swallow the graph up to the next", async () => {
  const sbn = 'male.n.02 Name "Tom see.v.01 Experiencer -1 Stimulus +1 female.n.02 Name "Mary"';
  expect((await read(fileWith(sbn)))[0].error.message).toMatch(/is not closed/);
});

describe("parallel files", () => {
  const source = fileWith(`${TOM_SLEEPS}\n${I_LAUGHED}\n`);

  test("are paired line by line", async () => {
    expect(
      pairsOf(await read(source, { target: fileWith("Tom slaapt.\nIk lachte.\n\n") })),
    ).toEqual(PAIRS);
  });

  test.each(["", "\n", "% next\n"])("may have %j for a comment", async (facing) => {
    const target = fileWith(`Tom slaapt.\n${facing}Ik lachte.\n\n`);
    const commented = fileWith(`${TOM_SLEEPS}\n% next\n${I_LAUGHED}\n`);
    expect(pairsOf(await read(commented, { target }))).toEqual(PAIRS);
  });

  test("lose only the pair whose sentence is not UTF-8", async () => {
    const target = fileWith(Buffer.from("Zoë slaapt.\nIk lachte.\n", "latin1"));
    expect((await read(source, { target })).map(({ kind }) => kind)).toEqual(["bad", "graph"]);
  });

  test("of different lengths are refused with both counts", async () => {
    await expect(read(source, { target: fileWith("Tom slaapt.\n") })).rejects.toThrow(
      /2 graphs, but .* 1 sentences/,
    );
  });
});

describe("a release's folder tree", () => {
  const tree = folderWith({
    "data/nl/gold/p01/d0001/nl.drs.sbn": DOCUMENTS[0],
    "data/nl/gold/p01/d0001/nl.raw": "Tom slaapt!\n",
    "data/nl/gold/p02/d0002/nl.drs.sbn.gz": gzipSync(DOCUMENTS[1]),
    "data/nl/gold/p03/d0003/nl.drs.sbn": "",
    "data/en/gold/p01/d0001/en.drs.sbn": DOCUMENTS[0],
  });

  test("gives one language's documents, with the raw text where there is one", async () => {
    expect(
      (await read(tree, { lang: "nl" })).map(({ id, kind, text }) => [id, kind, text]),
    ).toEqual([
      ["p01/d0001", "graph", "Tom slaapt!"],
      ["p02/d0002", "graph", "Ik lachte."],
      ["p03/d0003", "bad", undefined],
    ]);
  });

  test("is refused if no language is chosen among several", async () => {
    await expect(read(tree)).rejects.toThrow(/documents in en, nl/);
  });
});

test.each([
  ["lines", `${TOM_SLEEPS}\n${BAD_INDEX}\n${I_LAUGHED}\n`, 2],
  ["a table", `a\t${TOM_SLEEPS}\nb\t${BAD_INDEX}\nc\t${I_LAUGHED}\n`, 2],
  ["a split file", `1\na\n${TOM_SLEEPS}\n\n2\nb\n${BAD_INDEX}\n\n3\nc\n${I_LAUGHED}\n`, 7],
  [
    "a commented file",
    `${DOCUMENTS[0]}\n%%%\ndog.n.01 % a\nbark.v.04 Agent -7 % b\n\n${DOCUMENTS[1]}`,
    8,
  ],
])(
  "a bad record in %s is named with file, line and cause, and costs no other",
  async (_, text, line) => {
    const file = fileWith(text);
    const records = await read(file);
    expect(records.map(({ kind }) => kind)).toEqual(["graph", "bad", "graph"]);
    expect(records[1].error.message).toBe(
      `${file}:${line}: Agent -7 of bark.v.04 points before the first concept`,
    );
  },
);

test("a line that is not UTF-8 is a bad record, not a garbled name", async () => {
  const records = await read(
    fileWith(Buffer.from(`${TOM_SLEEPS}\nfemale.n.02 Name "Zoë"\n`, "latin1")),
  );
  expect(records.map(({ error }) => error?.reason)).toEqual([undefined, "this is not UTF-8 text"]);
});

test.each([
  [/no such file/, () => "missing.sbn"],
  [/not UTF-8/, () => fileWith(Buffer.from(`\uFEFF${TOM_SLEEPS}\n`, "utf16le"))],
  [
    /not a whole gzip file/,
    () => fileWith(gzipSync(LAYOUTS["split files"]).subarray(0, 40), "cut.sbn.gz"),
  ],
  [/looks like JSON/, () => fileWith('{"lemma": "dormir"}\n')],
])("a file that cannot be read says why: %s", async (message, make) => {
  await expect(read(make())).rejects.toMatchObject({
    code: "INPUT_UNREADABLE",
    message: expect.stringMatching(message),
  });
});
