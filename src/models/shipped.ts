import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { PACKAGE_ROOT } from "../package-root.js";

const NEURAL_MODELS = join(PACKAGE_ROOT, "models", "neural");

/** The folder of each language's shipped neural model. */
export async function shippedModels(): Promise<Map<string, string>> {
  const entries = await readdir(NEURAL_MODELS, { withFileTypes: true });
  const folders = entries.filter((entry) => entry.isDirectory());
  return new Map(folders.map(({ name }) => [name, join(NEURAL_MODELS, name)]));
}
