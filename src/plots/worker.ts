import { parentPort } from "node:worker_threads";
import type { Job } from "./svg.js";

async function render(job: Job): Promise<string> {
  if ("chart" in job) return (await import("./chart.js")).renderChart(job.chart);
  const { instance } = await import("@viz-js/viz");
  return (await instance()).renderString(job.dot, { format: "svg" });
}

// A failure ends the thread, and reaches the caller as its error.
parentPort!.on("message", (job: Job) => {
  void render(job).then((svg) => {
    parentPort!.postMessage(svg);
  });
});
