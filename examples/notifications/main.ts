import { readFile } from "node:fs/promises";
import { load } from "m2t";
import * as z from "zod";
import { eventSchema } from "./events.js";
import { meaningOf } from "./meanings.js";
import { WORDS } from "./words.js";

const file = process.argv[2] ?? new URL("events.json", import.meta.url);
const json = new TextDecoder("utf-8", { fatal: true }).decode(await readFile(file));
const { data: events, error } = z.array(eventSchema).safeParse(JSON.parse(json));
if (error) {
  console.error(z.prettifyError(error));
  process.exit(1);
}

for (const [lang, words] of Object.entries(WORDS)) {
  await using realizer = await load({ lang });
  for (const event of events) {
    // With strict, a word that the lexicon lacks is an error and not a guess.
    const { text } = await realizer.realize(meaningOf(event, words), { strict: true });
    console.log(text);
  }
}
