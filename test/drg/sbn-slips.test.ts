// SBN as people type and paste it: each has its right reading, or a message that names the cause.
import { expect, test } from "vitest";
import { parseSbn, realize } from "../../src/index.js";

const TOM_HAS = 'male.n.02 Name "Tom" have.v.01 Pivot -1 Time +1 Theme +2 time.n.08 EQU now';
const lastTarget = (sbn) => parseSbn(sbn).concepts.at(-1).roles.at(-1).target;

test.each([
  ...["-1", "-2", "-3", "-5"].map((number) => [`${TOM_HAS} euro.n.01 Quantity ${number}`, number]),
  [`${TOM_HAS} euro.n.01 Quantity −2`, "-2"],
  ["account.n.01 hold.v.01 Pivot -1 Theme +1 euro.n.01 Quantity -2", "-2"],
  ["red.a.01 apple.n.01 Attribute -1 Quantity -1", "-1"],
  [`${TOM_HAS} score.n.01 Value -2`, "-2"],
  ["dog.n.01 time.n.08 YearOfCentury -1", "-1"],
  ["cake.n.03 Quantity 50%", "50%"],
  ["rise.n.01 Value -2.5% % a fall", "-2.5%"],
  ["temperature.n.01 be.v.01 Theme -1 Co-Theme +1 degree.n.01 Value -2", "-2"],
  ["temperature.n.01 Attribute +1 degree.n.01 Value -1", "-1"],
  ["balance.n.01 time.n.08 be.v.13 Theme -2 Time -1 Value -2", "-2"],
  ["dog.n.01 bark.v.04 Agent -1 root.n.04 Of 1", "1"],
  ["tall.a.01 Value –", "-"],
  ["time.n.08 EQU Now", "now"],
  ["male.n.02 Name Speaker", "Speaker"],
  ["time.n.08 YearOfCentury '197X'", "'197X'"],
  ["plus.n.02 Theme 1 Co-Theme 1 be.v.06 Theme -1 Co-Theme 1", "1"],
  ["male.n.02 choose.v.01 Agent -1 Theme 7", "7"],
])("%s has the constant %s", (sbn, value) => {
  expect(lastTarget(sbn)).toEqual({ kind: "constant", value, quoted: false });
});

test.each([
  "quantity.n.01 EQU 3 have.v.01 dog.n.01 Quantity -2",
  "bottle.n.02 Quantity 3 red.a.01 wine.n.01 Attribute -1 Quantity -2",
  "measure.n.02 Unit +1 kilo.n.01 plum.n.02 Quantity -2",
  "year.n.01 age.n.01 Value -1",
  'male.n.02 Name "Tom" sleep.v.01 Agent －１',
  "time.n.08 ClockTime 16:00 strike.v.05 Time -1 Value -1",
  "enough.a.01 money.n.01 Quantity -1",
  "dollar.n.01 Quantity 3 time.n.08 cost.v.01 Value -2",
  "male.n.02 sleep.v.01 Agent -1% sleeps",
])("%s has an index", (sbn) => {
  expect(lastTarget(sbn)).toEqual({ kind: "concept", index: 0 });
});

const CLEAN = "person.n.01 Quantity 50% NEGATION -1 sleep.v.01 Agent -1";

test.each(["50%", ".5%", "~50%", '"50"%', "20-25%", "<5%"])("%s starts no comment", (share) => {
  const { concepts } = parseSbn(CLEAN.replace("50%", share));
  expect(concepts.map(({ box }) => box)).toEqual([0, 1]);
  expect(concepts[0].roles[0].target.value).toBe(share.replaceAll('"', ""));
});

test.each([
  ...["−", "–", "—", "‑"].map((dash) => CLEAN.replaceAll("-", dash)),
  CLEAN.replaceAll("-1", "－１").replace("50%", "５０％"),
  CLEAN.replace("person", "Person"),
  CLEAN.replaceAll(".01", ".1"),
])("%s is read as if it were clean", (sbn) => {
  expect(parseSbn(sbn)).toEqual(parseSbn(CLEAN));
});

test.each(["'s.n.01", "'hood.n.01", ".22_caliber.a.01", "r&d.n.01", "iPhone.n.01", "€.n.01"])(
  "%s is a concept as it stands",
  (synset) => {
    expect(parseSbn(synset).concepts[0].synset).toBe(synset);
  },
);

