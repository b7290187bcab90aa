import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { readZip, unzip } from "../../src/io/zip.js";
import { fileWith, folderWith } from "../support/files.js";

const withMode = (text, mode) => [Buffer.from(text), { os: 3, attrs: mode * 2 ** 16 }];

async function readAll(archive) {
  const files = {};
  for await (const entry of readZip(archive)) files[entry.name] = String(await entry.read());
  return files;
}

test.each([0, 6])("files at level %i come out as they went in, by both ways", async (level) => {
  const files = { "é/empty": "", "a/b/long": "0123456789".repeat(30_000) };
  for (let at = 0; at < 150; at++)
    files[`${"f".repeat(200)}/${"g".repeat(200)}/${at}`] = `text ${at}`;
  const bytes = Object.entries(files).map(([name, text]) => [name, Buffer.from(text)]);
  const archive = fileWith(zipSync(Object.fromEntries(bytes), { level }));
  expect(await readAll(archive)).toEqual(files);
  const folder = folderWith();
  await unzip(archive, folder);
  for (const name in files) expect(readFileSync(join(folder, name), "utf8")).toBe(files[name]);
});

test.skipIf(process.platform === "win32")(
  "a program stays one, without its setuid bit",
  async () => {
    const folder = folderWith();
    await unzip(fileWith(zipSync({ tool: withMode("", 0o104755) })), folder);
    expect(statSync(join(folder, "tool")).mode & 0o4100).toBe(0o100);
  },
);

test.each([
  ["a parent", () => ({ "../escaped": Buffer.from("x") })],
  ["a parent further in", () => ({ "a/../../escaped": Buffer.from("x") })],
  ["a parent, with backslashes", () => ({ "..\\escaped": Buffer.from("x") })],
  ["an absolute path", (outer) => ({ [join(outer, "escaped")]: Buffer.from("x") })],
  ["a drive", () => ({ "C:/escaped": Buffer.from("x") })],
  ["a link", () => ({ up: withMode("..", 0o120777), "up/escaped": Buffer.from("x") })],
])("an archive cannot write outside its folder through %s", async (_, entries) => {
  const outer = folderWith();
  await expect(unzip(fileWith(zipSync(entries(outer))), join(outer, "in"))).rejects.toMatchObject({
    code: "BAD_ARCHIVE",
    message: expect.stringContaining("outside its folder"),
  });
  expect(readdirSync(outer)).toEqual([]);
});

test("a file that is too large is not read whole", async () => {
  const archive = fileWith(zipSync({ large: Buffer.alloc(1_000_001) }));
  await expect(readAll(archive)).rejects.toThrow('"large" has over 1000000 bytes');
});

test.each(["", "<html>Sign in</html>"])("%j is no archive", async (content) => {
  await expect(readAll(fileWith(content))).rejects.toThrow("this is not a whole zip archive");
});

test.each([0, 6])("a changed byte at level %i never changes a file unseen", async (level) => {
  const text = "Tom slaapt. ".repeat(5);
  const zip = zipSync({ name: Buffer.from(text) }, { level });
  const unpack = async (archive) => {
    const file = join(folderWith(), "file");
    for await (const entry of readZip(archive)) {
      await entry.saveAs(file);
      return [readFileSync(file, "utf8")];
    }
    return [];
  };
  const read = async (archive) => Object.values(await readAll(archive));
  await fc.assert(
    fc.asyncProperty(fc.nat(zip.length - 1), fc.nat(7), async (at, bit) => {
      const archive = fileWith(zip.with(at, zip[at] ^ (1 << bit)));
      for (const open of [read, unpack]) {
        const result = await open(archive).catch(({ code }) => code);
        expect([[text], [], "BAD_ARCHIVE"]).toContainEqual(result);
      }
    }),
    { numRuns: 50 },
  );
});
