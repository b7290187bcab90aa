import { readAllLines } from "../../src/io/lines.js";
import type { Paradigm, Verb } from "./verb.js";

const PARTICLE = /^(aan|achter|af|bij|binnen|dicht|dood|door|goed|in|klaar|los|mee|na|neer|om|op|open|samen|schoon|tegen|teleur|terug|thuis|toe|uit|vast|voor|weg)(.{4,})$/;
const UNSTRESSED = /^(be|ge|her|ont|ver|er)(?=.*[aeiou].*en$)/;

/** UniMorph's verbs; those that `words` shows to be weak; and either kind with a particle. */
export async function dutchVerbs(unimorph: string, words: ReadonlySet<string>, listed: Iterable<string>): Promise<Verb[]> {
  const rows = new Map<string, Map<string, string>>();
  for (const line of await readAllLines(unimorph)) {
    const [lemma = "", form = "", tags = ""] = line.split("\t");
    if (!tags.startsWith("V")) continue;
    if (!rows.has(lemma)) rows.set(lemma, new Map());
    rows.get(lemma)!.set(tags.replace("V;IND;", ""), form);
  }
  const simple = (infinitive: string): Verb | undefined => {
    const forms = ["PRS;1;SG", "PRS;3;SG", "PST;3;SG", "PST;PL", "V.PTCP;PST"].map((tags) => rows.get(infinitive)?.get(tags));
    if (forms.every((form) => form !== undefined && !form.includes(" "))) return fromParts(infinitive, forms as string[]);
    const weak = weakVerb(infinitive);
    return words.has(weak.past[0]!) || words.has(weak.participle) ? weak : undefined;
  };
  return [...new Set([...rows.keys(), ...listed, ...words])]
    .filter((word) => /^[a-z]+(en|aan)$/.test(word))
    .flatMap((infinitive) => {
      const [, particle, stem = ""] = PARTICLE.exec(infinitive) ?? [];
      const base = particle && simple(stem);
      if (!base) return simple(infinitive) ?? [];
      const participle = particle + base.participle;
      // As in _doorzoeken_, some of them may be prefixes that stay.
      const isSure = !/^(achter|door|om|voor|aan)$/.test(particle) || words.has(participle);
      return isSure ? { ...base, infinitive, participle, particle } : (simple(infinitive) ?? []);
    });
}

function fromParts(infinitive: string, [first, third, past, pastPlural, participle]: string[]): Verb {
  const withPlural = (singular: (string | undefined)[], plural = ""): Paradigm => [...(singular as string[]), plural, plural, plural];
  return {
    infinitive,
    participle: participle!,
    present: withPlural([first, third, third], infinitive),
    past: withPlural([past, past, past], pastPlural),
  };
}

function weakVerb(infinitive: string): Verb {
  const root = infinitive.slice(0, -2);
  const isUnstressed = /[aeiou].*[^aeiou]e[lnm]$/.test(root) && !UNSTRESSED.test(infinitive);
  const stem = (isUnstressed ? root : root.replace(/(?<![aeiou])([aeou])([^aeiouwxj])$/, "$1$1$2"))
    .replace(/([^aeiou])\1$/, "$1")
    .replace(/v$/, "f")
    .replace(/z$/, "s");
  const dental = /([tkfspx]|ch)$/.test(root) ? "t" : "d";
  const ending = (letter: string): string => (stem.endsWith(letter) ? stem : stem + letter);
  const participle = (UNSTRESSED.test(infinitive) ? "" : "ge") + ending(dental);
  return fromParts(infinitive, [stem, ending("t"), `${stem}${dental}e`, `${stem}${dental}en`, participle]);
}
