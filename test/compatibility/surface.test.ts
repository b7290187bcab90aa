import { readFileSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import { inPackage } from "../support/files.js";
import { start } from "../support/processes.js";

const linesIn = (text) => text.split(/\r?\n/).filter((line) => line !== "");
const [released, unreleased] = ["released.txt", "unreleased.txt"].map((name) =>
  linesIn(readFileSync(inPackage("test/compatibility", name), "utf8")),
);
let surface;

beforeAll(async () => {
  const script = ["--import", "tsx", "scripts/surface/main.ts"];
  const { status, stdout, stderr } = await start(process.execPath, script).done;
  expect(status, stderr).toBe(0);
  surface = linesIn(stdout);
});

test("every released export, field, option, error code, command and flag is still there", () => {
  const gone = released.filter((line) => !surface.includes(line));
  expect(gone, "Programs written against a release rely on these. Put them back.").toEqual([]);
});

test("what has been added since is in the snapshot", () => {
  const added = surface.filter((line) => !released.includes(line));
  expect(added, "If the change is meant, run `npm run snapshot`.").toEqual(unreleased);
});
