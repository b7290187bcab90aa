import { readFileSync } from "node:fs";

/** For each record of a file in JSON Lines: its form, and then each sentence that is right for it. */
export const readCases = (url) =>
  readFileSync(url, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line))
    .map(({ form, text, alsoRight = [] }) => [form, text, ...alsoRight]);
