import * as z from "zod";

export interface StoredTensor {
  name: string;
  shape: Int32Array;
  values: Float32Array | Int8Array;
}

const LENGTH_BYTES = 8;
const ARRAYS = { F32: Float32Array, I8: Int8Array };

const entrySchema = z.object({
  dtype: z.enum(["F32", "I8"]),
  shape: z.array(z.int32().positive()),
  data_offsets: z.tuple([z.int().nonnegative(), z.int().nonnegative()]),
});

export function encodeSafetensors(tensors: readonly StoredTensor[]): Buffer {
  // Wider elements first, so that every tensor is aligned.
  const ordered = tensors.toSorted(
    (a, b) => b.values.BYTES_PER_ELEMENT - a.values.BYTES_PER_ELEMENT,
  );
  const header: Record<string, z.infer<typeof entrySchema>> = {};
  let offset = 0;
  for (const { name, shape, values } of ordered) {
    const dtype = values instanceof Int8Array ? "I8" : "F32";
    header[name] = {
      dtype,
      shape: [...shape],
      data_offsets: [offset, (offset += values.byteLength)],
    };
  }
  const json = Buffer.from(JSON.stringify(header));
  const start = Buffer.alloc(LENGTH_BYTES + Math.ceil(json.length / 8) * 8, " ");
  start.writeBigUInt64LE(BigInt(start.length - LENGTH_BYTES));
  json.copy(start, LENGTH_BYTES);
  const data = ordered.map(
    ({ values }) => new Uint8Array(values.buffer, values.byteOffset, values.byteLength),
  );
  return Buffer.concat([start, ...data]);
}

/** Throws a plain error that says what is wrong; the caller knows the file. */
export function decodeSafetensors(bytes: Buffer): StoredTensor[] {
  const dataStart =
    bytes.length < LENGTH_BYTES ? Infinity : LENGTH_BYTES + Number(bytes.readBigUInt64LE());
  if (dataStart > bytes.length) throw new Error("its header is cut short");
  const header = z
    .record(z.string(), z.unknown())
    .parse(JSON.parse(bytes.toString("utf8", LENGTH_BYTES, dataStart)));
  const data = bytes.subarray(dataStart);

  return Object.entries(header)
    .filter(([name]) => name !== "__metadata__")
    .map(([name, entry]) => {
      const {
        dtype,
        shape,
        data_offsets: [begin, end],
      } = entrySchema.parse(entry);
      const size = shape.reduce((product, length) => product * length, 1);
      if (end > data.length || end - begin !== size * ARRAYS[dtype].BYTES_PER_ELEMENT) {
        throw new Error(`the data of ${name} does not match its shape`);
      }
      const values = new ARRAYS[dtype](size);
      new Uint8Array(values.buffer).set(data.subarray(begin, end));
      return { name, shape: Int32Array.from(shape), values };
    });
}
