import { subtle } from "node:crypto";
import { mkdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import * as z from "zod";
import { codeOf, messageOf, ModelError } from "../errors.js";
import { writeFileAtomically } from "../io/atomic.js";
import { packageVersion } from "../package-root.js";

export const MANIFEST = "manifest.json";
/** The newest that can be read. A model is written as 1 unless its description has a `version`. */
export const FORMAT_VERSION = 3;

const versionSchema = z.object({ format: z.literal("m2t-model"), version: z.int().positive() });

const manifestSchema = versionSchema.extend({
  engine: z.string(),
  lang: z.string(),
  files: z.record(z.string(), z.object({ bytes: z.int(), sha256: z.string() })),
});

/** What every engine's manifest says; an engine adds keys of its own. */
export type Manifest = z.infer<typeof manifestSchema> & Record<string, unknown>;

/** Writes the files, and last the manifest that vouches for them. */
export async function writeModelDirectory(
  path: string,
  description: { engine: string; lang: string } & Record<string, unknown>,
  contents: Record<string, Uint8Array>,
): Promise<void> {
  await mkdir(path, { recursive: true });
  const files: Manifest["files"] = {};
  for (const [name, bytes] of Object.entries(contents)) {
    await writeFileAtomically(join(path, name), bytes);
    files[name] = { bytes: bytes.length, sha256: await sha256(bytes) };
  }
  const writtenBy = `m2t ${packageVersion()}`;
  const manifest = {
    format: "m2t-model",
    version: 1,
    writtenBy,
    ...description,
    files,
  };
  await writeFileAtomically(join(path, MANIFEST), `${JSON.stringify(manifest, null, 2)}\n`);
}

/** A model on disk. Whatever is wrong with one of its files is a {@link ModelError} with its path. */
export class ModelDirectory {
  private constructor(
    readonly path: string,
    readonly manifest: Manifest,
  ) {}

  static async open(path: string): Promise<ModelDirectory> {
    const file = join(path, MANIFEST);
    const manifest = await blaming(file, async () => {
      const bytes = await readFile(file).catch((cause: unknown) => {
        if (codeOf(cause) !== "ENOENT" && codeOf(cause) !== "ENOTDIR") throw cause;
        const reason = `no model here: expected the folder that \`m2t train --out\` wrote, with its ${MANIFEST}`;
        throw new ModelError("MODEL_NOT_FOUND", path, reason);
      });
      const json = parseJson(bytes);
      const { version } = versionSchema.parse(json);
      if (version > FORMAT_VERSION) {
        const reason = `the model has format version ${version}, and this m2t reads up to ${FORMAT_VERSION}; update m2t`;
        throw new ModelError("MODEL_TOO_NEW", file, reason);
      }
      return manifestSchema.loose().parse(json);
    });
    return new ModelDirectory(path, manifest);
  }

  /** The manifest's keys that an engine has added. */
  describe<Description>(schema: z.ZodType<Description>): Promise<Description> {
    return blaming(join(this.path, MANIFEST), () => schema.parse(this.manifest));
  }

  read<Content>(
    name: string,
    decode: (bytes: Buffer) => Content | Promise<Content>,
  ): Promise<Content> {
    const file = join(this.path, name);
    return blaming(file, async () => {
      const expected = this.manifest.files[name];
      if (!expected) throw new Error("the manifest does not list it");
      const bytes = await readFile(file);
      if (bytes.length !== expected.bytes) {
        throw new Error(`it has ${bytes.length} bytes instead of ${expected.bytes}`);
      }
      if ((await sha256(bytes)) !== expected.sha256) throw new Error("its checksum is wrong");
      return decode(bytes);
    });
  }
}

/** Whether a folder has a model, even one that is too new to be opened. */
export function holdsModel(path: string): Promise<boolean> {
  return ModelDirectory.open(path).then(
    () => true,
    (error: unknown) => codeOf(error) === "MODEL_TOO_NEW",
  );
}

export function parseJson(bytes: Uint8Array): unknown {
  return JSON.parse(new TextDecoder().decode(bytes));
}

async function blaming<Result>(
  file: string,
  work: () => Result | Promise<Result>,
): Promise<Result> {
  try {
    return await work();
  } catch (cause) {
    if (cause instanceof ModelError) throw cause;
    const [issue] = cause instanceof z.ZodError ? cause.issues : [];
    const reason = issue ? `${issue.path.join(".")}: ${issue.message}` : messageOf(cause);
    throw new ModelError("MODEL_DAMAGED", file, `the file is damaged: ${reason}`, { cause });
  }
}

async function sha256(bytes: Uint8Array): Promise<string> {
  return Buffer.from(await subtle.digest("SHA-256", bytes)).toString("hex");
}
