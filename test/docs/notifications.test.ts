import { expect, test } from "vitest";
import { fileWith } from "../support/files.js";
import { start } from "../support/processes.js";

const BLANK_NAME = [
  { type: "unpaid", reader: {} },
  { type: "invited", reader: {}, by: [" "] },
];

test.each([
  ["a blank name", JSON.stringify(BLANK_NAME), /at \[1\]\.by\[0\]\n$/],
  ["broken JSON", "[{", /^\S+events\.json: .*JSON.*\n$/],
])("the example application refuses %s before it words any event", async (_, json, message) => {
  const args = ["--import", "tsx", "examples/notifications/main.ts", fileWith(json, "events.json")];
  expect(await start(process.execPath, args).done).toEqual({
    status: 1,
    stdout: "",
    stderr: expect.stringMatching(message),
  });
});
