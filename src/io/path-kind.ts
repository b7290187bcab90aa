import { stat } from "node:fs/promises";
import { STANDARD_INPUT } from "./lines.js";

/** A stream, such as a pipe, can be read only once. A missing path counts as one: its reader will say so. */
export async function kindOfPath(path: string): Promise<"file" | "folder" | "stream"> {
  const status = path === STANDARD_INPUT ? undefined : await stat(path).catch(() => undefined);
  if (status?.isDirectory()) return "folder";
  return status?.isFile() ? "file" : "stream";
}
