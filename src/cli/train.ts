import type { Command } from "commander";
import { train } from "../api/train.js";
import { TRAINING_DEFAULTS, trainingOptions } from "../neural/training/options.js";
import { CONFIG_FILE, withConfig } from "./config-file.js";
import { addFlags, readFlags } from "./flags.js";
import { EXIT, print, printNote } from "./output.js";
import { TrainingDisplay } from "./training-display.js";
import { describeTrees, formatTreeTable } from "./tree-table.js";

/** npx passes a Ctrl-C on, so the process gets each one twice. */
const ECHO_MILLISECONDS = 1000;

export function addTrain(program: Command): void {
  const command = program
    .command("train")
    .description(`train a model; with no corpus named, as ${CONFIG_FILE} says`)
    .option("--config <path>", "read options from this JSON file; flags override them")
    .option("--json", "write the result as one object")
    .action(run);
  addFlags(command, trainingOptions, { ...TRAINING_DEFAULTS, out: "runs/<lang>" });
}

async function run(
  { config, json }: { config?: string; json?: boolean },
  command: Command,
): Promise<void> {
  const options = await withConfig(readFlags(command, trainingOptions), config);
  const display = new TrainingDisplay();
  const signal = abortOnInterrupt(display);
  try {
    const result = await train({
      ...options,
      signal,
      onProgress: (event) => {
        display.show(event);
      },
    });
    display.bar.clear();
    if (json) await print(JSON.stringify(result));
    if (result.engine !== "amalgam") return;
    if (!json) await print(formatTreeTable(result));
    printNote(describeTrees(result));
  } catch (error) {
    if (error !== signal.reason) throw error;
    process.exitCode = EXIT.interrupted;
  } finally {
    display.bar.clear();
  }
}

function abortOnInterrupt(display: TrainingDisplay): AbortSignal {
  const controller = new AbortController();
  let first: number | undefined;
  const interrupt = (): void => {
    first ??= performance.now();
    if (performance.now() - first > ECHO_MILLISECONDS) process.exit(EXIT.interrupted);
    if (!controller.signal.aborted)
      display.bar.note("Stopping. Press Ctrl-C again to quit without saving.");
    controller.abort();
  };
  process.on("SIGINT", interrupt).on("SIGTERM", interrupt);
  return controller.signal;
}
