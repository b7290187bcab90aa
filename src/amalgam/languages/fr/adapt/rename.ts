import type { PartOfSpeech } from "../../../../logical-form/form.js";
import type { Constituent } from "../../../constituent.js";
import type { Sentence } from "../../../sentence.js";

export function rename(node: Constituent, lemma: string, sentence: Sentence): void {
  node.lemma = lemma;
  node.entry = sentence.language.lookUp(lemma, node.pos as PartOfSpeech);
}
