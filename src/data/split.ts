import type { ZipOptions } from "../io/zip.js";

/** One file of a corpus's official split. */
export interface Split {
  path: string;
  /** The option of `train` that takes it, or `test`. */
  use: "train" | "fineTune" | "dev" | "test";
}

/** Writes the splits of one language into a folder. */
export type Unpacker = (
  archive: string,
  lang: string,
  folder: string,
  options: ZipOptions,
) => Promise<Split[]>;
