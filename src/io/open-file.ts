import { displayName, readSoundLines, type Line } from "./lines.js";

/** A whole file in memory, so that a pipe can be looked at before its reader is chosen. */
export class OpenFile {
  private constructor(
    readonly name: string,
    readonly lines: readonly Line[],
  ) {}

  static async from(source: string | OpenFile): Promise<OpenFile> {
    if (source instanceof OpenFile) return source;
    return new OpenFile(displayName(source), await readSoundLines(source));
  }
}

export function isFileSource(source: unknown): source is string | OpenFile {
  return typeof source === "string" || source instanceof OpenFile;
}
