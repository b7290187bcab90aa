import { expect, test } from "vitest";
import { ACCEPTED, fuzz } from "../scripts/fuzz/fuzzer.js";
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
