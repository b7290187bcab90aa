import { describe, expect, test } from "vitest";
import { load, realize, writePenman } from "../../src/index.js";
import { collect, fileWith, inPackage } from "../support/files.js";
import { anyForm } from "./any-form.js";
import { CLAUSES } from "./french/clauses.js";
import {
  a,
  adjective,
  be,
  il,
  je,
  joined,
  name,
  noun,
  ref,
  the,
  thePl,
  verb,
} from "./french/forms.js";
import { PHRASES } from "./french/phrases.js";
import { QUESTIONS_AND_RELATIVES } from "./french/questions.js";
import { holdsForAnyForm } from "./properties.js";

const french = await load({ lang: "fr" });
const SLEEPS = verb("dormir", { subject: the("chat") });
const RUNS = verb("courir", { subject: je });
const WRITTEN = Object.values({ ...QUESTIONS_AND_RELATIVES, ...CLAUSES, ...PHRASES }).flatMap(
  (cases) => cases.map(([form]) => form),
);
const textOf = async (form, options = {}) => (await french.realize(form, options)).text;

describe("any form", () => {
  holdsForAnyForm(french, anyForm, WRITTEN);

  test("may have coordinations that refer to one another", async () => {
    const inner = { ...joined("et", the("chien"), ref("a"), ref("b")), id: "b" };
    const subject = { ...joined("et", the("chat"), inner), id: "a" };
    expect(await textOf(verb("dormir", { subject }))).toMatch(/^Le chat.* dorment\.$/);
  });

  test("may refer to itself", async () => {
    const liar = verb("croire", { id: "c", subject: je, object: ref("c") });
    expect(await textOf(liar)).toBe("Je le crois.");
  });
});

