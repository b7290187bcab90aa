import type { VNode } from "preact";
import type { ModelInfo } from "../server/schemas.js";
import { Choice } from "./choice.js";
import { nameOf } from "./names.js";
import { Picture } from "./picture.js";
import type { ViewProps } from "./sentences.js";
import { Stages } from "./stages.js";
import { Warnings } from "./warnings.js";

interface Props extends ViewProps {
  models: readonly ModelInfo[];
  model: string | undefined;
  onModel: (id: string) => void;
}

/** Amalgam's sentence, and how it came about. */
export function FormView({ sentences, isStale, models, model, onModel }: Props): VNode {
  const { input, all: [sentence] = [] } = sentences ?? {};
  return (
    <>
      <section class="panel results" aria-labelledby="results" data-stale={isStale}>
        <div class="bar">
          <h2 id="results">Sentence</h2>
          <Choice
            name="Language"
            look="switch"
            options={models.map((each) => [each.id, nameOf(each)])}
            value={model}
            onChange={onModel}
          />
        </div>
        <div class="outcome" aria-live="polite">
          <p class="sentence" lang={sentence?.model.lang}>
            {sentence?.text}
          </p>
          <Warnings warnings={sentence?.warnings ?? []} />
        </div>
        {sentence && <Stages input={input!} sentence={sentence} />}
      </section>
      <section class="panel drawing" aria-labelledby="drawing" data-stale={isStale}>
        <div class="bar">
          <h2 id="drawing">Picture</h2>
        </div>
        <Picture
          description="The logical form"
          request={input === undefined ? undefined : { input, picture: "form" }}
        />
      </section>
    </>
  );
}
