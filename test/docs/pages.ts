import { execSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { inPackage } from "../support/files.js";

export const PAGES = execSync("git ls-files -co --exclude-standard -- '*.md'", { cwd: inPackage() })
  .toString()
  .trim()
  .split("\n")
  .filter((page) => !page.startsWith("test/fixtures/"));

/** The manual, whose examples need nothing but a clone. The models' cards need the corpora. */
export const MANUAL = PAGES.filter((page) => /^(README|docs\/|examples\/)/.test(page));

export const textOf = (page) => readFileSync(inPackage(page), "utf8");

export const blocksOf = (page, language) =>
  Array.from(
    textOf(page).matchAll(new RegExp(`\`\`\`${language}\\n(.*?)\`\`\``, "gs")),
    ([, code]) => code,
  );

/** What an example's arrows say that it prints. */
export const promisedBy = (code) =>
  Array.from(code.matchAll(/(?:\/\/|#) → (.*)/g), ([, line]) => `${line}\n`).join("");

/** A page's shell commands, each with the indented lines and the arrows under it. */
export const commandsOf = (page) =>
  blocksOf(page, "sh")
    .flatMap((block) => block.replaceAll("\\\n", "").split(/\n+(?!# →| )/))
    .filter(Boolean);
