import type { Command } from "commander";
import { examples } from "./examples.js";
import { EXIT, print } from "./output.js";

export function addDoctor(program: Command): void {
  program
    .command("doctor")
    .description("show what is installed, what will be used, and how to mend the rest")
    .option("--json", "write the findings as one object")
    .addHelpText("after", examples("doctor --json"))
    .action(run);
}

async function run({ json }: { json?: boolean }): Promise<void> {
  const { diagnose } = await import("../api/diagnose.js");
  const findings = await diagnose();
  const ok = findings.every(({ status }) => status !== "fail");
  if (!ok) process.exitCode = EXIT.failure;
  if (json) return print(JSON.stringify({ ok, findings }));
  for (const { status, subject, found, remedy } of findings) {
    await print(`${status.padEnd(6)}${subject.padEnd(11)}${found}`);
    if (remedy) await print(`${" ".repeat(17)}→ ${remedy}`);
  }
}
