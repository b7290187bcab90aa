// Short ways to write logical forms.
const node =
  (pos) =>
  (lemma, more = {}) => ({ lemma, pos, ...more });
export const verb = node("verb");
export const noun = node("noun");
export const name = node("name");
export const adjective = node("adjective");
export const adverb = node("adverb");
export const number = node("number");
export const quantifier = node("quantifier");
export const pronoun = node("pronoun");
export const symbol = node("symbol");

const determined =
  (determiner, number) =>
  (lemma, more = {}) =>
    noun(lemma, { determiner, number, ...more });
export const the = determined("definite", undefined);
export const thePl = determined("definite", "plural");
export const a = determined("indefinite", undefined);
export const some = determined("indefinite", "plural");
export const bare = determined("none", undefined);
export const mass = determined("partitive", undefined);
export const that = determined("demonstrative", undefined);
export const which = determined("interrogative", undefined);

export const of = (possessor, lemma, more = {}) => noun(lemma, { possessor, ...more });
export const count = (amount, lemma, more = {}) =>
  noun(lemma, { quantifier: number(amount), ...more });
export const prep = (preposition, phrase) => ({ ...phrase, preposition });
export const joined = (lemma, ...conjuncts) => ({ lemma, pos: "coordination", conjuncts });
export const ref = (id, more = {}) => ({ ref: id, ...more });
export const be = (subject, predicate, more = {}) => verb("être", { subject, predicate, ...more });
export const toVerb = (lemma, more = {}) => verb(lemma, { mood: "infinitive", ...more });
export const passive = (lemma, object, more = {}) =>
  verb(lemma, { voice: "passive", object, ...more });

const person = (person, number, gender = undefined) => ({ pos: "pronoun", person, number, gender });
export const je = person(1, "singular");
export const tu = person(2, "singular");
export const il = person(3, "singular", "masculine");
export const elle = person(3, "singular", "feminine");
export const nous = person(1, "plural");
export const vous = person(2, "plural");
export const ils = person(3, "plural", "masculine");
export const elles = person(3, "plural", "feminine");
export const it = person(3, "singular", "neuter");
export const paul = name("Paul", { entity: "person" });
export const marie = name("Marie", { entity: "person", gender: "feminine" });
