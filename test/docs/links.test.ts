import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { inPackage } from "../support/files.js";
import { MANUAL, PAGES, textOf } from "./pages.js";

const anchorsOf = (page) =>
  Array.from(textOf(page).matchAll(/^#+ (.*)/gm), ([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, "")
      .replaceAll(" ", "-"),
  );

test("every link in a page leads to a file, and to a heading in it", () => {
  const broken = PAGES.flatMap((page) =>
    Array.from(textOf(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)).flatMap(
      ([link, path, anchor]) => {
        const target = path ? join(dirname(page), path) : page;
        const leads =
          existsSync(inPackage(target)) && (!anchor || anchorsOf(target).includes(anchor));
        return leads ? [] : `${page}: ${link}`;
      },
    ),
  );
  expect(broken).toEqual([]);
});

test("the README links to every page of the manual", () => {
  const pages = MANUAL.filter((page) => page.startsWith("docs/"));
  expect(pages.filter((page) => !textOf("README.md").includes(`(${page})`))).toEqual([]);
});
