// A user's program. scripts/check-package.ts compiles and runs it beside an installed m2t.
import {
  evaluate,
  getCorpora,
  InputError,
  load,
  parseSbn,
  realize,
  serve,
  train,
  type LogicalForm,
} from "m2t";

const TOM_SLEEPS = 'male.n.02 Name "Tom" sleep.v.01 Agent -1 Time +1 time.n.08 EQU now';
const form: LogicalForm = {
  lemma: "dormir",
  pos: "verb",
  subject: { lemma: "Anne", pos: "name" },
};

const french: string = (await realize(form, { lang: "fr" })).text;
console.log(french);
{
  await using dutch = await load({ lang: "nl" });
  const { signal } = new AbortController();
  const [first] = await dutch.realizeAll([TOM_SLEEPS], { beam: 5, signal });
  console.log(first?.text);
}
console.log((await evaluate({ hyp: [french], ref: [french] })).chrf.score.toFixed(0));
try {
  parseSbn("dog.n.01 bark.v.04 Agent -7");
} catch (error) {
  if (error instanceof InputError) console.log(error.code);
}

/** Never called. Were a type `any`, its line would compile, and the compiler would object to that. */
export async function mistakes(error: InputError): Promise<unknown[]> {
  // @ts-expect-error: a sentence is no number
  const text: number = (await realize(form, { lang: "fr" })).text;
  // @ts-expect-error: there is no such part of speech
  const wrong: LogicalForm = { lemma: "dormir", pos: "verbe" };
  // @ts-expect-error: an option is misspelled
  await realize(form, { language: "fr" });
  // @ts-expect-error: a beam is a number
  await (await load({ lang: "nl" })).realizeAll([TOM_SLEEPS], { beam: "5" });
  // @ts-expect-error: a signal is an AbortSignal
  await realize(form, { lang: "fr", signal: true });
  // @ts-expect-error: a corpus is a path
  await train({ lang: "nl", train: 7 });
  // @ts-expect-error: no event has this type
  await train({ lang: "nl", onProgress: (event) => event.type === "finished" });
  // @ts-expect-error: there is no such use
  (await getCorpora({ names: ["pmb-5.1.0"] })).files.filter(({ use }) => use === "tune");
  // @ts-expect-error: a port is a number
  await serve({ port: "80" });
  // @ts-expect-error: a score is no string
  const score: string = (await evaluate({ hyp: [], ref: [] })).bleu.score;
  // @ts-expect-error: there is no such code
  return [text, wrong, score, error.code === "SBN"];
}
