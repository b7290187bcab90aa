import { readAllLines } from "../../src/io/lines.js";
import type { Paradigm, Verb } from "./verb.js";

const PARTICLE =
  /^(aan|achter|af|bij|binnen|dicht|dood|door|goed|in|klaar|los|mee|na|neer|om|op|open|samen|schoon|tegen|teleur|terug|thuis|toe|uit|vast|voor|weg)(.{4,})$/;
const UNSTRESSED = /^(be|ge|her|ont|ver|er)(?=.*[aeiou].*en$)/;

/** Common verbs that UniMorph lacks or that no rule gives: the present's stem, the past, its plural and the participle. */
const STRONG = new Map(
  `bidden bid bad baden gebeden, bieden bied bood boden geboden, bijten bijt beet beten gebeten, binden bind bond bonden gebonden,
  blijven blijf bleef bleven gebleven, breken breek brak braken gebroken, brengen breng bracht brachten gebracht,
  denken denk dacht dachten gedacht, doen doe deed deden gedaan, dragen draag droeg droegen gedragen,
  drinken drink dronk dronken gedronken, dwingen dwing dwong dwongen gedwongen, eten eet at aten gegeten,
  gaan ga ging gingen gegaan, geven geef gaf gaven gegeven, grijpen grijp greep grepen gegrepen, hangen hang hing hingen gehangen,
  helpen help hielp hielpen geholpen, houden houd hield hielden gehouden, kiezen kies koos kozen gekozen,
  kijken kijk keek keken gekeken, komen kom kwam kwamen gekomen, kopen koop kocht kochten gekocht,
  krijgen krijg kreeg kregen gekregen, lachen lach lachte lachten gelachen, laten laat liet lieten gelaten,
  lezen lees las lazen gelezen, lijken lijk leek leken geleken, liegen lieg loog logen gelogen, liggen lig lag lagen gelegen, lopen loop liep liepen gelopen,
  nemen neem nam namen genomen, prijzen prijs prees prezen geprezen, rijden rijd reed reden gereden,
  roepen roep riep riepen geroepen, schieten schiet schoot schoten geschoten, schrijven schrijf schreef schreven geschreven,
  slaan sla sloeg sloegen geslagen, slapen slaap sliep sliepen geslapen, sluiten sluit sloot sloten gesloten,
  snijden snijd sneed sneden gesneden, spreken spreek sprak spraken gesproken, springen spring sprong sprongen gesprongen,
  staan sta stond stonden gestaan, steken steek stak staken gestoken, stelen steel stal stalen gestolen,
  sterven sterf stierf stierven gestorven, treffen tref trof troffen getroffen, trekken trek trok trokken getrokken,
  vallen val viel vielen gevallen, vangen vang ving vingen gevangen, vechten vecht vocht vochten gevochten,
  vergeten vergeet vergat vergaten vergeten, verliezen verlies verloor verloren verloren, vinden vind vond vonden gevonden,
  vliegen vlieg vloog vlogen gevlogen, vragen vraag vroeg vroegen gevraagd, wassen was waste wasten gewassen,
  werpen werp wierp wierpen geworpen, weten weet wist wisten geweten, wijzen wijs wees wezen gewezen,
  winnen win won wonnen gewonnen, zeggen zeg zei zeiden gezegd, zenden zend zond zonden gezonden, zien zie zag zagen gezien,
  zingen zing zong zongen gezongen, zitten zit zat zaten gezeten, zoeken zoek zocht zochten gezocht, zwemmen zwem zwom zwommen gezwommen`
    .split(",")
    .map((line): [string, string[]] => {
      const [infinitive = "", stem = "", ...rest] = line.trim().split(" ");
      return [infinitive, [stem, stem.replace(/a$/, "aa").replace(/t?$/, "t"), ...rest]];
    }),
);

/** UniMorph's verbs; those that `words` shows to be weak; and either kind with a particle. */
export async function dutchVerbs(
  unimorph: string,
  words: ReadonlySet<string>,
  listed: Iterable<string>,
): Promise<Verb[]> {
  const rows = new Map<string, Map<string, string>>();
  for (const line of await readAllLines(unimorph)) {
    const [lemma = "", form = "", tags = ""] = line.split("\t");
    if (!tags.startsWith("V")) continue;
    if (!rows.has(lemma)) rows.set(lemma, new Map());
    rows.get(lemma)!.set(tags.replace("V;IND;", ""), form);
  }
  const simple = (infinitive: string): Verb | undefined => {
    const forms =
      STRONG.get(infinitive) ??
      ["PRS;1;SG", "PRS;3;SG", "PST;3;SG", "PST;PL", "V.PTCP;PST"].map((tags) =>
        rows.get(infinitive)?.get(tags),
      );
    if (forms.every((form) => form !== undefined && !form.includes(" ")))
      return fromParts(infinitive, forms as string[]);
    const [, prefix = "", root = ""] = /^(be|her|ont|ver)(.{4,})$/.exec(infinitive) ?? [];
    const strong = STRONG.get(root)?.map(
      (form, at) => prefix + (at === 4 ? form.replace(/^ge/, "") : form),
    );
    if (strong) return fromParts(infinitive, strong);
    const weak = weakVerb(infinitive);
    return words.has(weak.past[0]!) || words.has(weak.participle) ? weak : undefined;
  };
  const verbs = [...new Set([...STRONG.keys(), ...rows.keys(), ...listed, ...words])]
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
  // A past such as _bezochten_ looks like an infinitive.
  const pasts = new Set(verbs.map(({ past }) => past.at(-1)));
  return verbs.filter(
    ({ infinitive }) => rows.has(infinitive) || STRONG.has(infinitive) || !pasts.has(infinitive),
  );
}

function fromParts(
  infinitive: string,
  [first, third, past, pastPlural, participle]: string[],
): Verb {
  const withPlural = (singular: (string | undefined)[], plural = ""): Paradigm => [
    ...(singular as string[]),
    plural,
    plural,
    plural,
  ];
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
  return fromParts(infinitive, [
    stem,
    ending("t"),
    `${stem}${dental}e`,
    `${stem}${dental}en`,
    participle,
  ]);
}
