// npm run fuzz -- sbn|penman|weights [--minutes 10] [--seed 1]
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { BUILD_FOLDER } from "../../src/setup/built-addon.js";
import { ACCEPTED, fuzz } from "./fuzzer.js";
import { TARGETS } from "./targets.js";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { minutes: { type: "string", default: "1" }, seed: { type: "string" } },
});
const [name = ""] = positionals;
const minutes = Number(values.minutes);
const seed = Number(values.seed ?? Date.now() % 1e9);
if (!Object.hasOwn(TARGETS, name) || !(minutes > 0) || !Number.isInteger(seed)) {
  console.error(
    `usage: npm run fuzz -- ${Object.keys(TARGETS).join("|")} [--minutes N] [--seed N]`,
  );
  process.exit(2);
}

console.error(`Fuzzing ${name} with seed ${seed} for ${minutes} minutes of CPU time`);
const target = await TARGETS[name]!();
const { runs, cpuSeconds, outcomes, finding } = await fuzz(target, {
  seed,
  cpuSeconds: minutes * 60,
});
for (const [outcome, count] of [...outcomes].sort((a, b) => b[1] - a[1]).slice(0, 30))
  console.log(`${String(count).padStart(9)}  ${outcome}`);
console.log(
  `${runs} inputs in ${(cpuSeconds / 60).toFixed(1)} minutes, of which ${outcomes.get(ACCEPTED) ?? 0} were accepted`,
);
if (finding) {
  const file = join(BUILD_FOLDER, `fuzz-${name}-${seed}.json`);
  mkdirSync(BUILD_FOLDER, { recursive: true });
  writeFileSync(file, finding.input);
  console.error(`Input ${finding.run} was mishandled, and is in ${file}:`, finding.error);
  process.exitCode = 1;
}
