// What WordNet's sentence frames tell of a verb's objects. They are the English verb's, and so only a
// guide to another language's.
import { FIELDS, FRAMES } from "../../wordnet/synset.js";
import type { Edge, Node } from "../reading/nodes.js";

const ALONE: number[] = [FRAMES.somethingDoes, FRAMES.somebodyDoes];
const WITH_A_PHRASE: number[] = [FRAMES.somethingDoesSomewhere, FRAMES.somebodyDoesSomewhere];
const WITH_A_THING: number[] = [FRAMES.somebodyDoesSomething, FRAMES.somethingDoesSomething];
const WITH_A_PERSON: number[] = [FRAMES.somebodyDoesSomebody, FRAMES.somethingDoesSomebody];
const WITH_AN_OBJECT_AND_MORE: number[] = [
  ...[FRAMES.somebodyDoesSomebodySomething, FRAMES.somebodyDoesSomethingToSomebody],
  ...[FRAMES.somebodyDoesSomebodySomewhere, FRAMES.somebodyDoesSomethingSomewhere],
];

export function isWay(role: string): boolean {
  return /^(Path|Source|Destination)$/.test(role);
}

function has({ sense }: Node, frames: readonly number[]): boolean {
  return sense?.frames.some((each) => frames.includes(each)) ?? false;
}

export function takesObject(verb: Node): boolean {
  return has(verb, WITH_A_THING) || has(verb, WITH_A_PERSON);
}

export function standsAlone(verb: Node): boolean {
  return has(verb, ALONE);
}

/** _Wait_, _listen_: what it is about needs a preposition. */
export function lacksObject(verb: Node): boolean {
  return verb.sense !== undefined && !takesObject(verb) && !has(verb, WITH_AN_OBJECT_AND_MORE);
}

/** Whether a role is what its verb is about. A Co-Theme may instead be company, or a likeness. */
export function isWhatItIsAbout({ label, from }: Edge): boolean {
  return label === "Co-Theme"
    ? from.edge("Theme") !== undefined && !has(from, [FRAMES.somethingDoesAdjectiveOrNoun])
    : /^(Theme|Topic|Stimulus)$/.test(label);
}

/** Whether its Theme goes somewhere, as with _reach_, and is not taken there, as with _send_. */
export function isGoing(verb: Node): boolean {
  return (
    verb.sense?.field === FIELDS.motion &&
    !has(verb, WITH_A_PERSON) &&
    !has(verb, WITH_AN_OBJECT_AND_MORE) &&
    (lacksObject(verb) || verb.edges.some(({ label }) => isWay(label)))
  );
}

/** Whether a place is the object that its verb cannot do without: _reach a village_, _board a ship_. */
export function isNeededAsObject({ label, from }: Edge): boolean {
  return (
    isWay(label) &&
    isGoing(from) &&
    !from.edge("Agent") &&
    takesObject(from) &&
    !standsAlone(from) &&
    !has(from, WITH_A_PHRASE)
  );
}

/** Whether a circumstance could be the object: _climb a hill_, _approach a town_, but not _row a lake_. */
export function mayBeObject({ label, from }: Edge): boolean {
  return (
    takesObject(from) && (!has(from, WITH_A_PHRASE) || (label === "Path" && !standsAlone(from)))
  );
}
