import { execFileSync, spawnSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { inPackage } from "./support/files.js";

const program = inPackage("build/m2t_tests");
const names = execFileSync(program, ["--list"], { encoding: "utf8" }).trim().split(/\r?\n/);

// A processor takes the best path that it has, up to the limit.
describe.each(["avx512", "avx2", "portable"])("with instructions up to %s", (M2T_INSTRUCTIONS) => {
  // One process for all, since LibTorch takes longer to load than most of them take to run.
  const { stdout, stderr } = spawnSync(program, {
    env: { ...process.env, M2T_INSTRUCTIONS },
    encoding: "utf8",
  });

  test.each(names)("%s", (name) => {
    expect(stdout.split(/\r?\n/).find((line) => line.includes(name)) ?? stderr).toBe(
      `ok      ${name}`,
    );
  });
});
