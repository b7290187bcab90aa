import type { LogicalForm } from "../../realizer/form/form.js";
import { areTheSame, deixisOf, TIME, type Edge, type Node } from "../reading/nodes.js";
import { isPredicate, isUniversal, scopesBetween } from "../reading/scopes.js";
import type { Word } from "../words.js";
import { adjectiveFor, complete, grade } from "./adjectives.js";
import {
  add,
  adverb,
  quantifier,
  type Conversion,
  type Embedding,
  type Setting,
} from "./conversion.js";
import { BARE, linksItself, OBJECT } from "./links.js";
import {
  isInverted,
  negate,
  operatorsOn,
  setQuestion,
  setTense,
  spellOutModal,
  type Operators,
} from "./operators.js";
import { addParticipants, isCopula } from "./participants.js";
import { frameOf, subjectOf } from "./subjects.js";
import { takesObject } from "./valency.js";

export function clause(
  conversion: Conversion,
  node: Node,
  { outer, within, as }: Embedding,
): LogicalForm {
  const { book } = conversion;
  const form: LogicalForm = { pos: "verb" };
  conversion.take(node);
  const frame = frameOf(node);
  const expletive = node.edges.find(({ label, to }) => label === "EQU" && to?.isLight);
  conversion.take(expletive, expletive?.to);
  const isBe =
    node.lemma === "be" && (expletive !== undefined || !/^(Location|Source),Theme$/.test(frame));
  const word: Word = isBe
    ? { lemma: book.words.be, pos: "v" }
    : conversion.word(node, frame, (each) => each.pos !== "n" || !!each.verb);
  const setting: Setting = {
    asks: false,
    verb: word.verb ? `${word.verb}+${word.lemma}` : word.lemma,
  };
  const head = spellOut(conversion, node, word, form);
  if (isBe && expletive) form.existential = true;

  const operators = operatorsOn(conversion, scopesBetween(outer, node.box));
  const negation = negate(conversion, node, form, operators);
  setting.negation = negation && { box: negation, isSaid: false };
  const isParticiple =
    as === "relative" &&
    word.pos === "v" &&
    !node.tenseEdge &&
    !form.modal &&
    isDoneTo(conversion, node);
  const edge = isParticiple ? node.edge("Agent") : subjectOf(conversion, node, setting, frame);
  const subject = edge?.to;
  setting.isInverted = !as && isInverted(conversion, node, subject, operators);
  const isControlled =
    !subject ||
    conversion.said.has(subject) ||
    (within?.subject !== undefined && areTheSame(subject, within.subject));
  if (subject) {
    form.subject = conversion.phrase(subject, { setting, role: edge.label, slot: "subject" });
    if (form.subject) conversion.take(edge);
    setting.subject = subject;
    negateUniversal(form, subject, operators, setting);
  }

  const isBare = !node.tenseEdge && !form.modal;
  if (isParticiple)
    Object.assign(
      form,
      { voice: "passive" },
      book.hasReducedRelatives ? { mood: "participle" } : { perfect: true },
    );
  else if (as === "infinitive" && (isControlled || book.raisesToObject)) form.mood = "infinitive";
  else if (!as && !outer && isBare && subject && isAddressed(subject)) form.mood = "imperative";
  else if (urges(conversion, node, setting)) {
    form.mood = "imperative";
    Object.assign(form.subject ?? {}, { number: "plural" });
  }
  const time = node.tenseEdge?.to;
  conversion.take(node.tenseEdge, time, time?.holding("now"));
  if (head) qualify(conversion, node, head, form, setting);
  addParticipants(conversion, node, form, setting, frame);
  if (word.pos === "v" && !isBe && !isParticiple) setVoice(conversion, node, edge, form, setting);
  if (!form.mood) setTense(conversion, node, form, setting);
  addConditions(conversion, node, form, operators, setting);
  if (within) within.asks ||= setting.asks;
  else if (form.mood !== "imperative") setQuestion(conversion, node, form, setting);
  return spellOutModal(conversion, form);
}

/** Whether the noun that it describes is its object: _a film directed by Milius_. */
function isDoneTo(conversion: Conversion, node: Node): boolean {
  const isDescribed = ({ label, to }: Edge): boolean =>
    /^(Theme|Patient|Product|Result)$/.test(label) &&
    to !== undefined &&
    to.index < node.index &&
    conversion.said.has(to);
  return takesObject(node) && node.edges.some(isDescribed);
}

function isAddressed(subject: Node): boolean {
  const deixis = deixisOf(subject);
  return deixis?.person === 2 || deixis?.isPlural === true;
}

/** _Let's go_ and _Shall we go?_ have one graph. */
function urges(
  conversion: Conversion,
  node: Node,
  { subject, isInverted, asks }: Setting,
): boolean {
  const deixis = subject && deixisOf(subject);
  if (!isInverted || asks || node.tenseEdge?.to!.tense !== "TSU" || deixis?.person !== 1)
    return false;
  return (
    conversion.among(
      "urge",
      node.index,
      deixis.isPlural ? ["yes", "no"] : ["no", "yes"],
      String(deixis.isPlural),
    ) === "yes"
  );
}

/** Gives the form its verb. If the word is an adjective, this is that one's form. */
function spellOut(
  { book }: Conversion,
  node: Node,
  word: Word,
  form: LogicalForm,
): LogicalForm | undefined {
  form.lemma = word.verb ?? (word.pos === "v" ? word.lemma : book.words.be);
  if (word.pos === "n") form.object = { pos: "noun", lemma: word.lemma, determiner: "none" };
  else if (word.pos !== "v") form.predicate = adjectiveFor(node, word);
  if (word.pos === "v" && node.pos === "v") return undefined;
  return word.pos === "v" || word.pos === "n" ? form : (form.predicate as LogicalForm);
}

