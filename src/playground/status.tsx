import type { VNode } from "preact";
import type { Trouble } from "./client.js";
import { goToFault } from "./editor.js";
import { Retry } from "./retry.js";

interface Props {
  failure: Trouble | undefined;
  text: string;
  onRetry: () => void;
}

export function Status({ failure, text, onRetry }: Props): VNode {
  const span = failure?.span;
  return (
    <div class={failure ? "status fault" : "status"}>
      <p id="status" role="status">
        {failure?.error ?? text}
      </p>
      {failure?.canRetry && <Retry onClick={onRetry} />}
      {span && (
        <button
          type="button"
          class="link"
          onClick={() => {
            goToFault(span);
          }}
        >
          Go there
        </button>
      )}
    </div>
  );
}
