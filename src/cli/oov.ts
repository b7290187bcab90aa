import type { Command } from "commander";
import { censusSchema, countUnknownConcepts } from "../api/oov.js";
import { censusTable } from "../neural/unknown-concepts/census-table.js";
import type { ConceptCensus } from "../neural/unknown-concepts/census.js";
import { alignColumns } from "./columns.js";
import { examples } from "./examples.js";
import { addFlags, readFlags } from "./flags.js";
import { EXIT, formatCount, print, printError } from "./output.js";

interface Flags {
  json?: boolean;
  list?: boolean;
}

export function addOov(program: Command): void {
  const command = program
    .command("oov")
    .description("count the concepts of a corpus that a model was not trained on")
    .argument("<corpus>", "graphs in SBN or a PMB folder; - for standard input")
    .option("--list", "after the table, show each unknown concept and its replacement")
    .option("--json", "write the table and the list as one object")
    .addHelpText("after", examples("oov --lang nl examples/unknown.sbn --list"))
    .action(run);
  addFlags(command, censusSchema);
}

async function run(corpus: string, { json, list }: Flags, command: Command): Promise<void> {
  const report = await countUnknownConcepts({ ...readFlags(command, censusSchema), corpus });
  report.errors.forEach(printError);
  if (report.errors.length > 0) process.exitCode = EXIT.failure;
  if (json) return print(JSON.stringify(report));
  await print(alignColumns(censusTable(report)));
  if (list && report.concepts.length > 0) await print(`\n${formatList(report)}`);
}

function formatList({ concepts }: ConceptCensus): string {
  const rows = concepts.map((each) => [
    each.concept,
    each.replacement ?? "-",
    each.relation ?? (each.inWordNet ? "no known relative" : "not in WordNet"),
    each.similarity?.toFixed(2) ?? "-",
    formatCount(each.occurrences),
  ]);
  return alignColumns([["Concept", "Replacement", "Relation", "Similarity", "Tokens"], ...rows], 3);
}
