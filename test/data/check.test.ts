import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { checkCorpora, writePenman } from "../../src/index.js";
import { fileWith, folderWith, inPackage } from "../support/files.js";
import { DOCUMENTS, pmb4Files, pmb5Files, sentencesOf } from "./releases.js";

const linesIn = (repeats) => repeats.map(({ line, sameAs }) => [line, sameAs.line]);

test("graphs are counted, and the bad and repeated ones are placed", async () => {
  const rows = [
    "De hond blaft.\tdog.n.01 bark.v.04 Agent -1",
    "Kapot.\tdog.n.01 Agent -7",
    "",
    "Een hond blaft.\tdog.n.01 bark.v.04 Agent -1",
    "de hond blaft .\tdog.n.01  bark.v.04 Agent -1 % again",
  ];
  const file = fileWith(gzipSync(`\uFEFF${rows.join("\r\n")}`), "a.tsv.gz");
  expect(await checkCorpora({ files: file })).toEqual({
    ok: false,
    overlaps: [],
    files: [
      {
        ...{ file, kind: "graphs", records: 4, sentences: 3, words: 10 },
        errors: [expect.stringContaining(`${file}:2: Agent -7`)],
        duplicates: [{ file, line: 5, sameAs: { file, line: 1 } }],
      },
    ],
  });
});

test("a shared sentence fails the check, and a shared meaning is only reported", async () => {
  const train = fileWith(
    "Hij slaapt niet.\tmale.n.02 NEGATION -1 sleep.v.01 Agent -1\nJa.\tcat.n.01",
  );
  const meaning = fileWith("Hij slaapt nooit.\tmale.n.02 NEGATION <1 sleep.v.01 Agent -1");
  const text = fileWith("ja!\tdog.n.01");
  const [first, second] = await Promise.all(
    [meaning, text].map((file) => checkCorpora({ files: [train, file] })),
  );
  const found = ({ ok, overlaps: [each] }) => [
    ok,
    linesIn(each.sameText),
    linesIn(each.sameMeaning),
  ];
  expect(found(first)).toEqual([true, [], [[1, 1]]]);
  expect(found(second)).toEqual([false, [[1, 2]], []]);
});

test("with test files, training files are not compared among themselves", async () => {
  const [a, b, held] = ["Ja.", "Ja.", "Nee."].map((text) => fileWith(`${text}\tdog.n.01`));
  const { ok, overlaps } = await checkCorpora({ files: [a, b], test: held });
  expect(ok).toBe(true);
  expect(overlaps).toMatchObject([a, b].map((other) => ({ file: held, other })));
});

test("a release's folder is compared with a split file", async () => {
  const files = [
    folderWith(pmb4Files()),
    fileWith(pmb5Files()["pmb-5.1.0/split/nl/dev/standard.sbn"]),
  ];
  const check = await checkCorpora({ files });
  expect(check.files.map(({ records }) => records)).toEqual([30, 6]);
  expect(check.overlaps[0].sameText.map(({ sameAs }) => /p\d+.d\d+/.exec(sameAs.file)[0])).toEqual(
    DOCUMENTS.dev.map(({ id }) => id),
  );
});

test("forms are the same whatever their notation, ids and order of keys", async () => {
  const form = { lemma: "dormir", pos: "verb", subject: { lemma: "Anne", pos: "name" } };
  const forms = [
    { ...form, negated: true },
    { subject: { id: "a", ...form.subject }, pos: "verb", lemma: "dormir", question: false },
    { ...form, pos: "verbe" },
  ];
  const json = fileWith(forms.map((each) => JSON.stringify(each)).join("\n"));
  const { files, overlaps } = await checkCorpora({ files: [json, fileWith(writePenman(form))] });
  expect(files[0]).toMatchObject({ kind: "forms", records: 3, sentences: 0, duplicates: [] });
  expect(files[0].errors).toEqual([expect.stringContaining(`${json}:3: form.pos`)]);
  expect(overlaps.map(({ sameText, sameMeaning }) => [sameText, linesIn(sameMeaning)])).toEqual([
    [[], [[1, 2]]],
  ]);
});

test("treebanks and deep trees are checked", async () => {
  const sentences = sentencesOf("treebank.conllu");
  const treebank = fileWith(`1\tMot\tmot\tNOUN\t_\t_\t7\troot\t_\t_\n\n${sentences[0]}\n`);
  const check = await checkCorpora({
    files: inPackage("examples/treebank.conllu"),
    test: treebank,
  });
  expect(check.files).toMatchObject([
    { kind: "treebank", records: sentences.length, errors: [], duplicates: [] },
    { records: 2, errors: [expect.stringContaining(`${treebank}:1: the head "7"`)] },
  ]);
  const [{ sameText, sameMeaning }] = check.overlaps;
  expect([sameText, sameMeaning].map(linesIn)).toEqual([[[3, 1]], [[3, 1]]]);

  const deep = inPackage("examples/sample-deep.conllu");
  const { files, overlaps } = await checkCorpora({ files: [deep, fileWith(readFileSync(deep))] });
  const { records } = files[0];
  expect(files).toMatchObject([{ kind: "deep trees", sentences: records }, { sentences: 0 }]);
  expect(overlaps[0].sameMeaning).toHaveLength(records);
});

test("a file that cannot be read costs no other its check", async () => {
  const files = [`${folderWith()}/missing`, fileWith(""), fileWith("Prose."), fileWith("dog.n.01")];
  const check = await checkCorpora({ files });
  expect(check.ok).toBe(false);
  expect(check.files.map(({ errors }) => errors.join())).toEqual(
    [/no such file/, /no records/, /:1: expected/, /^$/].map((each) => expect.stringMatching(each)),
  );
});
