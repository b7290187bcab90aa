import { access, constants, mkdir } from "node:fs/promises";
import { join } from "node:path";
import { check, lock } from "proper-lockfile";
import type { Reporter } from "./reporter.js";

/** Does `work` once no other setup is using the folder. A killed one's lock goes stale by itself. */
export async function exclusively<Result>(
  folder: string,
  reporter: Reporter,
  work: () => Promise<Result>,
): Promise<Result> {
  await mkdir(folder, { recursive: true });
  await access(folder, constants.W_OK);
  const options = { lockfilePath: join(folder, ".lock"), stale: 10_000 };
  if (await check(folder, options))
    reporter.say(`Waiting for another setup to finish with ${folder}`);
  const unlock = await lock(folder, {
    ...options,
    retries: { retries: 20_000, factor: 1, minTimeout: 500 },
    onCompromised: () => undefined,
  });
  try {
    return await work();
  } finally {
    await unlock().catch(() => undefined);
  }
}
