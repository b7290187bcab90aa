import { createHash } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { onTestFinished } from "vitest";

/**
 * Serves `files` by path, with ranges, until the test ends. The result's fields can be changed:
 * `cuts` has for each coming answer the bytes after which it `breaks` ("close" or "stall"), and
 * `refusals` for each coming request a status, "close", or nothing.
 */
export async function serveFiles(files, habits = {}) {
  const host = {
    ...{ files, requests: [], cuts: [], breaks: "close", refusals: [] },
    ...{ modified: new Date(0), heedsRange: true, ...habits },
  };
  const server = createServer(({ url, headers }, response) => {
    const request = { url, range: headers.range };
    host.requests.push(request);
    const refusal = host.refusals.shift();
    if (refusal)
      return refusal === "close" ? response.destroy() : response.writeHead(refusal).end();
    if (host.files[url] === undefined) return response.writeHead(404).end();
    const whole = Buffer.from(host.files[url]);
    const isRange = request.range && host.heedsRange;
    const from = isRange ? Number(/\d+/.exec(request.range)[0]) : 0;
    if (isRange && from >= whole.length) return response.writeHead(416).end();
    request.status = isRange ? 206 : 200;
    response.writeHead(request.status, {
      "content-length": whole.length - from,
      etag: `"${createHash("md5").update(whole).digest("hex")}"`,
      ...(host.modified && { "last-modified": host.modified.toUTCString() }),
      ...(isRange && { "content-range": `bytes ${from}-${whole.length - 1}/${whole.length}` }),
    });
    const cut = host.cuts.shift();
    if (cut === undefined) return response.end(whole.subarray(from));
    response.flushHeaders();
    response.write(whole.subarray(from, from + cut));
    host.hangUp = () => response.destroy();
    if (host.breaks === "close") setTimeout(host.hangUp, 50);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return Object.assign(host, { url: `http://127.0.0.1:${server.address().port}` });
}
