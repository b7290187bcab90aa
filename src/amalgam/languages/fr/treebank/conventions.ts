import type { Conventions } from "../../../extract/conventions.js";
import { AUXILIARIES } from "../words/verbs.js";
import { absorbClitics, absorbNegation } from "./clauses.js";
import { absorbDeterminers } from "./noun-phrases.js";
import { plain } from "./plain.js";
import { readPronoun } from "./pronouns.js";
import { restructure } from "./restructure.js";

export const CONVENTIONS: Conventions = {
  plain,
  restructure,
  absorb(unit, language) {
    if (unit.pos === "verb") absorbClitics(unit);
    else absorbDeterminers(unit, language);
    absorbNegation(unit, language);
  },
  readPronoun,
  isPresentParticiple: (form) => /ant$/i.test(form),
  isUnaccusative: (lemma) => ["être", "intransitive"].includes(AUXILIARIES.get(lemma)!),
  auxiliaries: new Set(["avoir", "être"]),
  modals: new Set(["pouvoir", "devoir", "vouloir"]),
  words: {
    complementizer: "que",
    interrogativeComplementizer: "si",
    markers: ["de", "à"],
    gerund: "en",
    dative: "à",
    genitive: "de",
    correlatives: ["ni", "soit"],
  },
};
