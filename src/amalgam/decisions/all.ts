import type { Decision } from "./decision.js";
import * as words from "./function-words.js";
import { HEAD_ORDER, ORDER } from "./order.js";
import { ENDING, PUNCTUATION } from "./punctuation.js";

/** In the order of the stages. */
export const DECISIONS: readonly Decision[] = [
  words.LABEL,
  words.DETERMINER,
  words.AUXILIARY,
  words.PREPOSITION,
  words.INFINITIVE_MARKER,
  words.SUBORDINATING_CONJUNCTION,
  words.NEGATOR,
  words.EXPLETIVE_SUBJECT,
  words.NOUN_PHRASE_REALIZED,
  words.CLITIC,
  words.HEAD_SWITCH,
  words.INVERSION,
  HEAD_ORDER,
  ORDER,
  words.DETERMINER_FORM,
  words.RELATIVE_PRONOUN_FORM,
  words.CONJUNCTION_REDUCTION,
  PUNCTUATION,
  ENDING,
];
