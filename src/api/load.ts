import { UsageError } from "../errors.js";
import { ModelDirectory } from "../models/directory.js";
import { shippedModels } from "../models/shipped.js";
import { NativeModel } from "../neural/addon.js";
import { Generator } from "../neural/generator.js";
import { DEFAULT_PLACEMENT } from "../neural/options.js";
import { networkConfig, readModel } from "../neural/stored-model.js";
import { nameOption, parseOptions } from "../options.js";
import { modelSchema, type LoadOptions } from "./options.js";
import { Realizer } from "./realizer.js";

/** Loads a language's shipped model, or the one that a training run wrote. Close it when done. */
export async function load(options: LoadOptions): Promise<Realizer> {
  const { lang, model, ...placement } = parseOptions(modelSchema, options);
  const directory = await ModelDirectory.open(model ?? (await shippedModel(lang)));
  const stored = await readModel(directory);
  if (lang !== undefined && lang !== stored.lang) {
    throw new UsageError(`${directory.path} is a model for ${stored.lang}, not for ${lang}`);
  }
  const request = { ...DEFAULT_PLACEMENT, ...placement };
  const native = await NativeModel.open(
    networkConfig(stored),
    request,
    stored.weights,
    directory.path,
  );
  return new Realizer(new Generator(native, stored.codebook, stored.lang));
}

async function shippedModel(lang: string | undefined): Promise<string> {
  if (lang === undefined)
    throw new UsageError(`${nameOption("lang")} or ${nameOption("model")} is needed`);
  const models = await shippedModels();
  const path = models.get(lang);
  if (path !== undefined) return path;
  const shipped = [...models.keys()].join(", ");
  throw new UsageError(
    `no model ships for ${lang}, only for ${shipped}; \`m2t train\` makes one for --model`,
  );
}
