import { useEffect, useRef, useState } from "preact/hooks";
import { addressOf, readAddress, type View } from "./address.js";
import type { Draft } from "./draft.js";
import { replaceAsIfTyped } from "./editor.js";
import { useSettled } from "./hooks.js";

const TYPING_PAUSE_MILLISECONDS = 120;

export interface Workspace {
  draft: Draft;
  /** The draft, once the user has paused. */
  settled: Draft;
  view: View;
  type: (input: string, isUndone: boolean) => void;
  chooseModel: (model: string) => void;
  /** Both Undo and Back restore the draft that it replaces. */
  open: (example: Draft) => void;
  look: (change: View) => void;
}

/** What the user has typed and chosen, kept in step with the address. */
export function useWorkspace(first: Draft): Workspace {
  const [draft, setDraft] = useState(() => readAddress().draft ?? first);
  const [view, setView] = useState(() => readAddress().view);
  const settled = useSettled(draft, TYPING_PAUSE_MILLISECONDS);
  // Undo and Redo bring back only a text, whose language is kept here.
  const { current: byInput } = useRef(new Map<string, Draft>());
  useEffect(() => {
    if (settled === draft) history.replaceState(null, "", addressOf(draft, view));
  }, [draft, settled, view]);
  useEffect(() => {
    window.onhashchange = () => {
      const address = readAddress();
      setDraft((current) => address.draft ?? current);
      setView(address.view);
    };
  }, []);
  return {
    draft,
    settled,
    view,
    type: (input, isUndone) => {
      setDraft((isUndone ? byInput.get(input) : undefined) ?? { input, model: draft.model });
    },
    chooseModel: (model) => {
      setDraft({ input: draft.input, model });
    },
    open: (example) => {
      byInput.set(draft.input, draft).set(example.input, example);
      history.replaceState(null, "", addressOf(draft, view));
      history.pushState(null, "", addressOf(example, view));
      replaceAsIfTyped(example.input);
      setDraft(example);
    },
    look: (change) => {
      setView({ ...view, ...change });
    },
  };
}
