import { chmodSync, linkSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { writeRatingSheet } from "../../src/index.js";
import { refuseOverwriting, writeOutputs } from "../../src/io/output-files.js";
import { fileWith, folderWith, inPackage } from "../support/files.js";
import { m2t, start } from "../support/processes.js";
import { contentsOf } from "../support/runs.js";
import { TOM_SLEEPS } from "../support/samples.js";

vi.mock("node:fs/promises", async (original) => {
  const real = await original();
  return { ...real, writeFile: vi.fn(real.writeFile) };
});

const hasShell = process.platform !== "win32";
const inShell = (script, cwd) =>
  start("sh", ["-c", script, process.execPath, inPackage("dist/cli/main.js")], { cwd }).done;

describe("draw", () => {
  test("does not overwrite its input", async () => {
    const file = fileWith(TOM_SLEEPS);
    expect(await m2t(["draw", file, "--format", "svg", "--out", file])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("would overwrite the input"),
    });
    expect(readFileSync(file, "utf8")).toBe(TOM_SLEEPS);
  });

  test.runIf(hasShell)("does not overwrite the file that is its standard input", async () => {
    const cwd = folderWith({ "g.sbn": TOM_SLEEPS });
    const { status } = await inShell('"$0" "$1" draw --format dot --out g.sbn < g.sbn', cwd);
    expect([status, contentsOf(cwd)]).toEqual([2, { "g.sbn": TOM_SLEEPS }]);
  });

  test.runIf(hasShell)("leaves an earlier picture whole if there is no room", async () => {
    const files = { "g.sbn": TOM_SLEEPS, "g.svg": "earlier" };
    const cwd = folderWith(files);
    const { status, stderr } = await inShell('ulimit -f 1; "$0" "$1" draw g.sbn --out g.svg', cwd);
    expect([status, contentsOf(cwd)]).toEqual([1, files]);
    expect(stderr).toContain("cannot write g.svg");
  });
});

test.runIf(hasShell).each([linkSync, symlinkSync])("an input is known through a link", (link) => {
  const [input, output] = [fileWith("a"), join(folderWith(), "other")];
  link(input, output);
  expect(() => refuseOverwriting(output, [undefined, input])).toThrow("would overwrite");
  expect(() => refuseOverwriting(output, [fileWith("a")])).not.toThrow();
});

test.runIf(hasShell)("a private file stays private, and a link may lead to a new one", async () => {
  const folder = folderWith({ private: "old" });
  chmodSync(join(folder, "private"), 0o600);
  symlinkSync("new", join(folder, "link"));
  await writeOutputs({ [join(folder, "private")]: "a", [join(folder, "link")]: "b" });
  expect(contentsOf(folder)).toEqual({ private: "a", link: "b", new: "b" });
  expect(statSync(join(folder, "private")).mode & 0o777).toBe(0o600);
});

test("a rating sheet that finds the disk full says so, and leaves nothing in the way", async () => {
  const folder = folderWith();
  const [out, key] = [join(folder, "sheet.csv"), join(folder, "key.json")];
  const options = { systems: { a: ["Un chat."] }, ref: ["Le chat."], out, key };
  vi.mocked(writeFile)
    .mockImplementationOnce(vi.mocked(writeFile).getMockImplementation())
    .mockRejectedValueOnce(Object.assign(new Error("ENOSPC"), { code: "ENOSPC" }));
  await expect(writeRatingSheet(options)).rejects.toMatchObject({
    code: "OUTPUT_UNWRITABLE",
    message: `cannot write ${out}: the disk is full`,
  });
  expect(contentsOf(folder)).toEqual({});
  expect(await writeRatingSheet(options)).toMatchObject({ items: 1 });
});
