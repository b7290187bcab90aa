import type { Language } from "../language.js";
import type { Conventions } from "./conventions.js";
import type { Unit } from "./unit.js";

const OF_THE_CLAUSE = new Set([
  "nsubj",
  "csubj",
  "expl",
  "advcl",
  "parataxis",
  "discourse",
  "vocative",
  "dislocated",
]);

/** UD hangs a copula or a causative verb under its complement. In a logical form it is the head. */
export function promoteVerb(unit: Unit, language: Language, { auxiliaries }: Conventions): void {
  const verb = unit.child("cop") ?? unit.all("aux").find(({ lemma }) => !auxiliaries.has(lemma));
  if (!verb) return;
  const isCopula = verb.relation === "cop";
  verb.replace(unit);
  verb.upos = "VERB";
  const isFronted = unit.position < verb.position;
  for (const child of [...unit.children]) {
    const isBeyond = isFronted ? child.position > verb.position : child.position < verb.position;
    if (!isCopula && ["obj", "iobj"].includes(child.relation)) {
      if (child.subtype === "agent") child.relation = "nsubj";
    } else if (
      isBeyond ? !["nmod", "case"].includes(child.relation) : belongsToClause(child, unit, language)
    ) {
      verb.adopt(child);
    }
  }
  verb.adopt(unit, isCopula ? "predicate" : "xcomp");
}

function belongsToClause(child: Unit, predicate: Unit, language: Language): boolean {
  const { relation, subtype, lemma, features } = child;
  if (relation === "conj")
    return child.child("cop", "nsubj", "aux", "expl") !== undefined || features.VerbForm === "Fin";
  if (relation === "nsubj" || relation === "expl")
    return !predicate.isVerb || (child.position < predicate.position && child.form.startsWith("-"));
  if (features.Polarity === "Neg" && lemma !== "non") return true;
  if (predicate.isVerb) return false;
  if (relation === "advmod") {
    const { kind, negative } = language.lookUp(lemma, "adverb");
    const isGradable = predicate.upos === "ADJ" || predicate.upos === "ADV";
    const isNegation = negative === true || (kind === "degree" && !isGradable);
    return (
      isNegation ||
      (isGradable
        ? ["linking", "time", "frequency"].includes(kind!)
        : features.ExtPos !== "ADV" || kind !== "focus")
    );
  }
  return (
    OF_THE_CLAUSE.has(relation) ||
    (relation === "obl" && subtype === "mod") ||
    relation === "aux" ||
    relation === "mark"
  );
}

/** A modal becomes an attribute of its infinitive, which takes over its clause. */
export function foldModal(modal: Unit, { modals }: Conventions): void {
  if (modal.pos !== "verb" || !modals.has(modal.attributes.lemma!) || modal.child("obj", "modal"))
    return;
  const verb = modal
    .all("xcomp", "ccomp")
    .find(({ attributes }) => attributes.mood === "infinitive");
  if (!verb || verb.child("conj", "nsubj") || modal.attributes.voice || modal.attributes.reflexive)
    return;
  const { negated, preposition, conjunction, perfect } = verb.attributes;
  if (negated ?? preposition ?? conjunction) return;

  verb.replace(modal);
  modal.dissolve(verb);
  verb.adopt(modal, "modal");
  const { lemma, pos, ...ofClause } = modal.attributes;
  Object.assign(
    verb.attributes,
    { mood: undefined, perfect: undefined, perfectInfinitive: perfect },
    ofClause,
  );
  for (const key of Object.keys(ofClause)) Object.assign(modal.attributes, { [key]: undefined });
  Object.assign(modal.attributes, { lemma, pos });
  verb.coordinator = modal.coordinator;
  const { answers, places } = modal.observed;
  Object.assign(verb.observed.answers, answers, { auxiliary: verb.observed.answers.auxiliary });
  Object.assign(verb.observed.places, places, {
    perfectAuxiliary: verb.observed.places.perfectAuxiliary,
  });
  answers.headSwitch = "yes";
}
