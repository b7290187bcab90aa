import { stat } from "node:fs/promises";
import { join, resolve } from "node:path";
import { MANIFEST } from "../models/directory.js";
import type { Realization } from "../neural/generator.js";
import { parseOptions } from "../options.js";
import { load } from "./load.js";
import { realizeCall, type RealizeOptions } from "./options.js";
import type { Realizer } from "./realizer.js";

const MODELS_KEPT = 4;

/** The least recently used first. */
const loaded = new Map<string, Promise<Realizer>>();

/** The sentence for one graph in SBN. The model is loaded at the first call, and kept. */
export async function realize(sbn: string, options: RealizeOptions): Promise<Realization> {
  const { lang, model, device, precision, threads, ...decoding } = parseOptions(
    realizeCall,
    options,
  );
  const choice = { lang, model, device, precision, threads };
  const key = JSON.stringify([choice, model && (await identify(model))]);
  const realizer = loaded.get(key) ?? load(choice);
  loaded.delete(key);
  loaded.set(key, realizer);
  realizer.catch(() => loaded.delete(key));

  const [oldestKey, oldest] = loaded.entries().next().value!;
  if (loaded.size > MODELS_KEPT) {
    loaded.delete(oldestKey);
    // Its callers are ahead of this in the queue, and closing waits for them.
    oldest.then((unused) => unused.close()).catch(() => undefined);
  }
  return realizer.then((ready) => ready.realize(sbn, decoding));
}

/** Changes when the model is trained again. */
async function identify(model: string): Promise<unknown> {
  const status = await stat(join(model, MANIFEST)).catch(() => undefined);
  return [resolve(model), status?.ino, status?.mtimeMs];
}
