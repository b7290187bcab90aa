import assert from "node:assert/strict";
import { execFile, type PromiseWithChild } from "node:child_process";
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";

export type Environment = Record<string, string>;
export type Running = PromiseWithChild<{ stdout: string; stderr: string }>;

/** Without what `npm run` adds, by which a project could reach the checkout's packages. */
const USERS_ENVIRONMENT = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(npm_(package|lifecycle|config_(local_)?prefix)|NODE_PATH$)/.test(name),
    ),
  ),
  PATH: process.env.PATH?.replace(/[^:]*node_modules[^:]*:/g, ""),
};
const TIMEOUT_MILLISECONDS = 600_000;

function start(cwd: string, program: string, args: string[], env?: Environment): Running {
  const options = { cwd, env: { ...USERS_ENVIRONMENT, ...env }, timeout: TIMEOUT_MILLISECONDS };
  const running = promisify(execFile)(program, args, options);
  running.child.stdin?.end();
  return running;
}

/** Gives a program's stdout. */
export async function run(cwd: string, program: string, ...args: string[]): Promise<string> {
  return (await start(cwd, program, args)).stdout;
}

/** A user's project outside the checkout. */
export class Project {
  private constructor(readonly folder: string) {}

  static async install(folder: string, ...npmArguments: string[]): Promise<Project> {
    await mkdir(folder);
    await writeFile(join(folder, "package.json"), '{ "private": true, "type": "module" }');
    const quick = ["--prefer-offline", "--no-audit", "--no-fund"];
    await run(folder, "npm", "install", ...quick, ...npmArguments);
    return new Project(folder);
  }

  /** Not through npx, which would look for a missing command on the registry, and find a stranger's. */
  m2t(args: string[], env?: Environment): Running {
    return start(this.folder, join(this.folder, "node_modules/.bin/m2t"), args, env);
  }

  async prints(expected: RegExp, ...args: string[]): Promise<void> {
    assert.match((await this.m2t(args)).stdout, expected);
  }
}
