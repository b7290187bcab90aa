import { linkSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { evaluate } from "../../src/index.js";
import { copyOf, fileWith, folderWith } from "../support/files.js";
import { m2t } from "../support/processes.js";
import { contentsOf } from "../support/runs.js";
import { I_LAUGHED, STORED_RUN, TOM_SLEEPS } from "../support/samples.js";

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
  ["ids last in CSV", (text, at) => `${asNeeded(text)},${at}`],
  ["letters as ids", (text, at) => `${"abc"[at]},${asNeeded(text)}`],
  ["UUIDs", (text, at) => `550e8400-e29b-41d4-a716-4466554400${at}a,${asNeeded(text)}`],
  ["a space after the id", (text, at) => `${at}, ${asNeeded(text)}`],
  ["only the ids named", (text, at) => `${at},${asNeeded(text)}`, "id,Dutch\n"],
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
  [['Go," he said, "now.', 'No," she said."']],
  [["1990, zei hij.", "1991, zei zij."]],
  [["Hij kwam op 5 mei, 1990", "Dat is 1,5", "Zij heeft 2,5"]],
  [['"Yes," he said.', "“No,” she said.", "It is 1,000 euros."]],
])("plain sentences stay as they are: %j", async (hyp) => {
  expect(await evaluate({ hyp, ref: fileWith(textOf(hyp)) })).toMatchObject({ exactMatch: 100 });
});

test.each(["a.csv", "a.txt"])(
  "in %s, a sentence after its id may start with a digit",
  async (name) => {
    const hyp = ["3 honden blaffen.", "Tom slaapt.", "2 katten slapen."];
    const ref = fileWith(textOf(hyp.map((text, at) => `${at},${text}`)), name);
    expect(await evaluate({ hyp, ref })).toMatchObject({ exactMatch: 100 });
  },
);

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
  ["p0,nl,Ja.\np1,nl,Nee.\n", /:1: there are several columns/],
  ["Yes.,Ja.\nNo.,Nee.\n", /:1: there are several columns/],
  ["0, Ja.\n1, Nee, dank je.\n", /:2: a cell that holds "," needs quotation marks/],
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

  test.each(["model", "ensemble", "lang"])("is not saved over a model, by %s", async (option) => {
    const model = copyOf(STORED_RUN);
    const [before, link] = [contentsOf(model), join(folderWith(), "out.txt")];
    linkSync(join(model, "manifest.json"), link);
    const options = {
      model: { model, out: link },
      ensemble: { model: STORED_RUN, ensemble: [model], out: link },
      lang: { lang: "nl", out: join(model, "symbols.json") },
    }[option];
    await expect(evaluate({ corpus, ...options })).rejects.toThrow(/would overwrite/);
    expect(contentsOf(model)).toEqual(before);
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
