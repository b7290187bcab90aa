import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { readConfig } from "../../src/experiment/read-config.js";
import { fileWith, folderWith, inPackage } from "../support/files.js";
import { m2t } from "../support/processes.js";
import { FORMATS, FORMS, PAIRS, SENTENCES, table } from "./formats.js";
import { OTHER_ENCODINGS, VARIANTS } from "./variants.js";

const saved = (text) =>
  VARIANTS["all that Windows and macOS do"]({ text: text.replaceAll(" ", "  ") })[1];
const CORPUS = table([["SBN", "Text"], ...PAIRS.map((pair) => pair.toReversed())]);

// The readers have their table of variants. This shows that each command goes through them.
test.each([
  ["realize --lang NL", table(PAIRS), CORPUS],
  ["evaluate --json --lang nl-NL", table(PAIRS), CORPUS],
  ["score --lang nl", table(PAIRS), CORPUS],
  ["oov --list --lang nl_BE", table(PAIRS), CORPUS],
  ["draw --format dot", table(PAIRS), CORPUS],
  ["extract --lang fr-FR", FORMATS["CoNLL-U"].text, FORMATS["CoNLL-U"].text],
])("%s gives the same for a file as it was saved", async (command, clean, untidy) => {
  const [expected, found] = await Promise.all([
    m2t([
      ...command
        .replace(/[-_][A-Z]{2}$/, "")
        .toLowerCase()
        .split(" "),
      fileWith(clean),
    ]),
    m2t([...command.split(" "), fileWith(saved(untidy), "My files/A B.TSV")]),
  ]);
  expect(expected).toMatchObject({ status: 0, stdout: expect.stringMatching(/\w/) });
  expect(found).toMatchObject({ status: 0, stdout: expected.stdout });
});

test("train learns the same from a config and a corpus as they were saved", async () => {
  const weightsOf = async (lang, save, corpus) => {
    const config = { lang, train: "My_data.TSV", out: "run", width: 16, maxSteps: 1, threads: 1 };
    const cwd = folderWith({
      "A B/C.JSON": save(JSON.stringify(config, null, 2)),
      "A B/My_data.TSV": save(corpus),
    });
    expect(await m2t(["train", "--config", "A B/C.JSON"], { cwd })).toMatchObject({ status: 0 });
    return readFileSync(join(cwd, "A B/run/weights.safetensors"));
  };
  const [clean, untidy] = await Promise.all([
    weightsOf("nl", String, table(PAIRS)),
    weightsOf("nl-NL", saved, CORPUS),
  ]);
  expect(untidy.equals(clean)).toBe(true);
});

describe("an experiment's config", () => {
  const text = readFileSync(inPackage("experiments/example.json"), "utf8").replace(
    "A first experiment",
    "Één",
  );

  test.each([
    "a byte-order mark",
    "CRLF",
    "CR",
    "trailing spaces",
    "doubled spaces",
    "blank lines before",
  ])("with %s", async (variant) => {
    const [, content] = VARIANTS[variant]({ text: text.replace('"nl"', '"NL"') });
    expect(await readConfig(fileWith(content, "A B.JSON"))).toMatchObject({
      title: "Één",
      lang: "nl",
      train: { width: 48 },
    });
  });

  test.each(Object.entries(OTHER_ENCODINGS))("in %s is said not to be UTF-8", async (_, encode) => {
    await expect(readConfig(fileWith(encode(text)))).rejects.toThrow("this is not UTF-8 text");
  });
});

test.each([
  [["-e", JSON.stringify(FORMS[0])], "JSON"],
  [["-e", "(d / dormir :pos verb)"], "PENMAN"],
  [["examples/treebank.conllu"], "CoNLL-U"],
])("several languages for %j are said to be the cause", async (input, kind) => {
  expect(await m2t(["realize", "--lang", "de,fr", ...input])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(`looks like ${kind}, .* --lang must name one\n$`),
  });
});

test.each([
  ["hoverboard.n.01\tzorglub\n", "hoverboard.n.01", /zorglub/i],
  [
    '{"lemma":"élève","pos":"noun","aspirated":true,"gender":"masculine"}',
    JSON.stringify(FORMS[0]),
    /^Le élève/,
  ],
])("a piped lexicon goes to the engine that it is for: %j", async (input, meaning, sentence) => {
  expect(
    (await m2t(["realize", "--lang", "fr", "--lexicon", "-", "-e", meaning], { input })).stdout,
  ).toMatch(sentence);
});

test("standard input is not taken for two files", async () => {
  expect(
    await m2t(["evaluate", "--hyp", "-", "--ref", "-"], { input: SENTENCES[0] }),
  ).toMatchObject({
    status: 1,
    stderr: "error: stdin: it can be only one of the inputs\n",
  });
});
