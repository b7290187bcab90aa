// Writes the mean of a model and those that it was trained on from. Training on for a new skill costs some
// of the old polish, and the mean keeps most of both. Name a model twice to weigh it twice.
//
//   npx tsx scripts/blend-models.ts OUT WEIGHT_BITS LATEST EARLIER...
import { writeFolderAtomically } from "../src/io/atomic.js";
import { Pacer } from "../src/io/pacer.js";
import { ModelDirectory } from "../src/models/directory.js";
import { averageWeights, dequantize, quantize, type Tensor } from "../src/models/weights.js";
import { encodeModel, readModel, type StoredModel } from "../src/neural/stored-model.js";

const [out, bits, ...folders] = process.argv.slice(2);
if (!out || folders.length < 2)
  throw new Error("name a new folder, the bits, and two or more models");
const open = async (folder: string): Promise<StoredModel> =>
  readModel(await ModelDirectory.open(folder));
const latest = await open(folders[0]!);

/** An earlier model's embeddings are the first rows of the latest one's, which keeps the rest. */
async function inShapeOfLatest(folder: string): Promise<Tensor[]> {
  const { codebook, weights } = await open(folder);
  const begins = (all: readonly string[], some: readonly string[]): boolean =>
    some.every((each, at) => each === all[at]);
  if (
    !begins(latest.codebook.symbols, codebook.symbols) ||
    !begins(latest.codebook.vocabulary.pieces, codebook.vocabulary.pieces)
  )
    throw new Error(`${folders[0]} was not trained on from ${folder}`);
  return latest.weights.map((tensor) => {
    const own = dequantize(tensor);
    const values = own.values.slice();
    values.set(dequantize(weights.find(({ name }) => name === tensor.name)!).values);
    return { ...own, values };
  });
}

const pacer = new Pacer();
const mean = await averageWeights(
  folders.map((folder) => () => inShapeOfLatest(folder)),
  pacer,
);
const weights = await quantize(mean, pacer, Number(bits));
await writeFolderAtomically(out, await encodeModel({ ...latest, weights, isCompressed: true }, {}));
