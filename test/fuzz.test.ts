import { describe, expect, test } from "vitest";
import { ACCEPTED, checkInTime, fuzz } from "../scripts/fuzz/fuzzer.js";
import { TARGETS } from "../scripts/fuzz/targets.js";

test.each(Object.keys(TARGETS))("the %s reader withstands a short fuzzing", async (name) => {
  const { finding, outcomes } = await fuzz(await TARGETS[name](), { seed: 1, runs: 1000 });
  expect(finding).toBeUndefined();
  // Else the inputs would not get far into the reader.
  expect(outcomes.get(ACCEPTED)).toBeGreaterThan(30);
  expect(outcomes.size).toBeGreaterThan(8);
});

test("the fuzzer reports the input that a reader mishandles", async () => {
  const check = (text) => (text.includes("\0") ? JSON.parse(text) : ACCEPTED);
  const { finding } = await fuzz({ ...TARGETS.sbn(), check }, { seed: 1, runs: 1000 });
  expect(finding.error).toBeInstanceOf(SyntaxError);
  expect(JSON.parse(finding.input)).toContain("\0");
});

describe("what the fuzzers have found", () => {
  const long = (text) => text.repeat(3000);
  const endless = (text) => text.repeat(100_000 / text.length);

  test.each([
    ["sbn", "a long role", `dog.n.01 A${long("a")} -1`, "SBN_INDEX"],
    ["sbn", "a long index", `dog.n.01 Agent -${long("1")}`, "SBN_INDEX"],
    ["sbn", "a long concept", `${long("a")}.n.01 Agent -1`, "SBN_INDEX"],
    ["sbn", "a long relation", `${long("A")}ION <9 dog.n.01`, "SBN_INDEX"],
    ["sbn", "a long relation without an index", `${long("A")}ION now`, "SBN_SYNTAX"],
    ["sbn", "a long box index", `NEGATION <${long("1")}`, "SBN_INDEX"],
    ["sbn", "quotes that never close", `dog.n.01 Name ${endless('"abc ')}`, /^(SBN|INPUT)_/],
    ["penman", "a long key without a value", `(a :${long("b")})`, "FORM_SYNTAX"],
    ["penman", "a long key, twice", `(a :${long("b")} c :${long("b")} c)`, "FORM_SYNTAX"],
  ])("%s: %s is refused briefly and at once", async (name, _, input, code) => {
    expect(await checkInTime(TARGETS[name](), input)).toMatch(code);
  });
});
