import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { inPackage } from "./support/files.js";
import { API_URL, m2t, runProgram } from "./support/processes.js";

const blocksOf = (page, language) =>
  [
    ...readFileSync(inPackage(page), "utf8").matchAll(
      new RegExp(`\`\`\`${language}\\n(.*?)\`\`\``, "gs"),
    ),
  ].map(([, code]) => code);

test("the README shows what npm start prints", async () => {
  const dutch = await m2t(["realize", "--lang", "nl", "examples/graphs.sbn"]);
  const french = await m2t(["realize", "--lang", "fr", "examples/forms.jsonl"]);
  expect(blocksOf("README.md", "text")).toContain(dutch.stdout + french.stdout);
});

test.each(
  [
    "README.md",
    "docs/api.md",
    "docs/evaluating.md",
    "docs/faithfulness.md",
    "docs/german.md",
    "docs/logical-forms.md",
    "docs/steering.md",
    "docs/unknown-concepts.md",
  ].flatMap((page) => blocksOf(page, "js").map((code, at) => [at + 1, page, code])),
)("program %i of %s prints what its comments say", async (_, __, code) => {
  const stdout = [...code.matchAll(/\/\/ → (.*)/g)].map(([, line]) => `${line}\n`).join("");
  expect(await runProgram(code.replaceAll('"m2t"', JSON.stringify(API_URL)))).toEqual({
    status: 0,
    stdout,
    stderr: "",
  });
});
