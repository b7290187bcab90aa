import { classesOf, listOf, setOf } from "../../word-lists.js";
import type { Case } from "./categories.js";

export interface Preposition {
  /** After _als_ and _wie_, a phrase has the same case as the one that it is compared with. */
  case: Case | "two-way" | "same";
  postposition: boolean;
  /** The words before and after the phrase; a circumposition has both: _um … willen_. */
  before: string;
  after: string;
}

export interface Contraction {
  text: string;
  /** Standard German spells these apart only where the article is stressed. */
  obligatory: boolean;
}

const GOVERNED = classesOf({
  "two-way": "an auf hinter in neben über unter vor zwischen",
  same: "als wie",
  accusative: `bis durch für gegen ohne um wider per pro je via kontra contra versus à gen
    betreffend entlang hindurch lang ausgenommen`,
  dative: `ab aus außer bei mit nach seit von zu gegenüber entgegen gemäß entsprechend samt
    mitsamt nebst nahe nächst zufolge zuliebe zuwider binnen dank laut fern getreu ähnlich
    analog`,
  genitive: `wegen während trotz statt anstatt anstelle an_Stelle aufgrund auf_Grund infolge
    innerhalb außerhalb oberhalb unterhalb diesseits jenseits beiderseits abseits längs unweit
    inmitten angesichts anhand anlässlich bezüglich hinsichtlich einschließlich ausschließlich
    inklusive exklusive zuzüglich abzüglich mittels vermittels mithilfe mit_Hilfe kraft mangels
    zwecks zugunsten zu_Gunsten zuungunsten zulasten zu_Lasten seitens vonseiten von_Seiten
    aufseiten auf_Seiten ungeachtet unbeschadet vorbehaltlich namens zeit halber eingedenk
    nördlich südlich östlich westlich nordöstlich nordwestlich südöstlich südwestlich links rechts
    ausweislich eingangs ausgangs fernab im_Rahmen im_Laufe im_Zuge im_Falle im_Namen`,
});
const POSTPOSITIONS = setOf("entlang hindurch lang zufolge zuliebe zuwider halber");
const CIRCUMPOSITIONS = new Map<string, Preposition["case"]>([
  ...listOf("um_willen von_wegen").map((words) => [words, "genitive"] as const),
  ...listOf(`um_herum über_hinaus über_hinweg auf_hin auf_zu durch_hindurch in_hinein`).map(
    (words) => [words, "accusative"] as const,
  ),
  ...listOf(`von_an von_aus von_her von_ab aus_heraus an_vorbei an_entlang nach_hin hinter_her
    unter_hindurch zu_hin`).map((words) => [words, "dative"] as const),
]);
/** Where the last word alone would leave two cases open. */
const FIXED = classesOf({
  accusative: `bis_auf bis_an bis_in bis_über in_Bezug_auf mit_Bezug_auf im_Hinblick_auf
    mit_Blick_auf mit_Rücksicht_auf im_Anschluss_an in_Anlehnung_an`,
  dative: "bis_vor",
});

const CONTRACTIONS = new Map<string, Contraction>();
for (const [obligatory, rows] of [
  [
    true,
    "in+dem=im an+dem=am zu+dem=zum zu+der=zur von+dem=vom bei+dem=beim in+das=ins an+das=ans",
  ],
  [
    false,
    `auf+das=aufs für+das=fürs durch+das=durchs um+das=ums vor+das=vors vor+dem=vorm über+das=übers
    über+dem=überm unter+das=unters unter+dem=unterm hinter+das=hinters hinter+dem=hinterm`,
  ],
] as const) {
  for (const [words, text] of listOf(rows).map((row) => row.split("=")))
    CONTRACTIONS.set(words!, { text: text!, obligatory });
}

const PRONOMINAL = setOf(
  "an auf aus bei durch für gegen hinter in mit nach neben über um unter von vor zu zwischen",
);
const IRREGULAR_PRONOMINAL = new Map([
  ["da wegen", "deswegen"],
  ["wo wegen", "weswegen"],
  ["da trotz", "trotzdem"],
  ["da seit", "seitdem"],
  ["da während", "währenddessen"],
  ["da statt", "stattdessen"],
]);

/** A circumposition may be written with or without dots between its halves. */
export function prepositionOf(lemma: string): Preposition | undefined {
  const own = GOVERNED.get(lemma) ?? FIXED.get(lemma);
  if (own) {
    const postposition = POSTPOSITIONS.has(lemma);
    const [before, after] = postposition ? ["", lemma] : [lemma, ""];
    return { case: own, postposition, before, after };
  }
  const words = lemma.split(/\s*(?:\.\.\.|…)\s*|\s+/);
  const around = CIRCUMPOSITIONS.get(words.join(" "));
  if (around) return { case: around, postposition: false, before: words[0]!, after: words[1]! };
  // "Bis zu" and "im Gegensatz zu" govern what their last word does.
  const last = GOVERNED.get(words.at(-1)!.toLowerCase());
  return last && { case: last, postposition: false, before: lemma, after: "" };
}

export function contractionOf(preposition: string, article: string): Contraction | undefined {
  const lastAt = preposition.lastIndexOf(" ") + 1;
  const found = CONTRACTIONS.get(`${preposition.slice(lastAt)}+${article}`);
  return found && lastAt > 0
    ? { ...found, text: preposition.slice(0, lastAt) + found.text }
    : found;
}

/** What stands for a preposition and a thing: _darauf_, _womit_. */
export function pronominalAdverb(base: "da" | "wo", preposition: string): string | undefined {
  if (!PRONOMINAL.has(preposition)) return IRREGULAR_PRONOMINAL.get(`${base} ${preposition}`);
  return base + (/^[aiuü]/.test(preposition) ? "r" : "") + preposition;
}
