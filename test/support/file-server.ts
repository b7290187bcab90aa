import { createHash } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { onTestFinished } from "vitest";

/**
 * Serves `files` by path, with ranges, until the test ends. The result's fields can be changed:
 * `cuts` has for each coming answer the bytes after which it `breaks` ("close" or "stall").
 */
export async function serveFiles(files, habits = {}) {
  const host = {
    ...{ files, requests: [], cuts: [], breaks: "close" },
    ...{ validator: "etag", heedsRange: true, heedsIfRange: true, ...habits },
  };
  const server = createServer(({ url, headers }, response) => {
    const request = { url, range: headers.range, ifRange: headers["if-range"] };
    host.requests.push(request);
    if (host.files[url] === undefined) return response.writeHead(404).end();
    const whole = Buffer.from(host.files[url]);
    const hash = createHash("md5").update(whole).digest();
    const validator = {
      etag: `"${hash.toString("hex")}"`,
      "last-modified": new Date(hash.readUInt32LE() * 100).toUTCString(),
    }[host.validator];
    const isStale = host.heedsIfRange && request.ifRange && request.ifRange !== validator;
    const isRange = request.range && host.heedsRange && !isStale;
    const from = isRange ? Number(/\d+/.exec(request.range)[0]) : 0;
    if (isRange && from >= whole.length) return response.writeHead(416).end();
    request.status = isRange ? 206 : 200;
    response.writeHead(request.status, {
      "content-length": whole.length - from,
      ...(validator && { [host.validator]: validator }),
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
