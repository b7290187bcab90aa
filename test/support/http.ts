import { cpSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { folderWith, inPackage } from "./files.js";
import { startM2t } from "./processes.js";

/** The status, headers and body of an answer; the body is parsed if it is JSON. */
export async function post(url, body, { type = "application/json", signal = undefined } = {}) {
  const isRaw = typeof body === "string" || body instanceof Uint8Array;
  const response = await fetch(url, {
    method: "POST",
    headers: { "content-type": type },
    body: isRaw ? body : JSON.stringify(body),
    signal,
  });
  const isJson = response.headers.get("content-type").includes("json");
  const { status, headers } = response;
  return { status, headers, body: await (isJson ? response.json() : response.text()) };
}

export const getJson = async (url) => (await fetch(url)).json();

/** `m2t serve` on a free port, in a process of its own. */
export async function startServer(args, options = {}) {
  const server = startM2t(["serve", "--port", "0", ...args], options);
  let said = "";
  server.child.stderr.on("data", (text) => (said += text));
  await server.waitFor("stderr", /http:\S+\n/);
  return { ...server, url: /http:\S+/.exec(said)[0] };
}

/** The package as it is before `m2t setup`. */
export function packageWithoutAddon() {
  const root = folderWith();
  for (const name of ["dist", "package.json"])
    cpSync(inPackage(name), join(root, name), { recursive: true });
  for (const name of [
    "node_modules",
    "models",
    "lexicons",
    "native",
    "CMakeLists.txt",
    "binding.gyp",
  ])
    symlinkSync(inPackage(name), join(root, name));
  return root;
}
