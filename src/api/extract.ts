import type { InputError } from "../errors.js";
import type { LogicalForm } from "../logical-form/form.js";
import { parseOptions } from "../options.js";
import { extractCall, type ExtractOptions } from "./options.js";

/** A treebank's sentence, with its logical form or with why it has none. */
export type ExtractedSentence = { id: string; file: string; line: number; text: string } & (
  { form: LogicalForm; error?: undefined } | { form?: undefined; error: InputError }
);

/** The logical form of each sentence of a CoNLL-U file, or of `-` for standard input. */
export async function* extract(
  path: string,
  options: ExtractOptions,
): AsyncGenerator<ExtractedSentence> {
  const { lang, lexicon = [], signal } = parseOptions(extractCall, options);
  const [{ loadLanguage }, { readExtractions }, { readUserWords }] = await Promise.all([
    import("../amalgam/amalgam.js"),
    import("../amalgam/read-forms.js"),
    import("../amalgam/read-user-words.js"),
  ]);
  const language = await loadLanguage(lang, await readUserWords(lexicon));
  for await (const record of readExtractions(path, language)) {
    signal?.throwIfAborted();
    const { id, file, line, text } = record;
    yield {
      id,
      file,
      line,
      text,
      ...(record.error ? { error: record.error } : { form: record.form }),
    };
  }
}
