import { constants } from "node:fs";
import { access, mkdir, realpath, stat } from "node:fs/promises";
import { dirname } from "node:path";
import { messageOf, UsageError } from "../errors.js";
import { writeFileAtomically } from "../io/atomic.js";
import { STANDARD_INPUT } from "../io/lines.js";
import { nameOption } from "../options.js";
import type { Column } from "./parallel-text.js";

/** Refuses, before the work is done, a path that cannot be written or that is one of the inputs. */
export async function checkSavePath(path: string, inputs: readonly string[]): Promise<void> {
  const [own, ...others] = await Promise.all(
    [path, ...inputs].map((each) => stat(each).catch(() => undefined)),
  );
  if (path === STANDARD_INPUT || /\.gz$/i.test(path) || own?.isFile() === false)
    throw refusal(path, "it must be a plain text file");
  if (own && others.some((other) => other?.ino === own.ino && other.dev === own.dev))
    throw refusal(path, "it is one of the inputs");
  await mkdir(dirname(path), { recursive: true })
    .then(() => access(dirname(path), constants.W_OK))
    .catch((cause: unknown) => {
      throw refusal(path, messageOf(cause));
    });
}

/** A line for each record, as `m2t realize` writes them. */
export async function saveSentences(path: string, { lines }: Column): Promise<void> {
  const text = lines.map((line) => `${line ?? ""}\n`).join("");
  await writeFileAtomically(await realpath(path).catch(() => path), text).catch(
    (cause: unknown) => {
      throw refusal(path, messageOf(cause));
    },
  );
}

function refusal(path: string, reason: string): UsageError {
  return new UsageError(`${nameOption("out")} cannot write ${path}: ${reason}`);
}
