import { afterEach, expect, test, vi } from "vitest";
import { train } from "../../src/index.js";
import { NativeModel } from "../../src/neural/addon.js";
import { folderWith } from "../support/files.js";
import { NETWORK } from "../support/runs.js";

const { stepResults } = NativeModel.prototype;
afterEach(() => vi.restoreAllMocks());

async function run(overflows) {
  let step = 0;
  vi.spyOn(NativeModel.prototype, "stepResults").mockImplementation(async function () {
    const results = await stepResults.call(this);
    return results.map((each) => (overflows(++step) ? { ...each, gradientNorm: Infinity } : each));
  });
  const warnings = [];
  const onProgress = ({ type, message }) => type === "warning" && warnings.push(message);
  const options = { ...NETWORK, steps: 50, evalEvery: 25, onProgress };
  const result = await train({ ...options, out: folderWith() });
  return { ...result, warnings: warnings.filter((each) => each.includes("gradient")) };
}

test("a run goes on past gradients that overflow now and then, with one warning", async () => {
  expect(await run((step) => step % 2 === 0)).toMatchObject({
    stopped: "finished",
    warnings: [expect.stringMatching(/overflowed at step 2,.*--max-nodes/)],
  });
});

test("a run whose gradients all overflow stops, and names its last checkpoint", async () => {
  await expect(run((step) => step > 25)).rejects.toMatchObject({
    code: "LOSS_NOT_FINITE",
    message: expect.stringMatching(/gradient is not finite at step 46; .*step-25/),
  });
});
