import { Amalgam } from "../amalgam/amalgam.js";
import { readForms } from "../amalgam/read-forms.js";
import { readUserWords } from "../amalgam/read-user-words.js";
import { InputError, type Place } from "../errors.js";
import { Pacer } from "../io/pacer.js";
import { FORM_FORMATS, type FormFormat } from "../logical-form/detect-format.js";
import { parseInput, type ParsedForm } from "../logical-form/records.js";
import type { ModelDirectory } from "../models/directory.js";
import { noSentence, refuseOptions, type Engine, type Outcome } from "./engine.js";
import type { DecodeOptions, EngineOptions } from "./options.js";

/** The values of the neural engine's options that ask for nothing but what Amalgam does. */
const HARMLESS: Record<string, readonly unknown[]> = {
  ...{ beam: [], lengthPenalty: [], blockRepeats: [], coverageWeight: [], nBest: [1] },
  ...{ device: ["auto", "cpu"], precision: ["auto"], format: FORM_FORMATS },
};

function check(options: object): void {
  refuseOptions("amalgam", options, (key, value) => HARMLESS[key]?.includes(value) === false);
}

export async function openEngine(
  directory: ModelDirectory,
  options: EngineOptions,
): Promise<Engine<ParsedForm & Place>> {
  check(options);
  const amalgam = await Amalgam.open(directory, await readUserWords(options.lexicon ?? []));
  const realizeOne = (record: ParsedForm & Place, wording: DecodeOptions): Outcome => {
    if (record.error ?? record.form === undefined) return noSentence(record.error);
    try {
      const realized = amalgam.realize(record.form, wording, record);
      return { ...realized, nBest: [{ text: realized.text, score: realized.score }] };
    } catch (error) {
      if (error instanceof InputError) return noSentence(error);
      throw error;
    }
  };
  return {
    lang: amalgam.language.code,
    check,
    parse: (input) => parseInput(input),
    read: (path, format) => readForms(path, amalgam.language, format as FormFormat | undefined),
    realize(records, wording) {
      wording.signal?.throwIfAborted();
      return new Pacer(wording.signal).map(records, (record) => realizeOne(record, wording));
    },
    blankError: () => new InputError("FORM_SYNTAX", "the logical form is empty"),
    [Symbol.asyncDispose]: () => Promise.resolve(),
  };
}
