import assert from "node:assert/strict";
import { copyFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { PACKAGE_ROOT } from "../../src/package-root.js";
import { run, type Project } from "./project.js";

const EXAMPLES = "node_modules/m2t/examples";
const GRAPHS = `${EXAMPLES}/graphs.sbn`;
const DEV = `${EXAMPLES}/dev.tsv`;

/** What is done with each installation, in this order. */
export const USES: Record<string, (project: Project) => Promise<unknown>> = {
  "French, before setup": (project) =>
    project.prints(/^Vos commandes/, "realize", "--lang", "fr", `${EXAMPLES}/forms.jsonl`),
  "German, before setup": (project) =>
    project.prints(/^\p{Lu}.+/u, "realize", "--lang", "de", `${EXAMPLES}/forms-de.jsonl`),
  "metrics, before setup": (project) =>
    project.prints(/METEOR/, "evaluate", "--hyp", DEV, "--ref", DEV, "--lang", "en"),
  setup: (project) => project.m2t("setup"),
  doctor: (project) => project.prints(/ok +Model nl/, "doctor"),
  Dutch: (project) => project.prints(/^Tom .*\nZoë /, "realize", "--lang", "nl", GRAPHS),
  WordNet: (project) => project.prints(/Noun/i, "oov", "--lang", "nl", `${EXAMPLES}/unknown.sbn`),
  "a TypeScript program": compileAndRun,
};

/** Users' compiler settings, which must each be enough. */
const SETTINGS = {
  "without Node's types": { types: [] },
  "without the DOM's types": {
    lib: ["ES2022"],
    types: ["node"],
    typeRoots: [join(PACKAGE_ROOT, "node_modules/@types")],
  },
};

async function compileAndRun({ folder }: Project): Promise<void> {
  await copyFile(join(PACKAGE_ROOT, "test/package/consumer.ts"), join(folder, "consumer.ts"));
  for (const settings of Object.values(SETTINGS)) {
    const common = { strict: true, skipLibCheck: false, target: "ES2022", module: "NodeNext" };
    const config = { compilerOptions: { ...common, ...settings }, files: ["consumer.ts"] };
    await writeFile(join(folder, "tsconfig.json"), JSON.stringify(config));
    await run(folder, process.execPath, join(PACKAGE_ROOT, "node_modules/typescript/bin/tsc"));
  }
  const output = await run(folder, process.execPath, "consumer.js");
  assert.match(output, /^Anne dort\.\nTom .+\n100\nSBN_INDEX\n$/);
}
