import { useEffect, useState } from "preact/hooks";
import type { Failure } from "../server/schemas.js";
import { RequestError } from "./client.js";

const UNREACHABLE = { error: "the server does not answer; is m2t serve running?", code: "" };

export interface Answer<Value> {
  /** The last good one, which stays in view while the user is in the middle of a change. */
  value?: Value | undefined;
  failure?: Failure | undefined;
  isPending: boolean;
}

/** Asks again whenever the `question` changes, and gives up the request that it replaces. */
export function useAnswer<Question, Value>(
  question: Question | undefined,
  ask: (question: Question, signal: AbortSignal) => Promise<Value>,
): Answer<Value> {
  const key = JSON.stringify([question]);
  const [last, setLast] = useState<Omit<Answer<Value>, "isPending"> & { key?: string }>({});
  useEffect(() => {
    if (question === undefined) {
      setLast({ key });
      return;
    }
    const controller = new AbortController();
    const settle = (change: typeof last): void => {
      if (!controller.signal.aborted) setLast(({ value }) => ({ key, value, ...change }));
    };
    ask(question, controller.signal).then(
      (value) => {
        settle({ value });
      },
      (error: unknown) => {
        settle({ failure: error instanceof RequestError ? error.failure : UNREACHABLE });
      },
    );
    return () => {
      controller.abort();
    };
  }, [key]);
  return { ...last, isPending: last.key !== key };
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
