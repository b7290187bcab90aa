import type { LogicalForm } from "m2t";
import type { AppEvent } from "./events.js";
import type { Words } from "./words.js";

/** Who did what. Agreement, case, order and elision are left to m2t. */
export function meaningOf(event: AppEvent, words: Words): LogicalForm {
  const { isFamiliar, gender } = event.reader;
  const you: LogicalForm = { pos: "pronoun", person: 2, polite: !isFamiliar, gender };
  switch (event.type) {
    case "shipped": {
      const orders = event.count > 1 ? counted(words.order, event.count) : noun(words.order);
      return done(words.ship, { voice: "passive", object: { ...orders, possessor: you } });
    }
    case "sent":
      return done(words.send, {
        subject: people(event.by, words),
        object: counted(words[event.item], event.count),
        indirectObject: you,
      });
    case "invited":
      return done(words.invite, { subject: people(event.by, words), object: you });
    case "deleted":
      return done(words.delete, {
        voice: "passive",
        object: {
          ...noun(words[event.item]),
          determiner: "definite",
          possessor: person(event.owner),
        },
      });
    case "unpaid":
      return done(words.receive, {
        negated: true,
        subject: { pos: "pronoun", person: 1, number: "plural" },
        object: { ...noun(words.payment), possessor: you },
      });
  }
}

function done(lemma: string, roles: Partial<LogicalForm>): LogicalForm {
  return { lemma, pos: "verb", perfect: true, ...roles };
}

function noun(lemma: string): LogicalForm {
  return { lemma, pos: "noun" };
}

function counted(lemma: string, count: number): LogicalForm {
  return count === 1
    ? { ...noun(lemma), determiner: "indefinite" }
    : { ...noun(lemma), quantifier: { lemma: String(count), pos: "number" } };
}

function person(name: string): LogicalForm {
  return { lemma: name, pos: "name", entity: "person" };
}

function people(names: readonly string[], words: Words): LogicalForm {
  return names.length === 1
    ? person(names[0]!)
    : { lemma: words.and, pos: "coordination", conjuncts: names.map(person) };
}
