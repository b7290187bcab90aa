import type { Command } from "commander";
import { listCorpora } from "../api/official-corpora.js";
import { alignColumns } from "./columns.js";
import { addDataCheck } from "./data-check.js";
import { addDataGet } from "./data-get.js";
import { examples } from "./examples.js";
import { print } from "./output.js";

export function addData(program: Command): void {
  const data = program
    .command("data")
    .description("fetch the official corpora, and check any corpus")
    .addHelpText(
      "after",
      examples("data list", "data get pmb-5.1.0 --lang nl", "data check examples/train.tsv"),
    );
  data
    .command("list")
    .description("show the corpora that can be fetched")
    .option("--json", "write an object for each")
    .addHelpText("after", examples("data list"))
    .action(list);
  addDataGet(data);
  addDataCheck(data);
}

async function list({ json }: { json?: boolean }): Promise<void> {
  const corpora = await listCorpora();
  if (json) return print(corpora.map((corpus) => JSON.stringify(corpus)).join("\n"));
  const rows = corpora.map(({ name, languages, title, downloaded, licence }) => [
    name,
    languages.join(" "),
    title,
    downloaded ? "yes" : "no",
    licence,
  ]);
  const table = alignColumns([["Name", "Languages", "Corpus", "Fetched", "Licence"], ...rows], 5);
  return print(table.replace(/ +$/gm, ""));
}
