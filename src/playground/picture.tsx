import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { SourceNode } from "../neural/generation/provenance.js";
import type { DrawRequest } from "../server/schemas.js";
import { draw } from "./client.js";
import { useAnswer } from "./hooks.js";

interface Props {
  description: string;
  request: DrawRequest | undefined;
  /** The node to set off. */
  lit?: SourceNode | undefined;
}

export function Picture({ description, request, lit }: Props): VNode {
  const { value: source, failure, isPending } = useAnswer(request, draw);
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    frame.current?.replaceChildren(...(source ? [toElement(source)] : []));
  }, [source]);
  useLayoutEffect(() => {
    const node = lit && frame.current ? findNode(frame.current, lit) : undefined;
    node?.classList.add("lit");
    if (node) reveal(node, frame.current!);
    return () => node?.classList.remove("lit");
  }, [source, lit]);
  return (
    <div class="picture" aria-busy={isPending}>
      <div ref={frame} role="img" aria-label={description} tabindex={0} hidden={Boolean(failure)} />
      {failure && <p class="note">{failure.error}</p>}
    </div>
  );
}

function toElement(source: string): SVGSVGElement {
  const svg = new DOMParser().parseFromString(source, "image/svg+xml").querySelector("svg")!;
  // Graphviz's tooltips are its ids, and its white background would hide the panel.
  for (const part of svg.querySelectorAll("title, .graph > polygon")) part.remove();
  for (const part of svg.querySelectorAll("[id]")) part.removeAttribute("id");
  const { width, height } = svg.viewBox.baseVal;
  const element = document.importNode(svg, true);
  element.style.setProperty("--width", String(width));
  element.style.setProperty("--height", String(height));
  return element;
}

/** Unlike scrollIntoView, this leaves the page where it is, under the pointer. */
function reveal(node: Element, frame: Element): void {
  const [inner, outer] = [node.getBoundingClientRect(), frame.getBoundingClientRect()];
  const shift = (from: "left" | "top", to: "right" | "bottom"): number =>
    inner[from] < outer[from] || inner[to] > outer[to]
      ? (inner[from] + inner[to] - outer[from] - outer[to]) / 2
      : 0;
  frame.scrollBy(shift("left", "right"), shift("top", "bottom"));
}

/** A name or number has a node of its own, beside its concept's. */
function findNode(frame: Element, { label, concept, box }: SourceNode): Element | undefined {
  const own = concept === undefined ? `.box_${box!}` : `.concept_${concept}`;
  const constants = frame.querySelectorAll(`[class*="constant_${concept ?? ""}_"]`);
  // The Levi graph has a node for each word of a name.
  const constant = [...constants].find(({ textContent }) =>
    textContent.includes(label.split(" ")[0]!),
  );
  return constant ?? frame.querySelector(own) ?? undefined;
}
