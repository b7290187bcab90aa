// Commands that ask for more than a limit allows.
import { writePenman } from "../../src/index.js";
import * as make from "./inputs.js";

export interface Refusal {
  name: string;
  /** The input's path is added. */
  command: string;
  /** A text, and how often the input repeats it. */
  content: () => [text: string, count: number];
}

const MEGABYTE = 1_000_000;
const NEURAL = "realize --lang nl";
const AMALGAM = "realize --lang fr";

const once =
  (text: () => string): Refusal["content"] =>
  () => [text(), 1];
const form = (build: typeof make.withDepth, size: number): Refusal["content"] =>
  once(() => JSON.stringify(build("fr", size)));
const huge =
  (piece: string): Refusal["content"] =>
  () => [piece.repeat(MEGABYTE / piece.length), 500];

export const REFUSALS: Refusal[] = [
  { name: "A line of 500 MB, for the network", command: NEURAL, content: huge("dog.n.01  ") },
  { name: "A line of 500 MB, for Amalgam", command: AMALGAM, content: huge("[") },
  {
    name: "A line of 500 MB, in training",
    command: "train --lang nl --train",
    content: huge("dog.n.01  "),
  },
  {
    name: "A line of 500 MB, as references",
    command: "evaluate --hyp examples/sample.txt --ref",
    content: huge("ja "),
  },
  { name: "500 MB of JSON that never closes", command: AMALGAM, content: huge('{"a":\n') },
  {
    name: "500 MB of CoNLL-U without a blank line",
    command: AMALGAM,
    content: huge("2\ta\ta\tX\t_\t_\t1\tdep\t_\t_\n"),
  },
  { name: "A config of 500 MB", command: "train --config", content: huge("[") },
  {
    name: "A graph of 100,000 tokens",
    command: NEURAL,
    content: once(() => make.oneSentence(100_000)),
  },
  ...["score", "evaluate"].map((command) => ({
    name: `That graph, for \`${command}\``,
    command: `${command} --lang nl`,
    content: once(() => `A dog.\t${make.oneSentence(100_000)}`),
  })),
  { name: "A form of 10,000 nodes", command: AMALGAM, content: form(make.withNodes, 10_000) },
  {
    name: "A head with 4,000 dependents",
    command: AMALGAM,
    content: form(make.withDependents, 4000),
  },
  {
    name: "A German clause of 4,000 constituents",
    command: "realize --lang de",
    content: once(() => JSON.stringify(make.withConstituents("de", 4000))),
  },
  { name: "JSON of 1,000 levels", command: AMALGAM, content: form(make.withDepth, 1000) },
  {
    name: "PENMAN of 200 levels",
    command: AMALGAM,
    content: once(() => writePenman(make.withDepth("fr", 200))),
  },
  {
    name: "A sentence of 20,000 words in CoNLL-U",
    command: AMALGAM,
    content: once(() => make.rows(20_000, "amod")),
  },
  {
    name: "A deep tree of 20,000 words",
    command: AMALGAM,
    content: once(() => make.rows(20_000, "AM")),
  },
  {
    name: "A beam of a million",
    command: `${NEURAL} --beam 1000000`,
    content: once(() => make.GRAPH),
  },
  {
    name: "A batch of a million",
    command: `${NEURAL} --batch-size 1000000`,
    content: once(() => make.GRAPH),
  },
];
