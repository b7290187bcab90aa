import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { ADDON_PATH, hashSources, readStamp } from "../../src/setup/built-addon.js";
import type { Project } from "./project.js";

export type Setup = (project: Project) => Promise<void>;

/** Only the checkout's sources, whole and unchanged, find its addon in the cache. */
export const fromTheCache: Setup = async (project) => {
  assert.match((await project.m2t(["setup"])).stderr, /Taking the addon from the cache/);
};

/** With an empty cache, so that the build tools and all that they read must be in the project. */
export const withADryBuild: Setup = async (project) => {
  const { stderr } = await project.m2t(["setup"], {
    M2T_CACHE: join(project.folder, "cache"),
    LIBTORCH: (await readStamp())!.libtorch.root,
    CXX: join(import.meta.dirname, "dry-compiler.sh"),
    BUILT_ADDON: ADDON_PATH,
  });
  assert.match(stderr, /Building the addon/);
  const stamp = await readFile(join(project.folder, "node_modules/m2t/build/stamp.json"), "utf8");
  assert.ok(
    stamp.includes(await hashSources()),
    "the package's C++ sources are not the checkout's",
  );
};
