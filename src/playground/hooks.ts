import { useEffect, useMemo, useState } from "preact/hooks";
import { RequestError, type Trouble } from "./client.js";

const UNREACHABLE: Trouble = {
  error: "the server does not answer; is m2t serve running?",
  code: "",
  canRetry: true,
};

export interface Answer<Value> {
  /** The last good one, which stays in view while the user is in the middle of a change. */
  value?: Value | undefined;
  failure?: Trouble | undefined;
  isPending: boolean;
  /** Asks again, if it has failed. */
  retry: () => void;
}

type Ask<Question, Value> = (question: Question, signal: AbortSignal) => Promise<Value>;

interface Received<Value> extends Pick<Answer<Value>, "value" | "failure"> {
  /** Of the round of questions that it answers. */
  signal?: AbortSignal | undefined;
}

/**
 * Asks all the named `questions` whenever one changes, and gives up the requests that they replace.
 * No answer waits for another.
 */
export function useAnswers<Question, Value>(
  questions: ReadonlyMap<string, Question>,
  ask: Ask<Question, Value>,
): Answer<Value>[] {
  const round = useMemo(() => new AbortController(), [JSON.stringify([...questions])]);
  const { signal } = round;
  const [received, setReceived] = useState(new Map<string, Received<Value>>());
  const note = (name: string, change: Received<Value>): void => {
    if (!signal.aborted)
      setReceived((all) => new Map(all).set(name, { ...all.get(name), ...change }));
  };
  const send = (name: string): void => {
    ask(questions.get(name)!, signal).then(
      (value) => {
        note(name, { signal, value, failure: undefined });
      },
      (error: unknown) => {
        note(name, {
          signal,
          failure: error instanceof RequestError ? error.failure : UNREACHABLE,
        });
      },
    );
  };
  useEffect(() => {
    setReceived((all) => new Map([...all].filter(([name]) => questions.has(name))));
    for (const name of questions.keys()) send(name);
    return () => {
      round.abort();
    };
  }, [round]);
  return Array.from(questions.keys(), (name) => {
    const { value, failure, signal: answered } = received.get(name) ?? {};
    const isPending = answered !== signal;
    const retry = (): void => {
      if (isPending || !failure) return;
      note(name, { signal: undefined });
      send(name);
    };
    return { value, failure, isPending, retry };
  });
}

export function useAnswer<Question, Value>(
  question: Question | undefined,
  ask: Ask<Question, Value>,
): Answer<Value> {
  const questions = new Map(question === undefined ? [] : [["", question]]);
  return useAnswers(questions, ask)[0] ?? { isPending: false, retry: () => undefined };
}

/** The value, once it has stopped changing. */
export function useSettled<Value>(value: Value, milliseconds: number): Value {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => {
      setSettled(value);
    }, milliseconds);
    return () => {
      clearTimeout(timer);
    };
  }, [value]);
  return settled;
}
