// How a clause's roles are said, but for its subject.
import type { LogicalForm } from "../../realizer/form/form.js";
import { FIELDS } from "../../wordnet/synset.js";
import { PERSON, type Edge, type Node } from "../reading/nodes.js";
import { isNumeral } from "./amounts.js";
import { addClause, addPredicate } from "./complements.js";
import { add, adverb, type Conversion, type Phrase, type Setting } from "./conversion.js";
import {
  attach,
  BARE,
  INDIRECT,
  isCircumstance,
  isNamedPlace,
  linksItself,
  OBJECT,
  PREDICATE,
  usualLink,
} from "./links.js";
import { isFeltBy } from "./subjects.js";
import { isWhatItIsAbout, lacksObject } from "./valency.js";

/** The roles that can be an object, the likeliest first. */
const OBJECTS = [
  "Patient",
  "Theme",
  "Stimulus",
  "Product",
  "Result",
  "Topic",
  "Experiencer",
  "Co-Theme",
  "Co-Agent",
  "Pivot",
  "Value",
  "Asset",
  "Attribute",
  "Participant",
];
const PARTNERS = /^(Recipient|Beneficiary|Experiencer)$/;
const ASKING = /^(ask|wonder|inquire|check)$/;

/** Says the roles that are left, objects first. */
export function addParticipants(
  conversion: Conversion,
  node: Node,
  form: LogicalForm,
  setting: Setting,
  frame: string,
): void {
  const rank = ({ label, to }: Edge): number =>
    to?.pos !== "n"
      ? 2 * OBJECTS.length
      : OBJECTS.includes(label)
        ? OBJECTS.indexOf(label)
        : OBJECTS.length;
  // "Rose from 10 to 20".
  const isChange = ["Source", "Destination"].every((label) => isAmount(node.edge(label)?.to));
  for (const edge of conversion.open(node).sort((a, b) => rank(a) - rank(b))) {
    const { label, to, box } = edge;
    let phrase: Phrase | undefined;
    if (box) {
      const clause = (phrase = conversion.discourse(box, true));
      if (clause?.pos === "verb" && ASKING.test(node.lemma)) clause.question = true;
      add(form, "complement", clause);
    } else if (edge.value === "?") {
      setting.asks = true;
      add(
        form,
        isCopula(conversion, form) && !form.predicate ? PREDICATE : "modifier",
        (phrase = adverb(conversion.small("how"))),
      );
    } else if (!to || conversion.said.has(edge)) continue;
    else if (to.pos === "v") phrase = addClause(conversion, edge, form, setting);
    else if (isChange && /^(Source|Destination)$/.test(label)) {
      phrase = conversion.phrase(to, { setting, role: label, slot: BARE });
      if (phrase) addEnd(conversion, form, label === "Source" ? "Start" : "Finish", phrase);
    } else if (to.pos === "n" && !linksItself(to))
      phrase = addNoun(conversion, edge, form, setting, frame);
    else {
      phrase = conversion.phrase(to, { setting, role: label, slot: BARE });
      const isPredicate =
        !form.predicate &&
        (to.pos === "a"
          ? label !== "Manner"
          : isCopula(conversion, form) && label !== "Time" && label !== "Manner");
      if (phrase && (label === "Start" || label === "Finish"))
        addEnd(conversion, form, label, phrase);
      else add(form, isPredicate ? PREDICATE : "modifier", phrase);
    }
    if (!phrase) continue;
    conversion.take(edge);
    const { subject } = setting;
    const isFirst =
      to && subject && to.index < Math.min(subject.index, node.index) && to.index <= 1;
    const isFree =
      [form.modifier].flat().includes(phrase) && !setting.asks && /^(Time|Location)$/.test(label);
    if (isFree && "pos" in phrase)
      phrase.fronted =
        conversion.among(
          "fronted",
          edge.to!.index,
          isFirst ? ["yes", "no"] : ["no", "yes"],
          String(isFirst),
        ) === "yes";
  }
}

function isAmount(node: Node | undefined): boolean {
  const isUnit = node?.sense?.field === FIELDS.quantity || node?.lemma === "percent";
  return node !== undefined && (isNumeral(node) || (isUnit && node.edge("Quantity") !== undefined));
}

