import { resolve } from "node:path";
import envPaths from "env-paths";

/** Where LibTorch, built addons and corpora are kept. */
export function cacheFolder(): string {
  const chosen = process.env.M2T_CACHE;
  return chosen ? resolve(chosen) : envPaths("m2t", { suffix: "" }).cache;
}
