// One job at its rising sizes, in a process of its own so that its peak memory is known.
import { writeFileSync } from "node:fs";
import { JOBS } from "./growth.js";

const LEAST_MILLISECONDS = 400;
const WARM_ROUNDS = 3;

const [name, file = ""] = process.argv.slice(2);
const job = JOBS.find((each) => each.name === name)!;
const work = await job.open();

/** The CPU time of one run, in milliseconds. A short one is repeated. */
async function time(count: number): Promise<number> {
  writeFileSync(file, job.content(count));
  const start = process.cpuUsage();
  for (let runs = 1; ; runs++) {
    await work(file, count);
    const { user, system } = process.cpuUsage(start);
    const spent = (user + system) / 1000;
    if (spent >= LEAST_MILLISECONDS) return spent / runs;
  }
}

// Some tables load at their first use.
await time(job.sizes[0]);
const costs = [];
for (const size of job.sizes) {
  // The first runs are for the compiler.
  let milliseconds = await time(size);
  for (let round = 0; round < WARM_ROUNDS && milliseconds < LEAST_MILLISECONDS; round++)
    milliseconds = await time(size);
  costs.push({ milliseconds, megabytes: process.resourceUsage().maxRSS / 1024 });
}
console.log(JSON.stringify(costs));
