import { expect, test } from "vitest";
import { m2t } from "../support/processes.js";
import { commandsOf, PAGES } from "./pages.js";

/** Each command's help, by the words that name it. */
async function helpsUnder(words) {
  const { stdout } = await m2t([...words, "--help"]);
  const list = /\nCommands:\n(.*?)(\n\n|$)/s.exec(stdout)?.[1] ?? "";
  const names = Array.from(list.matchAll(/^ {2}(?!help)(\w+)/gm), ([, name]) => name);
  const below = await Promise.all(names.map((name) => helpsUnder([...words, name])));
  return [[words.join(" "), stdout], ...below.flat()];
}

const helps = await helpsUnder([]);
const examplesIn = (help) => help.match(/(?<=^ {2})npx m2t .*/gm) ?? [];

test.each(helps.slice(1))("m2t %s --help has an example of it", (name, help) => {
  expect(examplesIn(help)).toContainEqual(expect.stringContaining(`npx m2t ${name}`));
});

test.each(helps)("m2t %s --help describes its flags within 80 columns", (_, help) => {
  const lines = help.split("\nExample")[0].split("\n");
  expect(lines.filter((line) => line.length > 80)).toEqual([]);
});

test("every example, in the help and in any page, has only flags that its command takes", () => {
  const examples = [...helps.flatMap(([, help]) => examplesIn(help)), ...PAGES.flatMap(commandsOf)];
  const unknown = examples.flatMap((example) => {
    const [, words] = /npx m2t ([^#|\n]*)/.exec(example) ?? [];
    if (words === undefined) return [];
    const [name, help] = helps.findLast(([each]) => words.startsWith(each));
    const flags = words.replaceAll("--no-", "--").match(/(?<= )--[a-z-]+/g) ?? [];
    return name && flags.every((flag) => new RegExp(`${flag}[ ,]`).test(help)) ? [] : example;
  });
  expect([examples.length > 50, unknown]).toEqual([true, []]);
});
