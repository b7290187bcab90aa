// How a role is said: as an object, by a preposition, or by nothing.
import { Memo } from "../../common/memo.js";
import type { LogicalForm } from "../../realizer/form/form.js";
import { FIELDS } from "../../wordnet/synset.js";
import type { Question } from "../choices.js";
import type { Phrasebook } from "../phrasebooks/phrasebook.js";
import { deixisOf, membersOf, TIME, type Edge, type Node } from "../reading/nodes.js";
import { add, type Conversion, type Phrase, type Setting } from "./conversion.js";
import { isNeededAsObject, mayBeObject, takesObject } from "./valency.js";

export const [OBJECT, INDIRECT, PREDICATE, POSSESSOR] = [
  "object",
  "indirectObject",
  "predicate",
  "possessor",
] as const;
/** Without a preposition, or with the one that grammar gives a place or a date. */
export const BARE = "bare";
const SLOTS = new Set<string>([OBJECT, INDIRECT, PREDICATE, POSSESSOR]);

const CIRCUMSTANCES = /^(Location|Destination|Source|Path|Instrument|Manner)$/;
const GOALS = /^(Destination|Goal|Finish)$/;

const inventories = new Memo<string[]>();

/** Those that come `first`, and then every preposition. */
function linksOf({ links, words, prepositions }: Phrasebook, first: string[]): string[] {
  return inventories.get(`${words.be} ${first.join()}`, () => [
    ...new Set([...first, ...Object.values(links), words.of, ...prepositions.split("|")]),
  ]);
}

export function usualLink(book: Phrasebook, role: string): string {
  return Object.hasOwn(book.links, role) ? book.links[role]! : book.words.of;
}

export function isNamedPlace(node: Node): boolean {
  const [member] = membersOf(node);
  if (member)
    return member.to !== node && membersOf(member.to!).length === 0 && isNamedPlace(member.to!);
  if (node.isLight || node.holding("?")) return false;
  const field = node.sense?.field;
  // WordNet has well-known places as concepts.
  if (!node.edge("Name"))
    return field === FIELDS.location && node.sense!.links.instanceHypernym !== undefined;
  return (
    field === FIELDS.location || field === FIELDS.object || /^(country|state)$/.test(node.lemma)
  );
}

/** A noun's broad kind, by which habits carry over to nouns that training lacked. */
export function kindOf(node: Node): string {
  if (membersOf(node).length > 0) return isNamedPlace(node) ? "place" : "group";
  if (node.pos !== "n") return node.pos;
  if (isNamedPlace(node)) return "place";
  if (node.edge("Name") && !node.holding("?")) return node.isLight ? "name" : "title";
  if (deixisOf(node) ?? (node.isLight && node.lemma !== "entity")) return "someone";
  return node.isLight ? "it" : `${node.sense?.field ?? ""}${node.edge("Quantity") ? "#" : ""}`;
}

/** Whether it is said by an adverb or a phrase that has its own link: _here_, _tomorrow_, _under the bed_. */
export function linksItself(node: Node): boolean {
  if (node.pos !== "n") return node.pos === "r";
  if (node.synset === TIME) return true;
  if (/^(manner|reason)$/.test(node.lemma)) return node.holding("?") !== undefined;
  return node.synset === "location.n.01" && (!node.edge("Name") || node.holding("?") !== undefined);
}

export interface Attachment {
  /** The form that gets the phrase, and its word. */
  head: LogicalForm;
  word: string;
  /** The ways besides a preposition, and the one to take when nothing is known. */
  slots: string[];
  usual: string;
  setting: Setting;
  /** The other roles of the head. */
  frame?: string;
  /** The head is known to take this role with a preposition. */
  isGoverned?: boolean;
}

/** One _leaves Bern_ and _reaches Rome_, but that says nothing of _travel_. `key` is the head's habit. */
function oddsOfObject(
  edge: Edge,
  { isGoverned }: Attachment,
  key: string,
): Pick<Question, "lexical" | "risky"> {
  if (isGoverned) return { lexical: { option: OBJECT, key, known: "barred" }, risky: [OBJECT] };
  if (isNeededAsObject(edge)) return { lexical: { option: OBJECT, key, known: "needed" } };
  return isCircumstance(edge.label) && !mayBeObject(edge)
    ? { lexical: { option: OBJECT, key }, risky: [OBJECT] }
    : {};
}

/** Says a role whose filler is a noun. */
export function attach(
  conversion: Conversion,
  edge: Edge,
  attachment: Attachment,
): Phrase | undefined {
  const { head, word, slots, usual, setting, frame = "" } = attachment;
  const { label, from } = edge;
  const to = edge.to!;
  const kind = kindOf(to);
  const isTransitive = takesObject(from);
  const role = `${from.pos}${label}`;
  const link = conversion.choose({
    kind: "link",
    site: `link ${from.index} ${label} ${to.index}`,
    options: linksOf(conversion.book, [usual, ...slots]),
    keys: [
      `${role} ${usual}`,
      `${role} ${usual} ${kind} ${+isTransitive}`,
      `${role} ${to.lemma}`,
      `${role} ${word}`,
      `${role} ${word} ${frame}`,
      `${role} ${word} ${kind}`,
    ],
    context: { role, kind, usual, isTransitive },
    ...oddsOfObject(edge, attachment, `${role} ${word}`),
  });
  // _Mi piace_, and not _piace a me_.
  const isClitic =
    conversion.book.hasClitics && kind === "someone" && /^(Experiencer|Recipient)$/.test(label);
  const slot =
    isClitic && link === conversion.language.words.to && slots.includes(INDIRECT) ? INDIRECT : link;
  const phrase = conversion.phrase(to, { setting, role: label, slot });
  if (!phrase) return undefined;
  conversion.take(edge);
  if (SLOTS.has(slot)) add(head, slot as typeof OBJECT, phrase);
  else add(head, "modifier", linked(phrase, slot, label));
  return phrase;
}

export function linked(phrase: Phrase, link: string, role: string): Phrase {
  const isToward = link.endsWith(">");
  if (link !== BARE) phrase.preposition = isToward ? link.slice(0, -1) : link;
  if (isToward || (link === BARE && GOALS.test(role))) phrase.direction = true;
  return phrase;
}

export function isCircumstance(role: string): boolean {
  return CIRCUMSTANCES.test(role);
}

export function isGoal(role: string): boolean {
  return GOALS.test(role);
}

export function isSlot(link: string): boolean {
  return link === BARE || SLOTS.has(link);
}
