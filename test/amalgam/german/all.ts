import { readCases } from "../cases.js";
import { CLAUSES } from "./clauses.js";
import { LOOSE_FORMS } from "./loose-forms.js";
import { ORDER } from "./order.js";
import { PHRASES } from "./phrases.js";
import { QUESTIONS_AND_RELATIVES } from "./questions.js";
import { VERBS } from "./verbs.js";

const basics = readCases(new URL("basics.jsonl", import.meta.url));

/** By construction: a form, and then each sentence that is right for it. */
export const GERMAN = {
  basics,
  ...VERBS,
  ...PHRASES,
  ...ORDER,
  ...QUESTIONS_AND_RELATIVES,
  ...CLAUSES,
  ...LOOSE_FORMS,
};
