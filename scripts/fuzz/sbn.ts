import assert from "node:assert/strict";
import type { MeaningGraph } from "../../src/drg/graph.js";
import { harmonize } from "../../src/drg/harmonize.js";
import { toLeviGraph } from "../../src/drg/levi.js";
import { parseSbn } from "../../src/drg/sbn-reader.js";
import { writeSbn } from "../../src/drg/sbn-writer.js";
import { ACCEPTED, lastWords, type Target } from "./fuzzer.js";
import { assertRefusal, exampleLines, textTarget } from "./text.js";

const SEEDS = [
  "female.n.02 think.v.01 Agent -1 Proposition +1 ATTRIBUTION -1 cat.n.01 NEGATION -1 swim.v.01 Agent -1",
  "female.n.02 think.v.01 Agent -1 Proposition >1 CONTINUATION <0 cat.n.01 NEGATION <1 swim.v.01 Agent -1",
  '%%% p00/d0001\nmale.n.02 Name "Tom 100% Hunter" % Tom [0-3]\n  NEGATION <1 % not\nswim.v.01 Agent -1\n',
  "measure.n.02 Quantity -5 Unit +1 degree.n.06 quantity.n.01 EQU -1 time.n.08 ClockTime 14:30",
  "dog.n.01 User speaker Quantity + male.n.02 EQU -1 Role +1 st._louis.n.01 Of -1 Name ?",
];
const WORDS = [
  ...["dog.n.01", "quantity.n.01", "measure.n.02", "time.n.08", "male.n.02", "a.x.999", ".n.01"],
  ...["Name", "Agent", "Proposition", "Quantity", "Value", "Unit", "User", "Role", "YearOfCentury"],
  ...["EQU", "ANA", "TPR", "NEGATION", "CONTINUATION", "ATTRIBUTION", "CONJUNCTION", "__proto__"],
  ...[
    "-1",
    "+1",
    "-2",
    "+2",
    "-0",
    "+0",
    "<0",
    "<1",
    ">1",
    "<2",
    "-01",
    "-10",
    `+${"9".repeat(20)}`,
  ],
  ...["now", "speaker", "?", "+", "-", "3", '"A b"', '""', '" "', '"a', 'a"', '"a"b', "%", "%%%"],
];
/** Such a run of accents is normalized in pieces, so its order may change at each reading. */
const MANY_MARKS = /\p{M}{40}/u;

export function sbnTarget(): Target<string> {
  const graphs = exampleLines("dev.tsv").map((line) => line.split("\t")[1]!);
  return textTarget(
    [...SEEDS, ...SEEDS, ...exampleLines("graphs.sbn"), ...graphs.slice(0, 10)],
    WORDS,
    check,
  );
}

function check(sbn: string): string {
  let graph: MeaningGraph;
  try {
    graph = parseSbn(sbn);
  } catch (error) {
    assertRefusal(error, sbn);
    const before = sbn.slice(0, error.span?.start ?? 0);
    assert.equal(
      error.line ?? 1,
      before.split(/\r\n?|\n/).length,
      "the line is not that of the span",
    );
    return `${error.code} ${lastWords(error.reason, 3)}`;
  }
  const { concepts, boxes } = graph;
  for (const options of [{ notation: 4 }, { notation: 5, multiline: true }] as const) {
    const again = parseSbn(writeSbn(graph, options));
    if (MANY_MARKS.test(sbn)) continue;
    assert.deepEqual({ concepts: again.concepts, boxes: again.boxes }, { concepts, boxes });
  }
  // These become the addon's indices.
  const { nodes, edges } = toLeviGraph(harmonize(graph));
  assert.ok(
    edges.every(([from, to]) => from in nodes && to in nodes),
    "an edge dangles",
  );
  return ACCEPTED;
}
