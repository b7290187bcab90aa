import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { evaluate, extract } from "../../src/index.js";
import { collect, fileWith, inPackage } from "../support/files.js";

const TREEBANK = inPackage("examples/treebank.conllu");
const content = readFileSync(TREEBANK, "utf8");
const extractFrom = (text) => collect(extract(fileWith(text, "a.conllu"), { lang: "fr" }));
const sentences = await extractFrom(content);
const formOf = (start) => sentences.find(({ text }) => text.startsWith(start)).form;

describe("a logical form", () => {
  test("has content words and their roles, and nothing else", () => {
    expect(formOf("Le chat")).toEqual({
      lemma: "manger",
      pos: "verb",
      subject: { lemma: "chat", pos: "noun", determiner: "definite" },
      object: {
        lemma: "souris",
        pos: "noun",
        determiner: "indefinite",
        modifier: { lemma: "petit", pos: "adjective" },
      },
    });
  });

  test.each([
    [
      "Vous ne",
      {
        lemma: "écrire",
        negated: true,
        modal: { lemma: "pouvoir" },
        indirectObject: { lemma: "client", number: "plural" },
      },
    ],
    [
      "La loi",
      {
        voice: "passive",
        perfect: true,
        object: { lemma: "loi" },
        subject: { lemma: "sénat", proper: true },
      },
    ],
    [
      "Ces maisons",
      {
        lemma: "être",
        tense: "imperfect",
        predicate: { lemma: "beau", modifier: { lemma: "très" } },
      },
    ],
    [
      "Marie",
      {
        subject: { id: "n1", lemma: "Marie Martin" },
        complement: { mood: "infinitive", subject: { ref: "n1" } },
      },
    ],
    ["Il lit", { object: { id: "n1", relative: { perfect: true, object: { ref: "n1" } } } }],
    [
      "Paul",
      {
        lemma: "et",
        conjuncts: [
          { subject: { id: "n1" } },
          { subject: { ref: "n1" }, object: { possessor: { pos: "pronoun" } } },
        ],
      },
    ],
    ["Quels", { question: true, object: { determiner: "interrogative" } }],
    ["Nous", { modifier: { lemma: "pleuvoir", conjunction: "parce que" } }],
    [
      "Il y a",
      { lemma: "être", existential: true, subject: { quantifier: { lemma: "beaucoup" } } },
    ],
    ['"Je', { quoted: true, tense: "future", attribution: { lemma: "dire" } }],
    [
      "Effets",
      { pos: "noun", possessor: { lemma: "traitement" }, apposition: { parenthetical: true } },
    ],
  ])("of %s…", (start, expected) => {
    expect(formOf(start)).toMatchObject(expected);
  });

  test("holds no function word that the model is to choose", () => {
    const written = JSON.stringify(sentences.map(({ form }) => form));
    expect(written).not.toMatch(/"(ne|pas|avoir|le|un|y|il|que|à|de|par)"/);
  });

  test("does not tell in which order the words stood", async () => {
    const words = {
      chat: "chat NOUN 0 root",
      noir: "noir ADJ H amod",
      vieux: "vieux ADJ H amod",
      gros: "gros ADJ H amod",
    };
    const formIn = async (...order) => {
      const rows = order.map((word, at) => {
        const [lemma, upos, head, relation] = words[word].split(" ");
        return [
          at + 1,
          word,
          lemma,
          upos,
          "_",
          "_",
          head === "H" ? order.indexOf("chat") + 1 : 0,
          relation,
          "_",
          "_",
        ].join("\t");
      });
      return JSON.stringify((await extractFrom(rows.join("\n")))[0].form);
    };
    expect(await formIn("gros", "vieux", "chat", "noir")).toBe(
      await formIn("noir", "chat", "vieux", "gros"),
    );
  });
});

describe("a treebank", () => {
  test("is realized and scored directly", async () => {
    const {
      exactMatch,
      sentences: count,
      errors,
    } = await evaluate({ lang: "fr", corpus: TREEBANK });
    expect([count, errors]).toEqual([12, []]);
    expect(exactMatch).toBeGreaterThan(90);
  });

  test("gives the references for sentences from elsewhere", async () => {
    const hyp = sentences.map(({ text }, at) => (at < 3 ? "" : text));
    expect((await evaluate({ hyp, corpus: TREEBANK })).exactMatch).toBe(75);
  });

  test.each([
    [
      "CRLF, a byte-order mark and decomposed accents",
      `\uFEFF${content.replaceAll("\n", "\r\n").normalize("NFD")}`,
    ],
    ["lines that end in a carriage return", content.replaceAll("\n", "\r")],
    ["CRLF across two chunks", `#${"-".repeat(65_534)}\n${content}`.replaceAll("\n", "\r\n")],
    ["no comments", content.replace(/^#.*\n/gm, "")],
    ["no blank lines", content.replaceAll("\n\n", "\n")],
  ])("reads the same with %s", async (_, saved) => {
    const pairs = (records) => records.map(({ form, text }) => [form, text]);
    expect(pairs(await extractFrom(saved))).toEqual(pairs(sentences));
  });

  test.each([
    ["\t2\tdet\t_\t_", "\t2\tdet\t_", /a.conllu:3: expected 10 columns/],
    ["\t2\tdet", "\t99\tdet", /a.conllu:3: the head "99"/],
    ["\t3\tnsubj", "\t1\tnsubj", /do not form a tree/],
  ])("loses only the sentence that is bad: %#", async (good, bad, message) => {
    const [first, ...others] = await extractFrom(content.replace(good, bad));
    expect(first.error.message).toMatch(message);
    expect(others.map(({ form }) => form)).toEqual(sentences.slice(1).map(({ form }) => form));
  });
});