/** The degree of a predicate, and an adjective's own complements. */
function qualify(
  conversion: Conversion,
  node: Node,
  head: LogicalForm,
  form: LogicalForm,
  setting: Setting,
): void {
  const { age, words } = conversion.book;
  const years = node.lemma === "old" && !node.edge("Degree") ? node.edge("Value") : undefined;
  if (age && years && (years.to ?? years.value === "?")) {
    setting.asks ||= !years.to;
    const asked: LogicalForm = age.quantifier
      ? { pos: "noun", lemma: age.noun, number: "plural", quantifier: quantifier(age.quantifier) }
      : { pos: "noun", lemma: age.noun, determiner: "interrogative" };
    const object = years.to
      ? conversion.phrase(years.to, { setting, role: "Value", slot: OBJECT })
      : asked;
    Object.assign(form, { lemma: words.have, object, predicate: undefined });
    conversion.take(years);
    return;
  }
  grade(conversion, node, head, setting);
  if (head === form || !isCopula(conversion, form)) return;
  for (const edge of conversion.open(node))
    if (edge.to?.pos === "v" && !edge.to.tenseEdge) complete(conversion, edge, head, setting);
}

/** _Not everyone came_. */
function negateUniversal(
  form: LogicalForm,
  subject: Node,
  { restrictors }: Operators,
  { negation }: Setting,
): void {
  const phrase = form.subject as LogicalForm | undefined;
  if (!negation || !isUniversal(subject) || !phrase?.pos || !restrictors.includes(subject.box))
    return;
  if (subject.box.index < negation.box.index) return;
  phrase.negated = true;
  delete form.negated;
}

function setVoice(
  conversion: Conversion,
  node: Node,
  subject: Edge | undefined,
  form: LogicalForm,
  setting: Setting,
): void {
  const object = node.edges.find(
    ({ to }) => to && form.object !== undefined && conversion.formOf(to) === form.object,
  )?.to;
  const time = node.tenseEdge?.to;
  if (!subject) {
    if (node.pos === "v" && (form.object ?? form.indirectObject)) form.voice = "passive";
    const mayBeState =
      conversion.book.hasStativePassive && form.object && time?.tense === "EQU" && !form.modal;
    if (
      mayBeState &&
      conversion.among("state", node.index, ["no", "yes"], setting.verb) === "yes"
    ) {
      const predicate: LogicalForm = {
        pos: "verb",
        lemma: form.lemma,
        mood: "participle",
        voice: "passive",
      };
      Object.assign(form, {
        lemma: conversion.book.words.be,
        subject: form.object,
        predicate,
        object: undefined,
        voice: undefined,
      });
      return;
    }
  } else if (
    object &&
    !form.mood &&
    object.index < node.index &&
    subject.to!.index > node.index &&
    !setting.asks
  ) {
    const isEarly = time !== undefined && time.index < node.index;
    const voice = conversion.choose({
      kind: "voice",
      site: `voice ${node.index}`,
      options: ["active", "passive"],
      keys: [`${subject.label} ${+isEarly}`, `${setting.verb} ${+isEarly}`],
      context: {
        isEarly,
        role: subject.label,
        isPronoun: subject.to!.isLight && !subject.to!.edge("Name"),
      },
    });
    if (voice === "passive") form.voice = voice;
  }
  if (!conversion.book.hasReflexiveVerbs || form.voice) return;
  const hasObject = form.object !== undefined;
  const isReflexive = conversion.choose({
    kind: "reflexive",
    site: `reflexive ${node.index}`,
    options: ["no", "yes"],
    keys: [
      `${subject?.label} ${+hasObject}`,
      `${setting.verb} ${+hasObject}`,
      `${setting.verb} ${+hasObject} ${subject?.label}`,
    ],
    context: { hasObject, role: subject?.label },
  });
  if (isReflexive === "yes") form.reflexive = true;
}

/** _Always_, _if_, _when_, and adverbs that point at the verb. */
function addConditions(
  conversion: Conversion,
  node: Node,
  form: LogicalForm,
  { restrictors }: Operators,
  setting: Setting,
): void {
  const subordinate = (other: Node, conjunction: "if" | "when"): void => {
    const said = conversion.clause(other, {
      outer: other.box === node.box ? node.box : other.box.parent,
      as: "finite",
    });
    add(
      form,
      "modifier",
      said && { ...said, conjunction: conversion.small(conjunction, other.index) },
    );
  };
  for (const other of restrictors.flatMap(({ nodes }) => nodes)) {
    if (conversion.said.has(other)) continue;
    if (isPredicate(other) && other.incoming.length === 0) subordinate(other, "if");
    else if (other.synset === TIME && other.edges.length === 0) {
      conversion.take(other);
      add(form, "modifier", adverb(conversion.small("always")));
    }
  }
  for (const edge of [...node.incoming, ...(node.tenseEdge?.to!.incoming ?? [])]) {
    const { from, label } = edge;
    if (conversion.said.has(from)) continue;
    if (label === "TIN" && isPredicate(from)) {
      conversion.take(edge);
      subordinate(from, "when");
    } else if (from.pos === "r" && from.incoming.length === 0 && linksItself(from)) {
      add(form, "modifier", conversion.phrase(from, { setting, role: "Manner", slot: BARE }));
    }
  }
}
