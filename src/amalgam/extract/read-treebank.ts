import { InputError } from "../../errors.js";
import type { Line } from "../../io/lines.js";
import { toGraph } from "../../logical-form/graph.js";
import { readTreebank } from "../../treebank/conllu.js";
import type { Language } from "../language.js";
import type { ExtractedRecord } from "../read-forms.js";
import { extractForm } from "./extract.js";

export async function* extractAll(
  lines: AsyncIterable<Line>,
  file: string,
  language: Language,
): AsyncGenerator<ExtractedRecord> {
  const conventions = await language.treebank();
  for await (const record of readTreebank(lines, file)) {
    const { id, line, text } = record;
    try {
      if (record.error) throw record.error;
      const extraction = extractForm(record.sentence, language, conventions);
      // A sentence can be past a form's limits.
      toGraph(extraction.form, { file, line });
      yield { id, file, line, text, ...extraction };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      yield { id, file, line, text, error };
    }
  }
}