test.each([
  [
    "buy.v.01 Theme 2 red.a.01 bicycle.n.01 Attribute -1",
    "2",
    'write Theme +2 for a concept, or Theme "2"',
  ],
  ["male.n.02 want.v.01 Pivot -1 sleep.v.01 Agent 2", "2", "write Agent -2"],
  ["male.n.02 be.v.01 Theme -1 Co-Theme 1 fool.n.01", "1", "write Co-Theme +1"],
  ["male.n.02 dog.n.01 User 1", "1", "write User -1"],
  [`${TOM_HAS} car.n.01 User 3`, "3", "write User -3"],
  ["big.a.01 dog.n.01 Attribute 1", "1", "write Attribute -1"],
  ["red.a.01 bicycle.n.01 Colour １", "１", "write Colour -1"],
  ["cake.n.03 Quantity fifty% NEGATION <1 eat.v.01", "fifty", "starts a comment"],
  ['cake.n.03 Quantity "50" % NEGATION <1 eat.v.01', '"50"', "starts a comment"],
  ["cake.n.03 Quantity 50%, NEGATION <1 eat.v.01", "50", "starts a comment"],
  ['male.n.02 Name ""', '""', "Name has nothing between its quotation marks"],
  ['male.n.02 Name " "', '" "', "Name has nothing between its quotation marks"],
  ["male.n.02 Name 'Tom'", "'Tom'", "needs straight quotation marks"],
  ["cake.n.03 Quantity 50 % NEGATION <1 eat.v.01", "50", "starts a comment"],
  ["cake.n.03 Quantity 50%Of +1 male.n.02", "50", "starts a comment"],
  ["**person.n.01 EQU speaker", "**person.n.01", 'a stray "**"'],
  ["`person.n.01 EQU speaker`", "`person.n.01", 'a stray "`"'],
  ["'person.n.01 EQU speaker'", "'person.n.01", `a stray "'"`],
  ["per\u200Bson.n.01", "per\u200Bson.n.01", "a stray invisible character"],
  ["time.n.08 EQU now**", "now**", 'a stray "**"'],
  ["time.n.08 EQU now.", "now.", 'a stray "."'],
  ["male.n.02 sleep.v.01 Agent -1, Time +1 time.n.08", "-1,", 'a stray ","'],
  ["male.n.02 sleep.v.01 Agent -l", "-l", "is not an index"],
])("%s is refused at %s", (sbn, token, reason) => {
  const start = sbn.lastIndexOf(` ${token}`) + 1;
  expect(() => parseSbn(sbn)).toThrow(
    expect.objectContaining({
      code: "SBN_SYNTAX",
      reason: expect.stringContaining(reason),
      span: { start, end: start + token.length },
    }),
  );
});

test("a full-width plus starts an index", () => {
  expect(parseSbn(`${TOM_HAS.replace("+1", "＋1")} dog.n.01`)).toEqual(
    parseSbn(`${TOM_HAS} dog.n.01`),
  );
});

test("a small negative number is said", async () => {
  expect((await realize(`${TOM_HAS} euro.n.01 Quantity -2`, { lang: "en" })).text).toMatch(
    / -2 euro/,
  );
});

test.each([
  ["Hoverboard.n.01", "hoverboard.n.01"],
  ["Hoverboard.n.01", "Hoverboard.n.1"],
  ["HoverBoard.n.01", "hoverboard.n.01"],
  ["hoverBoard.n.01", "hoverBoard.n.01"],
  ["Hoverboard.n.01", "HOVERBOARD.n.01"],
  ["hover board.n.01", "hover_board.n.01"],
])("a lexicon's %s is the word for %s", async (concept, inGraph) => {
  const lexicon = [{ concept, word: "zweefplank" }];
  expect((await realize(`${TOM_HAS} ${inGraph}`, { lang: "nl", lexicon })).text).toContain(
    "zweefplank",
  );
});

test("a lexicon's concept that no graph can have is refused", async () => {
  const lexicon = [{ concept: "**hoverboard.n.01", word: "zweefplank" }];
  await expect(realize(TOM_HAS, { lang: "nl", lexicon })).rejects.toThrow('a stray "**"');
});
