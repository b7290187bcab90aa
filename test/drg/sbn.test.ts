import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { InputError, parseSbn, toLeviGraph, writeSbn } from "../../src/index.js";
import { harmonize } from "../../src/drg/harmonize.js";

const lastTarget = (sbn) => parseSbn(sbn).concepts.at(-1).roles.at(-1).target;

const PMB_4 =
  "female.n.02 think.v.01 Agent -1 Proposition +1 ATTRIBUTION -1 cat.n.01 NEGATION -1 swim.v.01 Agent -1";
const PMB_5 =
  "female.n.02 think.v.01 Agent -1 Proposition >1 CONTINUATION <0 cat.n.01 NEGATION <1 swim.v.01 Agent -1";

describe("reading", () => {
  test("an index of two digits is read whole", () => {
    expect(lastTarget(`${"dog.n.01 ".repeat(12)}male.n.02 ANA -10`)).toEqual({
      kind: "concept",
      index: 2,
    });
  });

  test.each([
    [PMB_4, 4, { relation: "ATTRIBUTION", distance: 1 }],
    [PMB_5, 5, { relation: "CONTINUATION", distance: 0 }],
  ])("box links: %s", (sbn, notation, link) => {
    const graph = parseSbn(sbn);
    expect(graph.notation).toBe(notation);
    expect(graph.boxes).toEqual([{}, { link }, { link: { relation: "NEGATION", distance: 1 } }]);
    expect(graph.concepts.map(({ box }) => box)).toEqual([0, 0, 1, 2]);
    expect(graph.concepts[1].roles[1].target).toEqual({ kind: "box", index: 1 });
    expect(writeSbn(graph)).toBe(sbn);
  });

  test.each([
    [PMB_4, ["Box1 > ATTRIBUTION", "ATTRIBUTION > Box2"]],
    [PMB_5, ["CONTINUATION > Box2"]],
  ])("the edges of box links: %s", (sbn, links) => {
    const { nodes, edges } = toLeviGraph(parseSbn(sbn));
    const ofBoxes = edges.filter((ends) => ends.every((at) => nodes[at].kind !== "concept"));
    expect(ofBoxes.map((ends) => ends.map((at) => nodes[at].label).join(" > "))).toEqual([
      ...links,
      "Box2 > NEGATION",
      "NEGATION > Box3",
      "Proposition > Box2",
    ]);
  });

  test.each([
    ['male.n.02 Name "Tom Hunter"', "Tom Hunter", true],
    ['book.n.02 Name "100% dog.n.01" % a comment', "100% dog.n.01", true],
    ["dog.n.01 Quantity +", "+", false],
    ["tall.a.01 Value -", "-", false],
    ["person.n.01 Name ?", "?", false],
    ["degree.n.06 Quantity -5", "-5", false],
    ["cold.a.01 quantity.n.01 EQU -1", "-1", false],
    ["time.n.08 ClockTime 14:30%noon", "14:30", false],
  ])("%s has a constant", (sbn, value, quoted) => {
    expect(lastTarget(sbn)).toEqual({ kind: "constant", value, quoted });
  });

  test.each(["bull's_eye.n.03", "st._louis.n.01", "t-shirt.n.01", "café.n.01"])(
    "%s is a concept",
    (synset) => {
      expect(parseSbn(synset).concepts).toEqual([{ synset, box: 0, roles: [] }]);
    },
  );

  test("a cycle is accepted", () => {
    const { edges } = toLeviGraph(parseSbn("male.n.02 Role +1 father.n.01 Of -1"));
    expect(edges).toEqual(
      expect.arrayContaining([
        [1, 2],
        [2, 3],
        [3, 4],
        [4, 1],
      ]),
    );
  });

  test.each([
    [
      "dog.n.01\nbark.v.04 Agent -2",
      "SBN_INDEX",
      /^line 2: Agent -2 of bark.v.04 points before the first/,
    ],
    ["dog.n.01 Of +1", "SBN_INDEX", /past the last concept/],
    ["say.v.01 Proposition >1", "SBN_INDEX", /past the last box/],
    ["dog.n.01 NEGATION <2 bark.v.04", "SBN_INDEX", /before the first box/],
    ["dog.n.01 Name", "SBN_SYNTAX", /"Name" has no argument/],
    ['dog.n.01 Name "Rex', "SBN_SYNTAX", /not closed/],
    ["dog.n.01 Name “Rex”", "SBN_SYNTAX", /straight quotation marks/],
    ["The dog barks.", "SBN_SYNTAX", /expected a concept/],
    ["dog.n.01 ".repeat(5001), "INPUT_TOO_LARGE", /the limit is 5000/],
  ])("bad graph %#", (sbn, code, message) => {
    expect(() => parseSbn(sbn)).toThrow(
      expect.objectContaining({ code, message: expect.stringMatching(message) }),
    );
  });
});

