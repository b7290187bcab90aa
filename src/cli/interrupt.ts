import { EXIT } from "./output.js";
import type { ProgressBar } from "./progress-bar.js";

/** npx passes a Ctrl-C on, so the process gets each one twice. */
const ECHO_MILLISECONDS = 1000;

/** A signal that a first Ctrl-C or SIGTERM aborts, after `announce`. A second one quits. */
export function onInterrupt(announce: () => void): AbortSignal {
  const controller = new AbortController();
  let first: number | undefined;
  const interrupt = (): void => {
    first ??= performance.now();
    if (performance.now() - first > ECHO_MILLISECONDS) process.exit(EXIT.interrupted);
    if (!controller.signal.aborted) announce();
    controller.abort();
  };
  process.on("SIGINT", interrupt).on("SIGTERM", interrupt);
  return controller.signal;
}

/** Runs work that a first Ctrl-C asks to save and stop, which gives undefined. */
export async function untilInterrupted<Result>(
  bar: ProgressBar,
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result | undefined> {
  const signal = onInterrupt(() => {
    bar.note("Stopping. Press Ctrl-C again to quit without saving.");
  });
  try {
    return await work(signal);
  } catch (error) {
    if (error !== signal.reason) throw error;
    process.exitCode = EXIT.interrupted;
    return undefined;
  } finally {
    bar.clear();
  }
}
