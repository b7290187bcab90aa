import type { VNode } from "preact";
import type { Result } from "./sentences.js";

/** Says why a sentence is not the draft's. */
export function Staleness({ isPending, isStale, sentence }: Result): VNode | null {
  if (!isPending && !(isStale && sentence)) return null;
  return <span class="staleness">{isPending ? "Updating…" : "Out of date"}</span>;
}
