// Which role is a clause's subject.
import type { Edge, Node } from "../reading/nodes.js";
import { bearerOf } from "./adjectives.js";
import type { Conversion, Setting } from "./conversion.js";
import { kindOf, linksItself } from "./links.js";
import { isGoing, isWay, standsAlone, takesObject } from "./valency.js";

/** The likeliest first. */
const SUBJECTS = [
  "Agent",
  "Causer",
  "Experiencer",
  "Pivot",
  "Theme",
  "Patient",
  "Stimulus",
  "Recipient",
  "Product",
  "Result",
  "Source",
  "Instrument",
  "Duration",
  "Attribute",
  "Beneficiary",
  "Topic",
  "Participant",
];
const NOBODY = "none";

export function frameOf(node: Node): string {
  const { tenseEdge } = node;
  const roles = node.edges.filter(
    (edge) => edge !== tenseEdge && !/^(Time|Manner|Duration|TIN|Frequency)$/.test(edge.label),
  );
  return roles
    .map(({ label, to }) => label + (to && to.pos !== "n" ? to.pos : ""))
    .sort()
    .join();
}

/** The role of the subject. A verb whose doer is not named may have none, and is then passive. */
export function subjectOf(
  conversion: Conversion,
  node: Node,
  { verb = "", negation }: Setting,
  frame: string,
): Edge | undefined {
  if (node.pos !== "v") return bearerOf(node);
  const candidates = SUBJECTS.flatMap(
    (label) =>
      node.edges.find(
        (edge) => edge.label === label && edge.to && edge.to.pos !== "a" && !linksItself(edge.to),
      ) ?? [],
  );
  const [first] = candidates;
  if (!first || first.label === "Agent" || node.lemma === "be") return first;
  const stimulus = candidates.find(({ label }) => label === "Stimulus");
  if (stimulus && isFeltBy(conversion, verb)) return stimulus;
  if (first.label === "Theme" && isGoing(node)) return first;
  const isIntransitive = standsAlone(node);
  const isTransitive = takesObject(node);
  const time = node.tenseEdge?.to;
  // A tense before its verb stands for an auxiliary, which a negation or a question has anyway.
  const isEarly =
    time !== undefined && time.index < node.index && time.index > first.to!.index && !negation;
  const shape = `${first.label} ${candidates.length} ${+isIntransitive}${+isTransitive}`;
  // A verb that takes _sein_ or _essere_ in the perfect has no passive.
  const hasPassive =
    conversion.language.lookUp(verb, "verb").auxiliary !== conversion.book.words.be;
  const labels = candidates.map(({ label }) => label);
  if (
    hasPassive &&
    isEarly &&
    isTransitive &&
    !isIntransitive &&
    /^(Theme|Patient)$/.test(first.label) &&
    frame.split(",").every((role) => role === first.label || isWay(role))
  )
    return undefined;
  // _He has killed_ for _he was killed_ is so grave a fault that only the verb's own habit may allow it.
  const isVictim =
    hasPassive &&
    /^(Theme|Patient|Product|Result)$/.test(first.label) &&
    isTransitive &&
    labels.length === 1 &&
    (!isIntransitive || (first.label === "Patient" && (isEarly || negation !== undefined)));
  const general = isVictim ? [`${verb}?`, `${verb}?`] : [shape, `${shape} ${+isEarly}`];
  const chosen = conversion.choose({
    kind: "subject",
    ...(isVictim && { priors: [0.1, 0.9] }),
    site: `subject ${node.index}`,
    options: hasPassive ? [...labels, NOBODY] : labels,
    keys: [
      ...general,
      `${verb} ${first.label}`,
      `${verb} ${frame}`,
      `${verb} ${frame} ${+isEarly}`,
    ],
    context: {
      first: first.label,
      second: labels[1],
      isEarly,
      isIntransitive,
      isTransitive,
      kind: kindOf(first.to!),
      tense: time?.tense,
    },
  });
  return candidates[labels.indexOf(chosen)];
}

/** Whether who feels is the verb's dative: _tu me manques_. */
export function isFeltBy({ book }: Conversion, verb: string): boolean {
  return book.dativeVerbs?.includes(verb) ?? false;
}
