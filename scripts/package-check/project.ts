import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";

/** Without what `npm run` adds, by which a project could reach the checkout's packages. */
const USERS_ENVIRONMENT = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(npm_(package|lifecycle|config_(local_)?prefix)|NODE_PATH$)/.test(name),
    ),
  ),
  PATH: process.env.PATH?.replace(/[^:]*node_modules[^:]*:/g, ""),
};

/** Gives a program's stdout, or throws with all its output. */
export async function run(cwd: string, program: string, ...args: string[]): Promise<string> {
  try {
    const running = promisify(execFile)(program, args, { cwd, env: USERS_ENVIRONMENT });
    running.child.stdin?.end();
    return (await running).stdout;
  } catch (cause) {
    const { message, stdout } = cause as Error & { stdout?: string };
    throw new Error(`${message}\n${stdout ?? ""}`, { cause });
  }
}

/** A user's project outside the checkout. */
export class Project {
  /** The installed command. npx would look for a missing one on the registry, which has a stranger's. */
  readonly command: string;

  private constructor(readonly folder: string) {
    this.command = join(folder, "node_modules/.bin/m2t");
  }

  static async install(folder: string, ...npmArguments: string[]): Promise<Project> {
    await mkdir(folder);
    await writeFile(join(folder, "package.json"), '{ "private": true, "type": "module" }');
    const quick = ["--prefer-offline", "--no-audit", "--no-fund"];
    await run(folder, "npm", "install", ...quick, ...npmArguments);
    return new Project(folder);
  }

  m2t(...args: string[]): Promise<string> {
    return run(this.folder, this.command, ...args);
  }

  async prints(expected: RegExp, ...args: string[]): Promise<void> {
    assert.match(await this.m2t(...args), expected);
  }
}
