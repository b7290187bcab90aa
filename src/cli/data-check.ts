import type { Command } from "commander";
import { checkCorpora, checkSchema } from "../api/check-corpora.js";
import type { CorpusCheck, Repeat } from "../data/check.js";
import { alignColumns } from "./columns.js";
import { examples } from "./examples.js";
import { addFlags, readFlags } from "./flags.js";
import { EXIT, formatCount, print } from "./output.js";

interface Flags {
  json?: boolean;
  all?: boolean;
}

const FINDINGS_SHOWN = 10;

export function addDataCheck(data: Command): void {
  const command = data
    .command("check")
    .description("count records; exit with 1 if one is bad, or two files share a sentence")
    .argument("<files...>", "corpora of any kind, or PMB folders; - for standard input")
    .option("--all", `list every finding, not only the first ${FINDINGS_SHOWN} of each kind`)
    .option("--json", "write the counts and every finding as one object")
    .addHelpText("after", examples("data check examples/train.tsv --test examples/dev.tsv"))
    .action(run);
  addFlags(command, checkSchema);
}

async function run(files: string[], { json, all }: Flags, command: Command): Promise<void> {
  const check = await checkCorpora({ ...readFlags(command, checkSchema), files });
  if (!check.ok) process.exitCode = EXIT.failure;
  if (json) return print(JSON.stringify(check));
  const findings = listFindings(check, all ? Infinity : FINDINGS_SHOWN);
  await print([...formatTables(check), findings].filter(Boolean).join("\n\n"));
}

function formatTables({ files, overlaps }: CorpusCheck): string[] {
  const counts = files.map(
    ({ file, kind = "-", records, sentences, words, errors, duplicates }) => [
      file,
      kind,
      ...[records, sentences, words, errors.length, duplicates.length].map(formatCount),
    ],
  );
  const shared = overlaps.map(({ file, other, sameText, sameMeaning }) => [
    file,
    other,
    ...[sameText.length, sameMeaning.length].map(formatCount),
  ]);
  const tables = [
    [["File", "Kind", "Records", "Sentences", "Words", "Bad", "Duplicates"], ...counts],
    [["Records of", "Also in", "Same text", "Same meaning"], ...shared],
  ];
  return tables.filter((rows) => rows.length > 1).map((rows) => alignColumns(rows, 2));
}

function listFindings({ files, overlaps }: CorpusCheck, most: number): string {
  const describe = (repeats: Repeat[], relation: string): string[] =>
    repeats.map(({ file, line, sameAs }) => {
      return `${file}:${line}: ${relation} ${sameAs.file}:${sameAs.line}`;
    });
  return [
    ...files.map(({ errors }) => errors),
    ...overlaps.map(({ sameText }) => describe(sameText, "the same text as")),
    ...overlaps.map(({ sameMeaning }) => describe(sameMeaning, "the same meaning as")),
    ...files.map(({ duplicates }) => describe(duplicates, "a duplicate of")),
  ]
    .flatMap((lines) =>
      lines.length > most
        ? [...lines.slice(0, most), `… and ${formatCount(lines.length - most)} more (see --all)`]
        : lines,
    )
    .join("\n");
}
