import { describe, expect, test } from "vitest";
import { openBridge } from "../../src/api/open-bridge.js";
import { harmonize } from "../../src/drg/harmonize.js";
import { parseSbn } from "../../src/index.js";
import { ModelDirectory } from "../../src/models/directory.js";
import { readModel } from "../../src/neural/stored-model.js";
import { inPackage } from "../support/files.js";
import { GRAPHS } from "./graphs.js";

const { codebook } = await readModel(await ModelDirectory.open(inPackage("models/neural/de")));
const bridge = await openBridge("de", codebook);
const judge = (name, text, steering = {}) =>
  bridge.referee(steering)(harmonize(parseSbn(GRAPHS[name][0])))(text, false);
const COUNT = "a count, with an adjective";

describe("grammar, as the network's referee", () => {
  test.each(["Anna kaufte drei rote Fahrräder.", "Anna hat 3 rote Fahrräder gekauft!"])(
    "confirms %s",
    (text) => expect(judge(COUNT, text)).toEqual({ isConfirmed: true }),
  );

  test.each([
    ["number", COUNT, "Anna kaufte drei rote Fahrrad.", "Anna kaufte drei rote Fahrräder."],
    [
      "the form after an auxiliary",
      "a passive",
      "3 Dateien wurden löschen.",
      "3 Dateien wurden gelöscht.",
    ],
    [
      "a bare verb",
      COUNT,
      "Anna kaufen drei rote Fahrräder.",
      /^Anna (kaufte|hat) drei rote Fahrräder/,
    ],
    ["agreement", "a passive", "Drei Dateien wurde gelöscht.", "Drei Dateien wurden gelöscht."],
    ["tense", COUNT, "Anna kauft drei rote Fahrräder.", /^Anna (kaufte|hat) drei rote Fahrräder/],
    [
      "roles",
      "where from and where to",
      "Anna flog von Oslo nach Madrid.",
      "Anna flog von Madrid nach Oslo.",
    ],
  ])("mends %s, and keeps the wording", (_, name, wrong, right) => {
    const { proposal } = judge(name, wrong);
    expect(proposal.text).toMatch(right);
    expect(proposal.credit).toBeGreaterThan(15);
  });

  test.each([
    ["a way, of a verb that can have an object", "Anna ruderte den Wald.", /lack its preposition/],
    ["a place that is left", "Der Zug wurde vom Bahnhof verlassen.", /wrong as a passive/],
    ["one who is taken somewhere", "Tom führte ins Krankenhaus.", /need to be a passive/],
  ])("doubts a verb that is misbuilt for %s", (name, wrong, doubt) => {
    const { doubts, proposal } = judge(name, wrong);
    expect(doubts).toEqual([expect.stringMatching(doubt)]);
    expect(proposal.text).toMatch(GRAPHS[name][3]);
  });

  test("gives way to another wording", () => {
    expect(judge(COUNT, "Anna legte sich drei rote Drahtradel zu.").doubts).toEqual([
      'the word "drahtradel" may not exist',
    ]);
    expect(judge("nobody", "Keinem war zum Feiern.").proposal.credit).toBeLessThan(5);
  });

  test("proposes nothing that is banned", () => {
    expect(
      judge(COUNT, "Anna kaufte drei rote Fahrrad.", { ban: ["Fahrräder"] }).proposal,
    ).toBeUndefined();
  });
});
