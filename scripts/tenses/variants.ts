import { rearrange, splitSynset, type Concept, type MeaningGraph } from "../../src/drg/graph.js";
import { writeSbn } from "../../src/drg/sbn-writer.js";
import { conjugate, GRAMMARS, TENSES, withElision, type Tense, type Verb } from "./verb.js";

/** These would not suit another tense, or another place in the sentence. */
const UNFIT = /^(time|day|today|tomorrow|yesterday|night|week|month|year|be|have|do)\.|\.r\./;
const UNFIT_ROLES = new Set(["Duration", "Frequency", "Start", "Finish", "Proposition", "Manner"]);

export interface Clause {
  graph: MeaningGraph;
  verb: number;
  time: number;
}

/** A verb as a sentence has it, by the places of its words. */
interface Reading {
  verb: Verb;
  person: number;
  tense: Tense;
  finite: number;
  rest: number | undefined;
}

/** If the graph is one active clause in English order, with its tense as its only time. */
export function simpleClause(graph: MeaningGraph, lang: string): Clause | undefined {
  const { concepts, boxes } = graph;
  const [verb, ...others] = [...concepts.keys()].filter(
    (at) => splitSynset(concepts[at]!.synset).partOfSpeech === "v",
  );
  if (!verb || others.length > 0) return undefined;
  const time = verb + 1;
  const isPlain =
    concepts[time]?.synset === "time.n.08" &&
    concepts[time].roles.length === 1 &&
    concepts.every(
      ({ synset, roles }, at) =>
        (at === time || !UNFIT.test(synset)) && roles.every(({ label }) => !UNFIT_ROLES.has(label)),
    );
  const isBare =
    boxes.length === 1 ||
    (lang !== "en" && boxes.length === 2 && boxes[1]!.link?.relation === "NEGATION");
  return isPlain && isBare ? { graph, verb, time } : undefined;
}

/** The pair in each other tense, if the sentence has one of the verbs in just one way. */
export function inOtherTenses(
  clause: Clause,
  text: string,
  verbs: readonly Verb[],
  lang: string,
): [text: string, sbn: string][] {
  const grammar = GRAMMARS[lang]!;
  if (!/^[^,;:"«“.]+\.$/.test(text) || (lang === "en" && /'(ve|d|ll|re|m|s \S+e[dn])\b/.test(text)))
    return [];
  const words = text
    .slice(0, -1)
    .replaceAll("’", "'")
    .split(/ |(?<=')/);
  const persons = personsOf(clause);
  const readings = verbs.flatMap((verb) =>
    persons.flatMap((person) => read(words, verb, person, lang)),
  );
  return Object.entries(TENSES).flatMap(([name, operator]): [string, string][] => {
    const tense = name as Tense;
    const texts = new Set(
      readings.map((reading) => {
        const { finite, rest } = conjugate(reading.verb, tense, reading.person, grammar);
        if (reading.tense === tense) return "";
        const changed = words.with(reading.finite, finite);
        if (reading.rest !== undefined) changed[reading.rest] = "";
        const place = grammar.isVerbFinal ? (reading.rest ?? words.length - 1) : reading.finite;
        changed[place] = [changed[place], rest].filter(Boolean).join(" ");
        const joined = withElision(changed.filter(Boolean).join(" ").replaceAll("' ", "'"), lang);
        return `${joined[0]!.toUpperCase()}${joined.slice(1)}.`;
      }),
    );
    const [only, ...others] = texts;
    // An apostrophe that is left before a consonant stood for a word that cannot be told.
    const isGarbled = !grammar.will && /'[^aeiouyhéèêâî]/i.test(only ?? "");
    return only && others.length === 0 && !isGarbled ? [[only, withTense(clause, operator)]] : [];
  });
}

function personsOf({ graph: { concepts }, verb }: Clause): number[] {
  const isSubject = concepts[verb]!.roles.some(
    ({ target }) => target.kind === "concept" && target.index === 0,
  );
  const { synset, roles } = concepts[0]!;
  const [{ label, target } = { label: "", target: undefined }] = roles;
  if (!isSubject) return [2, 5];
  if (target?.kind === "constant" && target.value === "speaker") return [label === "EQU" ? 0 : 3];
  if (target?.kind === "constant" && target.value === "hearer") return [];
  return /^(fe)?male\./.test(synset) ? [2] : [2, 5];
}

function read(words: readonly string[], verb: Verb, person: number, lang: string): Reading[] {
  const { have, be, will } = GRAMMARS[lang]!;
  const lower = words.map((word) => word.toLowerCase());
  // A Romance participle may agree.
  const stem = (word: string): string =>
    will ? word : word.replace(lang === "it" ? /[aeio]$/ : /e?s?$/, "");
  const auxiliary = lower.findIndex(
    (word) => have.includes(word) || be.includes(word) || will?.includes(word),
  );
  if (auxiliary >= 0) {
    const rest = lower.findIndex(
      (word, at) => at > auxiliary && stem(word) === stem(verb.participle),
    );
    const isPerfect = rest >= 0 && [have[person], be[person]].includes(lower[auxiliary]);
    return isPerfect ? [{ verb, person, tense: "past", finite: auxiliary, rest }] : [];
  }
  const rest = verb.particle === undefined ? undefined : words.length - 1;
  if (rest !== undefined && words[rest] !== verb.particle) return [];
  const forms = [
    ["present", verb.present],
    ["past", verb.past],
    ["past", verb.remotePast ?? []],
  ] as const;
  return forms.flatMap(([tense, paradigm]) => {
    const finite = lower.indexOf(paradigm[person] ?? " ");
    // A Germanic verb after another one is an infinitive.
    const isEarly =
      finite >= (will ? 1 : 0) &&
      finite <= 3 &&
      !(person > 2 && finite > 1 && finite === words.length - 1);
    return isEarly ? [{ verb, person, tense, finite, rest }] : [];
  });
}

/** In English order, in which "will" comes before its verb. */
export function withTense({ graph, verb, time }: Clause, operator: string): string {
  const tense: Concept = {
    ...graph.concepts[time]!,
    roles: [{ label: operator, target: { kind: "constant", value: "now", quoted: false } }],
  };
  const order = [...graph.concepts.keys()];
  if (operator === TENSES.future) order.splice(verb, 2, time, verb);
  return writeSbn(rearrange({ ...graph, concepts: graph.concepts.with(time, tense) }, order), {
    notation: 5,
  });
}
