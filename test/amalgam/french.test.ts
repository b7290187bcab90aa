import { describe, expect, test } from "vitest";
import { realize } from "../../src/index.js";
import { readCases } from "./cases.js";
import { CLAUSES } from "./french/clauses.js";
import { PHRASES } from "./french/phrases.js";
import { QUESTIONS_AND_RELATIVES } from "./french/questions.js";
import { VERBS } from "./french/verbs.js";

const basics = readCases(new URL("french/basics.jsonl", import.meta.url));

describe.each(
  Object.entries({ basics, ...VERBS, ...PHRASES, ...QUESTIONS_AND_RELATIVES, ...CLAUSES }),
)("%s", (_, cases) => {
  for (const [form, ...right] of cases) {
    test(right[0], async () => {
      expect(right).toContain((await realize(form, { lang: "fr" })).text);
    });
  }
});
