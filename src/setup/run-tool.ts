import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";

const LINES_KEPT = 30;

export interface ToolOptions {
  cwd?: string;
  /** Added to the process's own. */
  env?: Record<string, string>;
  onLine?: (line: string) => void;
}

/** Runs a program without a shell. Gives the end of its output, or throws with it. */
export async function runTool(
  program: string,
  args: readonly string[],
  options: ToolOptions = {},
): Promise<string> {
  const env = { ...process.env, ...options.env };
  const child = spawn(program, args, { cwd: options.cwd, env, stdio: ["ignore", "pipe", "pipe"] });
  const lines: string[] = [];
  for (const input of [child.stdout, child.stderr]) {
    createInterface({ input }).on("line", (line) => {
      if (lines.push(line) > LINES_KEPT) lines.shift();
      options.onLine?.(line);
    });
  }
  const [status, signal] = (await once(child, "close")) as [number | null, string | null];
  const output = lines.join("\n").trim();
  if (status !== 0) throw new Error(output || `it ended with ${signal ?? `status ${status}`}`);
  return output;
}
