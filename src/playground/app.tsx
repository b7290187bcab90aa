import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { ModelInfo } from "../server/schemas.js";
import { listModels } from "./client.js";
import { draftInAddress, engineOf, putInAddress, type Draft } from "./draft.js";
import { Editor } from "./editor.js";
import { ExampleMenu, usableExamples } from "./example-menu.js";
import { FormView } from "./form-view.js";
import { GraphView } from "./graph-view.js";
import { useAnswer, useSettled } from "./hooks.js";
import { byName } from "./names.js";
import { Status } from "./status.js";
import { modelsFor, useSentences } from "./sentences.js";

const TYPING_PAUSE_MILLISECONDS = 120;

export function App(): VNode {
  const { value: models, failure } = useAnswer("models", (_, signal) => listModels(signal));
  return models ? (
    <Workbench models={models.toSorted(byName)} />
  ) : (
    <Status failure={failure} text="Loading…" />
  );
}

function Workbench({ models }: { models: ModelInfo[] }): VNode {
  const [draft, setDraft] = useState<Draft>(
    () => draftInAddress() ?? usableExamples(models)[0]?.[1][0] ?? { input: "" },
  );
  const settled = useSettled(draft, TYPING_PAUSE_MILLISECONDS);
  const engine = engineOf(settled);
  const answer = useSentences(settled, models);
  useEffect(() => {
    putInAddress(settled);
  }, [settled]);
  useEffect(() => {
    window.onhashchange = () => {
      setDraft((current) => draftInAddress() ?? current);
    };
  }, []);

  const isCurrent = settled === draft && !answer.isPending;
  const shown = answer.value?.engine === engine ? answer.value : undefined;
  const view = { sentences: shown, isStale: Boolean(answer.failure) };
  const kind =
    engine === "neural" ? "A graph in SBN, for the networks" : "A logical form, for Amalgam";
  return (
    <div class="workbench" aria-busy={!isCurrent}>
      <section class="panel source" aria-labelledby="source">
        <div class="bar">
          <h2 id="source">Meaning</h2>
          <ExampleMenu models={models} draft={draft} onPick={setDraft} />
        </div>
        <Editor
          text={draft.input}
          fault={isCurrent ? answer.failure : undefined}
          onInput={(input) => {
            setDraft({ input, model: draft.model });
          }}
        />
        <Status failure={answer.failure} text={settled.input.trim() && kind} />
      </section>
      {engine === "neural" ? (
        <GraphView {...view} />
      ) : (
        <FormView
          {...view}
          models={models.filter(({ engines }) => engines.includes("amalgam"))}
          model={modelsFor(draft, models)[0]?.id}
          onModel={(model) => {
            setDraft({ input: draft.input, model });
          }}
        />
      )}
    </div>
  );
}
