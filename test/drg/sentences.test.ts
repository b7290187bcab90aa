import { expect, test } from "vitest";
import { splitIntoSentences } from "../../src/drg/sentences.js";
import { parseSbn, writeSbn } from "../../src/index.js";

const split = (sbn) =>
  splitIntoSentences(parseSbn(sbn)).map((graph) => writeSbn(graph, { notation: 5 }));
const BARKS = "dog.n.01 bark.v.04 Agent -1";

test.each([
  [
    "a continuation starts a sentence",
    `${BARKS} CONTINUATION <1 cat.n.01 NEGATION <1 sleep.v.01 Agent -1`,
    [BARKS, "cat.n.01 NEGATION <1 sleep.v.01 Agent -1"],
  ],
  [
    "a thing of an earlier sentence is named again",
    `${BARKS} CONTINUATION <1 run.v.01 Agent -2`,
    [BARKS, "dog.n.01 run.v.01 Agent -1"],
  ],
  [
    "a person becomes a pronoun",
    'male.n.02 Name "Tom" sleep.v.01 Agent -1 CONTINUATION <1 snore.v.01 Agent -2',
    ['male.n.02 Name "Tom" sleep.v.01 Agent -1', "male.n.02 snore.v.01 Agent -1"],
  ],
  [
    "a name stays if another man came between, and an object follows its verb",
    'male.n.02 Name "Tom" CONTINUATION <1 male.n.02 Name "Bob" CONTINUATION <1 dog.n.01 bite.v.01 Agent -1 Patient -3',
    [
      'male.n.02 Name "Tom"',
      'male.n.02 Name "Bob"',
      'dog.n.01 bite.v.01 Agent -1 Patient +1 male.n.02 Name "Tom"',
    ],
  ],
  [
    "a subject goes before the tense, with its role",
    "person.n.01 Role +1 teacher.n.01 CONTINUATION <1 time.n.08 TPR now sleep.v.01 Agent -3 Time -1",
    [
      "person.n.01 Role +1 teacher.n.01",
      "person.n.01 Role +1 teacher.n.01 time.n.08 TPR now sleep.v.01 Agent -3 Time -1",
    ],
  ],
  [
    "a pronoun loses its antecedent",
    `${BARKS} CONTINUATION <1 entity.n.01 ANA -2 run.v.01 Agent -1`,
    [BARKS, "entity.n.01 run.v.01 Agent -1"],
  ],
])("%s", (_, sbn, expected) => expect(split(sbn)).toEqual(expected));

test.each([
  ["a relation that needs a word", `${BARKS} CONTRAST <1 cat.n.01 sleep.v.01 Agent -1`],
  [
    "a clause within an attitude",
    "male.n.02 say.v.01 Agent -1 Proposition >1 CONTINUATION <0 dog.n.01 CONTINUATION <1 cat.n.01",
  ],
  ["an empty last box", `${BARKS} CONTINUATION <1`],
])("%s is not split off", (_, sbn) => expect(split(sbn)).toHaveLength(1));
