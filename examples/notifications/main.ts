import { readFile } from "node:fs/promises";
import { load } from "m2t";
import * as z from "zod";
import { eventSchema, type AppEvent } from "./events.js";
import { meaningOf } from "./meanings.js";
import { WORDS } from "./words.js";

async function readEvents(file: string | URL): Promise<AppEvent[]> {
  try {
    const json = new TextDecoder("utf-8", { fatal: true }).decode(await readFile(file));
    return z.array(eventSchema).parse(JSON.parse(json));
  } catch (error) {
    const reason = error instanceof z.ZodError ? z.prettifyError(error) : (error as Error).message;
    console.error(`${String(file)}: ${reason}`);
    process.exit(1);
  }
}

const events = await readEvents(process.argv[2] ?? new URL("events.json", import.meta.url));
for (const [lang, words] of Object.entries(WORDS)) {
  await using realizer = await load({ lang });
  for (const event of events) {
    // With strict, a word that the lexicon lacks is an error and not a guess.
    const { text } = await realizer.realize(meaningOf(event, words), { strict: true });
    console.log(text);
  }
}
