import type { VNode } from "preact";
import type { Failure } from "../server/schemas.js";
import { goToFault } from "./editor.js";

export function Status({ failure, text }: { failure: Failure | undefined; text: string }): VNode {
  const span = failure?.span;
  return (
    <div class={failure ? "status fault" : "status"}>
      <p id="status" role="status">
        {failure?.error ?? text}
      </p>
      {span && (
        <button
          type="button"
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