/** Two dates or amounts make one range. */
function addEnd(
  { book }: Conversion,
  form: LogicalForm,
  label: "Start" | "Finish",
  end: Phrase,
): void {
  if (!("pos" in end) || (end.value ?? end.quantifier) === undefined) {
    end.preposition ??= usualLink(book, label);
    add(form, "modifier", end);
    return;
  }
  const key = label === "Start" ? "from" : "to";
  const range = ([form.modifier ?? []].flat() as LogicalForm[]).find(
    (each) => each.pos === "range" && !each[key],
  );
  if (range) range[key] = end;
  else add(form, "modifier", { pos: "range", [key]: end });
}

export function isCopula({ book }: Conversion, { lemma, existential }: LogicalForm): boolean {
  return lemma === book.words.be && !existential;
}

function isAnimate(node: Node): boolean {
  return node.gender !== undefined || node.synset === PERSON || node.sense?.field === FIELDS.person;
}

/** How a verb without an object takes what it is about, if that is known: _wait for_, _hoffen auf_. */
function governedLink(
  { language, book }: Conversion,
  edge: Edge,
  { verb }: Setting,
): string | undefined {
  const { from } = edge;
  if (!lacksObject(from) || !isWhatItIsAbout(edge)) return undefined;
  const { governs, partner } = language.lookUp(verb!, "verb");
  const preposition = governs ?? partner;
  if (!preposition) return undefined;
  // _Sprechen mit_ names who listens. Amalgam gives an indirect object any other such preposition.
  return from.sense!.field === FIELDS.communication && preposition === usualLink(book, "Co-Agent")
    ? usualLink(book, "Topic")
    : INDIRECT;
}

function addNoun(
  conversion: Conversion,
  edge: Edge,
  head: LogicalForm,
  setting: Setting,
  frame: string,
): Phrase | undefined {
  const { label } = edge;
  const to = edge.to!;
  const isHome =
    to.synset === "home.n.01" &&
    to.edges.length + to.incoming.length === 1 &&
    /^(Location|Destination)$/.test(label);
  if (label === "Experiencer" && isFeltBy(conversion, setting.verb!) && !head.indirectObject)
    return (head.indirectObject = conversion.phrase(to, { setting, role: label, slot: INDIRECT }));
  const needsPredicate = isCopula(conversion, head) && !head.predicate;
  if (needsPredicate && /^(Co-Theme|Attribute|Result|Theme)$/.test(label))
    return addPredicate(conversion, to, head, setting);
  if (isHome) {
    const phrase = conversion.settle(
      to,
      adverb(conversion.small(label === "Location" ? "atHome" : "homeward")),
    );
    add(head, needsPredicate ? PREDICATE : "modifier", phrase);
    return phrase;
  }
  const isTimely =
    to.sense?.field === FIELDS.time || /^(Time|Duration|Frequency|Extent|Value)$/.test(label);
  const mayBeObject =
    !head.object && !isCopula(conversion, head) && !/^(Time|Frequency)$/.test(label);
  const slots = [
    ...(mayBeObject ? [OBJECT] : []),
    ...(!head.indirectObject &&
    (PARTNERS.test(label) || (!isTimely && !isCircumstance(label)) || isAnimate(to))
      ? [INDIRECT]
      : []),
    ...(isTimely || isNamedPlace(to) ? [BARE] : []),
    ...(!head.predicate && /^(Result|Attribute|Co-Theme)$/.test(label) ? [PREDICATE] : []),
  ];
  const isPartner = mayBeObject && OBJECTS.includes(label);
  const governed =
    isPartner && slots.includes(INDIRECT) ? governedLink(conversion, edge, setting) : undefined;
  const usual = isPartner
    ? (governed ?? OBJECT)
    : PARTNERS.test(label) && slots.includes(INDIRECT)
      ? INDIRECT
      : label === "Frequency" || (isNamedPlace(to) && /^(Location|Destination)$/.test(label))
        ? BARE
        : usualLink(conversion.book, label);
  const phrase = attach(conversion, edge, {
    head,
    word: setting.verb!,
    slots,
    usual,
    setting,
    frame,
    isGoverned: governed !== undefined,
  });
  const others = [head.modifier ?? []].flat().filter((each) => each !== phrase);
  if (phrase && needsPredicate && !isTimely && !head.predicate && head.indirectObject !== phrase) {
    phrase.preposition ??= conversion.small("at");
    Object.assign(head, { predicate: phrase, modifier: others.length > 0 ? others : undefined });
  }
  return phrase;
}
