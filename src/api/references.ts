import { stat } from "node:fs/promises";
import { readReferences as readFromGraphs } from "../drg/corpus/references.js";
import { InputError } from "../errors.js";
import { readLines } from "../io/lines.js";
import { formatOfLine, isFormFormat, type FormFormat } from "../logical-form/detect-format.js";
import { readFormRecords } from "../logical-form/records.js";
import { readTreebank } from "../treebank/conllu.js";
import type { FileOptions } from "./options.js";

/** The format of a file of logical forms or a treebank. A pipe is not looked at, as that would drain it. */
export async function peekFormat(path: string): Promise<FormFormat | undefined> {
  const status = await stat(path).catch(() => undefined);
  if (!status?.isFile()) return undefined;
  for await (const { text } of readLines(path)) {
    const format = formatOfLine(text);
    if (format ?? !/^\s*(#|$)/.test(text)) return format;
  }
  return undefined;
}

/** The lines of a file of sentences, or the sentence of each record of any corpus. */
export async function readReferences(
  path: string,
  lang: string | undefined,
  given: FileOptions["format"],
): Promise<string[]> {
  const format = given ?? (await peekFormat(path));
  if (!isFormFormat(format)) return readFromGraphs(path, { lang, format });
  const lines = readLines(path);
  const references: string[] = [];
  for await (const record of format === "conllu"
    ? readTreebank(lines, path)
    : readFormRecords(lines, format, path)) {
    if ("form" in record && record.text === undefined) {
      throw new InputError("NO_DATA", "the form has no sentence to be scored against", record);
    }
    references.push(record.text ?? "");
  }
  return references;
}
