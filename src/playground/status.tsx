import type { VNode } from "preact";
import type { Failure } from "../server/schemas.js";

export function Status({ failure, text }: { failure: Failure | undefined; text: string }): VNode {
  return (
    <p id="status" role="status" class={failure ? "status fault" : "status"}>
      {failure?.error ?? text}
    </p>
  );
}
