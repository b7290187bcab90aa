import { rearrange } from "../../src/drg/graph.js";
import { parseSbn } from "../../src/drg/sbn-reader.js";
import { writeSbn } from "../../src/drg/sbn-writer.js";

const TENSES = { past: "TPR", present: "EQU", future: "TSU" } as const;
type Tense = keyof typeof TENSES;

/** A concept, the role of who acts, and the other's. */
export const VERBS =
  `love.v.01 Experiencer Stimulus, hate.v.01 Experiencer Stimulus, see.v.01 Experiencer Stimulus,
  hear.v.01 Experiencer Stimulus, admire.v.01 Experiencer Stimulus, trust.v.01 Experiencer Stimulus,
  help.v.01 Agent Beneficiary, kiss.v.01 Agent Patient, kill.v.01 Agent Patient, hit.v.03 Agent Patient,
  bite.v.01 Agent Patient, hug.v.01 Agent Patient, attack.v.01 Agent Patient, punish.v.01 Agent Patient,
  visit.v.07 Agent Theme, follow.v.01 Agent Theme, invite.v.02 Agent Theme, find.v.01 Agent Theme,
  protect.v.01 Agent Theme, criticize.v.01 Agent Theme, call.v.03 Agent Co-Agent, warn.v.01 Agent Recipient,
  surprise.v.01 Stimulus Experiencer, disappoint.v.01 Stimulus Experiencer`
    .split(",")
    .map((line) => line.trim().split(" ") as [string, string, string]);
const PEOPLE = [
  ["male.n.02", "Tom"],
  ["female.n.02", "Anna"],
  ["female.n.02", "Mary"],
  ["male.n.02", "Paul"],
  ["male.n.02", "Zoltan"],
] as const;

export interface Clause {
  sbn: string;
  actor: string;
  other: string;
  tense: Tense;
}

/** Each verb in each tense, and each of those in all 24 orders. */
export function allClauses(): Clause[] {
  return VERBS.flatMap(([verb, acts, undergoes], at) =>
    Object.entries(TENSES).flatMap(([tense, operator], more) => {
      const first = (at + more) % PEOPLE.length;
      const [kind, actor] = PEOPLE[first]!;
      const [otherKind, other] = PEOPLE[(first + 1 + (at % (PEOPLE.length - 1))) % PEOPLE.length]!;
      const graph = parseSbn(
        `${kind} Name "${actor}" ${verb} ${acts} -1 Time +1 ${undergoes} +2 time.n.08 ${operator} now ${otherKind} Name "${other}"`,
      );
      return permutations([0, 1, 2, 3]).map((order) => ({
        sbn: writeSbn(rearrange(graph, order)),
        actor,
        other,
        tense: tense as Tense,
      }));
    }),
  );
}

function permutations(items: readonly number[]): number[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((item, at) =>
    permutations(items.toSpliced(at, 1)).map((rest) => [item, ...rest]),
  );
}

/** The patterns read what is left without the names, which starts with the finite verb. */
const GRAMMARS: Record<string, { by: string; future: RegExp; past: RegExp }> = {
  en: {
    by: "by",
    future: /^('ll|will)\b|going to/,
    past: /^(did|was|has|had|saw|heard|hit|bit|found|\S+ed)\b/,
  },
  nl: {
    by: "door",
    future: /^(zal|gaat)\b/,
    past: /^(heeft .*\S*(ge|be|ver|ont)\S+|(beet|bezocht|schoot|liet)\b|is .*door|(?!is\b)\S*[^t\s](\s|$))/,
  },
  de: {
    by: "von",
    future: /^wird (?!von)|^wird .*werden$/,
    past: /^(hat |hielt|trat|(?!wird)\S*[^t\s](\s|$))/,
  },
  it: {
    by: "da",
    future: /^\S*rà(\s|$)|^(si \S*rà|sta per)/,
    past: /^(si )?(ha (?!fiducia)|è (stat|fidat|andat)|fu |era|(vide|uccise|morse|protesse|sorprese|deluse)\b|\S*(ò|ì|[aei]va(?<!trova))(\s|$))/,
  },
  fr: {
    by: "par",
    future: /^(va |\S*(era|[^m]ira|rra|dra|vra|aura)(\s|-|$))/,
    past: /^(a[ -](?!confiance)|est allée? |(fut|vit|entendit|mordit|suivit|surprit|déçut)\b|\S+([^fh]ait|a)(\s|-|$))/,
  },
};

/** In roles and tense. A passive or a question may be right; so may a poor choice of verb. */
export function isRight({ actor, other, tense }: Clause, text: string, lang: string): boolean {
  const { by, future, past } = GRAMMARS[lang]!;
  const [actorAt, otherAt] = [text.indexOf(actor), text.indexOf(other)];
  if (actorAt < 0 || otherAt < 0) return false;
  const follows = (name: string): boolean => text.includes(` ${by} ${name}`);
  const rest = text
    .replace(actor, "")
    .replace(other, "")
    .toLowerCase()
    .replace(/^est-ce qu['e]|[.?!]/g, "")
    .replace(/\s+/g, " ")
    .trim();
  const said = future.test(rest) ? "future" : past.test(rest) ? "past" : "present";
  const isPassive =
    /^(is|was|has been|will be|wordt|werd|wurde|wird|è|fu|viene|sarà|est|a été|sera) |be|worden|werden/.test(
      rest,
    );
  const hasRoles = follows(actor) || (actorAt < otherAt && !(follows(other) && isPassive));
  return hasRoles && said === tense;
}
