import type { VNode } from "preact";

export function Retry({ onClick }: { onClick: () => void }): VNode {
  return (
    <button type="button" class="link" onClick={onClick}>
      Try again
    </button>
  );
}
