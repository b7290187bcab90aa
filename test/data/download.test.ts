import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { download, hasChecksum } from "../../src/io/download.js";
import { serveFiles } from "../support/file-server.js";
import { fileWith, folderWith } from "../support/files.js";

const CONTENT = Array.from({ length: 2000 }, (_, at) => at).join();

/** A download that was stopped after 1,000 bytes. */
async function halfDone(habits) {
  const host = await serveFiles({ "/a": CONTENT }, { cuts: [1000], breaks: "stall", ...habits });
  const [url, file] = [`${host.url}/a`, join(folderWith(), "a")];
  const controller = new AbortController();
  const onProgress = (bytes) => bytes === 1000 && controller.abort("enough");
  await expect(download(url, file, { signal: controller.signal, onProgress })).rejects.toBe(
    "enough",
  );
  expect([existsSync(file), statSync(`${file}.partial`).size]).toEqual([false, 1000]);
  const finish = async (options) => {
    await download(url, file, options);
    expect(readdirSync(dirname(file))).toEqual(["a"]);
    return readFileSync(file, "utf8");
  };
  return { host, file, finish };
}

describe.each(["etag", "last-modified", "none"])("with %s as the validator", (validator) => {
  test("only the rest is fetched, and progress counts the whole", async () => {
    const { host, finish } = await halfDone({ validator });
    const onProgress = vi.fn();
    expect(await finish({ onProgress })).toBe(CONTENT);
    const ifRange = validator === "none" ? undefined : expect.any(String);
    expect(host.requests.slice(1)).toEqual([
      { url: "/a", range: "bytes=999-", ifRange, status: 206 },
    ]);
    expect(onProgress).toHaveBeenLastCalledWith(CONTENT.length, CONTENT.length);
  });

  test.each([
    ["a longer file", `new ${CONTENT}`],
    ["a file shorter than what has arrived", "new"],
    ...(validator === "none" ? [] : [["a file as long", CONTENT.replaceAll("1", "x")]]),
  ])("%s in its place is never joined to the old start", async (_, changed) => {
    for (const heedsIfRange of [true, false]) {
      const { host, finish } = await halfDone({ validator, heedsIfRange });
      host.files["/a"] = changed;
      expect(await finish()).toBe(changed);
    }
  });
});

test("a server that ignores ranges sends it all again", async () => {
  expect(await (await halfDone({ heedsRange: false })).finish()).toBe(CONTENT);
});

test("a partial file that lacks nothing is finished", async () => {
  const { file, finish } = await halfDone();
  writeFileSync(`${file}.partial`, CONTENT);
  expect(await finish()).toBe(CONTENT);
});

test("a partial file of unknown origin is not built on", async () => {
  const { host, file, finish } = await halfDone();
  writeFileSync(`${file}.partial.json`, "{");
  expect([await finish(), host.requests[1].range]).toEqual([CONTENT, undefined]);
});

test.each(["close", "stall"])("a %s is got past while each try gets further", async (breaks) => {
  const { host, finish } = await halfDone();
  Object.assign(host, { cuts: [500, 500], breaks });
  expect(await finish({ timeouts: { connect: 30_000, stall: 500 } })).toBe(CONTENT);
  expect(host.requests.map(({ range }) => range).slice(1)).toEqual(
    [999, 1498, 1997].map((from) => `bytes=${from}-`),
  );
});

test.each([
  ["close", /closed|terminated/],
  ["stall", /no answer for 0.2 s/],
])("a %s that comes at the same place each time is an error", async (breaks, message) => {
  const { host, file, finish } = await halfDone({ heedsRange: false });
  Object.assign(host, { cuts: [1000, 1000], breaks });
  const timeouts = { connect: 30_000, stall: breaks === "stall" ? 200 : 30_000 };
  await expect(finish({ timeouts })).rejects.toThrow(message);
  expect(existsSync(file)).toBe(false);
});

async function fetchFrom(answer, options) {
  const server = createServer(answer);
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  const file = join(folderWith(), "a");
  await download(`http://127.0.0.1:${server.address().port}/a`, file, options);
  return readFileSync(file, "utf8");
}

test("a redirect is followed, and a body that is compressed unasked is read", async () => {
  const answer = ({ url }, response) =>
    url === "/a"
      ? response.writeHead(302, { location: "/b" }).end()
      : response.setHeader("content-encoding", "gzip").end(gzipSync(CONTENT));
  expect(await fetchFrom(answer)).toBe(CONTENT);
});

test("a server that never answers is given up", async () => {
  const attempt = fetchFrom(() => undefined, { timeouts: { connect: 200, stall: 200 } });
  await expect(attempt).rejects.toThrow("no answer for 0.2 s");
});

test("checksums tell files apart", async () => {
  const checksum = "md5:900150983cd24fb0d6963f7d28e17f72";
  expect(await hasChecksum(fileWith("abc"), checksum)).toBe(true);
  expect(await hasChecksum(fileWith("abd"), checksum)).toBe(false);
});
