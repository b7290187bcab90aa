import type { VNode } from "preact";
import { capitalized } from "./names.js";

export function Warnings({ warnings }: { warnings: readonly string[] }): VNode {
  return (
    <>
      {warnings.map((warning) => (
        <p class="warning">{capitalized(warning)}</p>
      ))}
    </>
  );
}
