import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { evaluate } from "../../src/index.js";
import { fileWith, folderWith } from "../support/files.js";
import { m2t } from "../support/processes.js";
import { I_LAUGHED, TOM_SLEEPS } from "../support/samples.js";

const SENTENCES = ["Ja, Tom slaapt.", "Ik lachte.", "Nee, dank je; straks."];
const QUOTING = ['"Ja", zei hij.', '"Nee."', "Ik lachte."];
const wrap = (cell) => `"${cell.replaceAll('"', '""')}"`;
const asNeeded = (cell) => (/[",]/.test(cell) ? wrap(cell) : cell);
const textOf = (lines) => lines.map((line) => `${line}\n`).join("");

describe.each([
  ["a column in quotes", wrap],
  ["quotes where needed", asNeeded],
  ["a header", String, "Sentence\n"],
  ["ids", (text, at) => `p01/d000${at}\t${text}`],
  ["ids last", (text, at) => `${text}\t${at}`],
  ["an empty last column", (text) => `${asNeeded(text)},`],
  ["ids in CSV", (text, at) => `${at},${asNeeded(text)}`],
  ["ids and semicolons", (text, at) => `s${at};${wrap(text)}`],
  [
    "a title and named columns",
    (text) => `a b,${asNeeded(text)},c`,
    "Test set,,\nsource,reference,note\n",
  ],
  ["an n-best list", (text) => `${text}\t-0.1234\tIets anders.\t-2.5000`],
])("sentences with %s", (_, save, header = "") => {
  test.each([[SENTENCES], [QUOTING]])("score as the plain ones: %j", async (sentences) => {
    const file = fileWith(header + textOf(sentences.map((text, at) => save(text, at))), "a.txt");
    const perfect = { exactMatch: 100, sentences: 3, warnings: [] };
    expect(await evaluate({ hyp: sentences, ref: file })).toMatchObject(perfect);
    expect(await evaluate({ hyp: file, ref: sentences })).toMatchObject(perfect);
  });
});

test.each([
  [QUOTING],
  [['"Ja, meneer."', "Nee, dank je.", '"Ach, wat."']],
  [["1,5 liter is veel.", "2,5 liter is meer."]],
  [["Text, please.", "Yes, sir."]],
  [["Ja.", "text", "Een\ttab."]],
  [["1990", "2000"]],
])("plain sentences stay as they are: %j", async (hyp) => {
  expect(await evaluate({ hyp, ref: fileWith(textOf(hyp)) })).toMatchObject({ exactMatch: 100 });
});

test("a sole quotation gets a warning, unless the file's name says what it is", async () => {
  const [hyp, text] = [["Ja, meneer.", "Nee."], '"Ja, meneer."\nNee.\n'];
  expect(await evaluate({ hyp, ref: fileWith(text, "a.txt") })).toMatchObject({
    exactMatch: 50,
    warnings: [expect.stringMatching(/a\.txt: "Ja, meneer\." is scored with the quotation marks/)],
  });
  expect(await evaluate({ hyp, ref: fileWith(text, "a.csv") })).toMatchObject({
    exactMatch: 100,
    warnings: [],
  });
});

test.each([
  ["Yes.\tJa.\nNo.\tNee.\n", /:1: there are several columns/],
  ["1,Ja.\n2,Nee, dank je.\n", /:2: a cell that holds "," needs quotation marks/],
])("%j is refused", async (text, message) => {
  await expect(evaluate({ hyp: ["Ja.", "Nee."], ref: fileWith(text) })).rejects.toThrow(message);
});

describe("a corpus with a comment", () => {
  const corpus = fileWith(`Tom slaapt.\t${TOM_SLEEPS}\n% next\nIk lachte.\t${I_LAUGHED}\n`);

  test.each([[["Tom slaapt.", "", "Ik lachte."]], [["Tom slaapt.", "Ik lachte."]]])(
    "is aligned with %j",
    async (hyp) => {
      expect(await evaluate({ corpus, hyp, lang: "nl" })).toMatchObject({
        exactMatch: 100,
        sentences: 2,
        coverage: { doubtful: 0 },
      });
    },
  );

  test("has the same scores for the sentences that were saved", async () => {
    const out = join(folderWith(), "new/out.txt");
    const { stdout } = await m2t(["evaluate", "--lang", "nl", corpus, "--out", out, "--json"]);
    expect(readFileSync(out, "utf8")).toMatch(/^Tom .+\n\nIk .+\n$/);
    const { chrf, sentences } = await evaluate({ corpus, hyp: out, lang: "nl" });
    expect(JSON.parse(stdout)).toMatchObject({ chrf, sentences });
  });

  test.each([
    [{ out: corpus }, /would overwrite the input/],
    [{ out: folderWith() }, /plain text file/],
    [{ out: "out.txt", hyp: ["Ja."] }, /no use with hyp/],
  ])("is not evaluated with a wrong out: %#", async (options, message) => {
    await expect(evaluate({ corpus, lang: "nl", ...options })).rejects.toThrow(message);
  });
});

test("score says which sentence a warning is about", async () => {
  const texts = ["-t", "Tom slaapt.", "-t", "Hij slaapt."];
  const { stderr } = await m2t(["score", "--lang", "nl", "-e", TOM_SLEEPS, ...texts]);
  expect(stderr).toMatch(/^warning: "Hij slaapt\.": .*Tom.*\n$/);
});