describe("any string of SBN's tokens", () => {
  const concept = fc.constantFrom(
    "dog.n.01",
    "quantity.n.01",
    "male.n.02",
    "measure.n.02",
    "see.v.01",
  );
  const role = fc
    .tuple(
      fc.constantFrom("Agent", "EQU", "Quantity", "Unit", "User", "Proposition"),
      fc.constantFrom("-1", "+1", "-2", ">1", "<1", "3", "?", "speaker", '"A b"'),
    )
    .map((words) => words.join(" "));
  const part = fc.oneof(
    concept,
    concept,
    role,
    role,
    fc.constantFrom("NEGATION <1", "CONTINUATION <0"),
  );
  const graphs = fc.tuple(concept, fc.array(part, { maxLength: 7 })).map((parts) => {
    try {
      return parseSbn(parts.flat().join(" "));
    } catch (error) {
      expect(error).toBeInstanceOf(InputError);
      return undefined;
    }
  });

  test("is refused, or survives writing in every form", () => {
    fc.assert(
      fc.property(
        graphs.filter(Boolean),
        fc.constantFrom(4, 5),
        fc.boolean(),
        (graph, notation, multiline) => {
          const { concepts, boxes } = parseSbn(writeSbn(graph, { notation, multiline }));
          expect({ concepts, boxes }).toEqual({ concepts: graph.concepts, boxes: graph.boxes });
        },
      ),
    );
  });

  test("is refused, or has no dangling edge once harmonized", () => {
    fc.assert(
      fc.property(graphs.filter(Boolean), (graph) => {
        const { nodes, edges } = toLeviGraph(harmonize(graph));
        expect(edges.flat().every((node) => node in nodes)).toBe(true);
      }),
    );
  });
});

test("the Levi graph has a node for each box, relation, role and word of a name", () => {
  const { nodes, edges } = toLeviGraph(
    parseSbn('male.n.02 Name "Tom Hunter" NEGATION <1 swim.v.01 Agent -1'),
  );
  expect(edges.map((ends) => ends.map((node) => nodes[node].label).join(" > "))).toEqual([
    "Box1 > male.n.02",
    "male.n.02 > Name",
    "Name > Tom",
    "Tom > Hunter",
    "Box1 > NEGATION",
    "NEGATION > Box2",
    "Box2 > swim.v.01",
    "swim.v.01 > Agent",
    "Agent > male.n.02",
  ]);
});

test.each([
  ["attitudes", PMB_4, PMB_5],
  ["possessors", "dog.n.01 User speaker", "person.n.01 EQU speaker dog.n.01 User -1"],
  ["quantities", "dog.n.01 Quantity 3", "quantity.n.01 EQU 3 dog.n.01 Quantity -1"],
  ["anaphors", "male.n.02 male.n.02 EQU -1", "male.n.02 male.n.02 ANA -1"],
])("the two releases' %s are harmonized", (_, older, newer) => {
  const plain = (sbn) => writeSbn(harmonize(parseSbn(sbn)), { notation: 5 });
  expect(plain(older)).toBe(plain(newer));
});
