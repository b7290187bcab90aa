import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { connect } from "node:net";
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

const patience = { silence: 30_000, pauses: [1, 1] };

describe("after an abort", () => {
  test.each([new Date(0), undefined])(
    "only the rest is fetched, with the date %s",
    async (modified) => {
      const { host, finish } = await halfDone({ modified });
      const onProgress = vi.fn();
      host.cuts = [500];
      host.breaks = "close";
      expect(await finish({ onProgress, patience })).toBe(CONTENT);
      expect(host.requests.slice(1).map(({ range }) => parseInt(range.slice(6)))).toEqual([
        1000, 1500,
      ]);
      expect(onProgress).toHaveBeenLastCalledWith(CONTENT.length, CONTENT.length);
    },
  );

  test.each([
    ["a newer file", CONTENT.replaceAll("1", "x"), { modified: new Date(Date.now() + 3_600_000) }],
    ["a file without a date", CONTENT.replaceAll("1", "x"), { modified: undefined }],
    ["a file shorter than what has arrived", "new", {}],
    ["the answer of a server that ignores ranges", CONTENT, { heedsRange: false }],
  ])("%s is never joined to the old start", async (_, content, habits) => {
    const { host, finish } = await halfDone();
    Object.assign(host, habits).files["/a"] = content;
    expect(await finish()).toBe(content);
  });
});

async function served(content, habits) {
  const host = await serveFiles({ "/a": content }, habits);
  const file = join(folderWith(), "a");
  const fetch = (options) =>
    download(`${host.url}/a`, file, { patience, ...options }).then(() =>
      readFileSync(file, "utf8"),
    );
  return { host, file, fetch };
}

test("a break at 95% is got past, though the first tries to connect again fail", async () => {
  // Large enough for the disk to hold the transfer back.
  const content = CONTENT.repeat(400);
  const refusals = [undefined, "close", 503];
  const { host, fetch } = await served(content, { cuts: [content.length * 0.95], refusals });
  expect((await fetch({ patience: { ...patience, pauses: [1, 1, 1] } })) === content).toBe(true);
  expect(host.requests.map(({ status }) => status)).toEqual([200, undefined, undefined, 206]);
});

test("any number of breaks is got past while each try gets further", async () => {
  const { fetch } = await served(CONTENT, { cuts: [500, 500, 500, 500] });
  expect(await fetch()).toBe(CONTENT);
});

test("a transfer that falls silent is taken up again", async () => {
  const { fetch } = await served(CONTENT, { cuts: [500], breaks: "stall" });
  expect(await fetch({ patience: { silence: 300, pauses: [1, 1, 1, 1] } })).toBe(CONTENT);
});

test("a busy server is asked again, up to a limit, and one that lacks the file is not", async () => {
  const { host, fetch } = await served(CONTENT, { refusals: [404, 503, 503, 503, 429, 503] });
  await expect(fetch()).rejects.toThrow("the server answered 404 Not Found");
  await expect(fetch()).rejects.toThrow("the server answered 503 Service Unavailable");
  expect([await fetch(), host.requests.length]).toEqual([CONTENT, 7]);
});

test("an abort ends the pause before a retry", async () => {
  const { host, fetch } = await served(CONTENT, { refusals: [503] });
  const controller = new AbortController();
  const attempt = fetch({ signal: controller.signal, patience: { ...patience, pauses: [1e6] } });
  await vi.waitUntil(() => host.requests.length > 0, 30_000);
  setTimeout(() => controller.abort("enough"), 50);
  await expect(attempt).rejects.toBe("enough");
});

test("a file that changes during a transfer is fetched anew", async () => {
  const { host, fetch } = await served(CONTENT, { cuts: [500] });
  const onProgress = () => (host.files["/a"] = CONTENT.replaceAll("1", "x"));
  expect(await fetch({ onProgress })).toBe(CONTENT.replaceAll("1", "x"));
});

test("without ranges, a broken transfer starts again, up to a limit", async () => {
  const { host, fetch } = await served(CONTENT, { heedsRange: false, cuts: Array(9).fill(500) });
  await expect(fetch()).rejects.toThrow(/does not support the range header/);
  host.cuts = [500];
  expect(await fetch()).toBe(CONTENT);
});

async function listening(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return `127.0.0.1:${server.address().port}`;
}

async function fetchFrom(answer, options) {
  const file = join(folderWith(), "a");
  await download(`http://${await listening(createServer(answer))}/a`, file, options);
  return readFileSync(file, "utf8");
}

test("the environment's proxy is used", async () => {
  const { host, file, fetch } = await served(CONTENT);
  const { port, host: address } = new URL(host.url);
  const tunnels = [];
  const proxy = createServer().on("connect", ({ url }, client) => {
    tunnels.push(url);
    client.write("HTTP/1.1 200 OK\r\n\r\n");
    const server = connect(port, "127.0.0.1");
    client
      .on("error", () => undefined)
      .pipe(server.on("error", () => undefined))
      .pipe(client);
  });
  const url = `http://${await listening(proxy)}`;
  onTestFinished(() => void vi.unstubAllEnvs());
  for (const name of ["http_proxy", "https_proxy", "no_proxy", "NO_PROXY"])
    vi.stubEnv(name, undefined);
  vi.stubEnv("HTTP_PROXY", undefined).stubEnv("HTTPS_PROXY", url);
  // The host speaks no TLS, so this gets no further than the tunnel.
  await expect(download(`https://${address}/a`, file, { patience })).rejects.toThrow();
  expect(tunnels.splice(0)).toContain(address);
  vi.stubEnv("HTTP_PROXY", url);
  expect([await fetch(), tunnels]).toEqual([CONTENT, [address]]);
});

test("a redirect is followed, and a body that is compressed unasked is read", async () => {
  const answer = ({ url }, response) =>
    url === "/a"
      ? response.writeHead(302, { location: "/b" }).end()
      : response.setHeader("content-encoding", "gzip").end(gzipSync(CONTENT));
  expect(await fetchFrom(answer)).toBe(CONTENT);
});

test("a server that never answers is given up", async () => {
  const attempt = fetchFrom(() => undefined, { patience: { silence: 200, pauses: [1e6] } });
  await expect(attempt).rejects.toThrow(/timeout/i);
});

test("checksums tell files apart", async () => {
  const checksum = "md5:900150983cd24fb0d6963f7d28e17f72";
  expect(await hasChecksum(fileWith("abc"), checksum)).toBe(true);
  expect(await hasChecksum(fileWith("abd"), checksum)).toBe(false);
});