describe("unknown words", () => {
  test.each([
    [verb("blorguir", { subject: { pos: "pronoun", number: "plural" } }), "Ils blorguissent."],
    [be(the("blorgation"), adjective("blorgif")), "La blorgation est blorgive."],
    [
      verb("voir", { subject: je, object: thePl("blorgeau", { gender: "masculine" }) }),
      "Je vois les blorgeaux.",
    ],
  ])("are guessed, with a warning: %#", async (form, text) => {
    const result = await french.realize(form);
    expect(result.text).toBe(text);
    expect(result.warnings[0]).toMatch(/"blorg.*guessed/);
  });

  const entries = [
    { lemma: "hashtag", pos: "noun", gender: "feminine", plural: "hashtagz", aspirated: true },
    { lemma: "rerevenir", pos: "verb", like: "venir", auxiliary: "être" },
    { lemma: "top", pos: "adjective", feminine: "toppe", prenominal: true },
  ];
  const forms = [
    verb("rerevenir", { perfect: true, subject: the("hashtag") }),
    verb("rerevenir", { subject: thePl("hashtag", { modifier: adjective("top") }) }),
  ];

  test.each([
    ["entries", entries],
    [
      "JSON Lines",
      fileWith(entries.map((entry) => JSON.stringify(entry)).join("\r\n"), "words.jsonl"),
    ],
    ["JSON", fileWith(`\uFEFF${JSON.stringify(entries, null, 2)}`.normalize("NFD"), "words.json")],
  ])("can be added as %s", async (_, lexicon) => {
    expect(
      await Promise.all(forms.map((form) => realize(form, { lang: "fr", lexicon }))),
    ).toMatchObject([
      { text: "La hashtag est rerevenue.", warnings: [] },
      { text: "Les toppes hashtagz rereviennent.", warnings: [] },
    ]);
  });

  test.each([
    [
      '{"lemma":"a","pos":"noun"}\n{"lemma":"b","pos":"noun","gendre":"feminine"}',
      /words.jsonl:2: .*did you mean gender/,
    ],
    [
      '{"lemma":"zzer","pos":"verb","like":"qqer"}',
      /"zzer" is to inflect like "qqer", which is not in the lexicon/,
    ],
  ])("a bad entry is named: %s", async (content, message) => {
    await expect(load({ lang: "fr", lexicon: fileWith(content, "words.jsonl") })).rejects.toThrow(
      message,
    );
  });
});

describe("options", () => {
  test("fine typography has French marks and no-break spaces", async () => {
    const form = verb("aimer", {
      question: true,
      subject: il,
      object: the("idée", { apposition: name("X", { quoted: true }) }),
    });
    expect(await textOf(form, { typography: "fine" })).toBe(
      "Aime-t-il l’idée «\u00a0X\u00a0»\u202f?",
    );
  });

  test("explain gives eight stages, and the tests behind each decision", async () => {
    const form = verb("voir", {
      subject: je,
      object: a("idée", { modifier: adjective("ancien") }),
    });
    const { text, explanation } = await french.realize(form, { explain: true });
    expect(text).toBe(await textOf(form));
    expect(explanation).toHaveLength(8);
    const [side] = explanation.find(({ stage }) => stage === "ordering").decisions;
    expect(side).toMatchObject({ decision: "headOrder", about: ["ancien"] });
    expect(side.probability).toBeGreaterThan(0.5);
    expect(side.tests.length).toBeGreaterThan(0);
    expect(explanation.at(-1).tree.children.map(({ relation }) => relation)).toEqual([
      "subject",
      "head",
      "object",
    ]);
  });

  test("those of the other engine are refused by name", async () => {
    await expect(french.realize(SLEEPS, { beam: 5 })).rejects.toThrow("beam (--beam) has no use");
    await expect(load({ model: inPackage("models/amalgam/fr"), device: "cuda" })).rejects.toThrow(
      "cuda has no use",
    );
  });

  test("a signal stops a long call", async () => {
    const call = french.realizeAll(Array(200_000).fill(SLEEPS), {
      signal: AbortSignal.timeout(20),
    });
    await expect(call).rejects.toMatchObject({ name: "TimeoutError" });
  });
});

describe("files", () => {
  const [sleeps, runs] = [SLEEPS, RUNS].map((form) => JSON.stringify(form));
  const read = (content) => collect(french.realizeFile(fileWith(content, "forms")));

  test.each([
    ["JSON Lines", `${sleeps}\n${runs}\n`],
    ["records", `{"id":7,"form":${sleeps},"text":"no"}\n{"form":${runs},"more":1}`],
    ["an array", JSON.stringify([SLEEPS, RUNS], null, 2)],
    ["an array on one line", JSON.stringify([SLEEPS, RUNS])],
    ["indented objects", [SLEEPS, RUNS].map((form) => JSON.stringify(form, null, 2)).join("\n\n")],
    ["PENMAN", `# ::id 1\n${writePenman(SLEEPS)}\n\n${writePenman(RUNS)}\n`],
  ])("%s, also with a byte-order mark and CRLF", async (_, content) => {
    for (const saved of [content, `\uFEFF${content.replaceAll("\n", "\r\n")}`]) {
      expect((await read(saved)).map(({ text }) => text)).toEqual(["Le chat dort.", "Je cours."]);
    }
  });

  test("a bad line costs no other, and a blank one stays blank", async () => {
    const outcomes = await read(`{"pos":\n${sleeps}\n\n{"pos":"verbe"}\n${runs}\n`);
    expect(outcomes.map(({ text, line, error }) => [text, line, error?.code])).toEqual([
      ["", 1, "FORM_SYNTAX"],
      ["Le chat dort.", 2, undefined],
      ["", 3, undefined],
      ["", 4, "FORM_INVALID"],
      ["Je cours.", 5, undefined],
    ]);
  });

  test.each([
    ["dog.n.01 bark.v.04 Agent -1\n", /looks like SBN/],
    [Buffer.from(`\uFEFF${sleeps}`, "utf16le"), /not UTF-8/],
  ])("a file of another kind is named: %#", async (content, message) => {
    await using trees = await load({ model: inPackage("models/amalgam/fr") });
    await expect(collect(trees.realizeFile(fileWith(content, "forms")))).rejects.toThrow(message);
  });
});

test("a hundred modifiers, and a list of a thousand, are all said", async () => {
  const names = (count) =>
    Array.from({ length: count }, (_, at) => noun(`n${at}x`, { preposition: "avec" }));
  const wide = await textOf(verb("venir", { subject: je, modifier: names(99) }));
  const long = await textOf(verb("venir", { subject: je, modifier: joined("et", ...names(1000)) }));
  expect([wide, long].map((text) => new Set(text.match(/n\d+x/g)).size)).toEqual([99, 1000]);
});
