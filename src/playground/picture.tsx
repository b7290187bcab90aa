import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { SourceNode } from "../neural/generation/provenance.js";
import type { DrawRequest } from "../server/schemas.js";
import { draw } from "./client.js";
import { useAnswer } from "./hooks.js";
import { Retry } from "./retry.js";

interface Props {
  description: string;
  request: DrawRequest | undefined;
  /** The node to set off. */
  lit?: SourceNode | undefined;
}

export function Picture({ description, request, lit }: Props): VNode {
  const { value: source, failure, isPending, retry } = useAnswer(request, draw);
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    frame.current?.replaceChildren(...(source ? [toElement(source)] : []));
  }, [source]);
  useLayoutEffect(() => {
    // While it is pending, the picture is another meaning's.
    const nodes = lit && !isPending ? findNodes(frame.current!, lit) : [];
    for (const node of nodes) node.classList.add("lit");
    if (nodes[0]) reveal(nodes[0], frame.current!);
    return () => {
      for (const node of nodes) node.classList.remove("lit");
    };
  }, [source, lit, isPending]);
  return (
    <div class="picture" aria-busy={isPending}>
      <div ref={frame} role="img" aria-label={description} tabindex={0} hidden={Boolean(failure)} />
      {failure && (
        <p class="note">
          {failure.error} {failure.canRetry && <Retry onClick={retry} />}
        </p>
      )}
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

/** Only the Levi graph has a node for each word of a name, and one for a relation. */
function findNodes(frame: Element, { concept, role, word, box }: SourceNode): Element[] {
  const own = role === undefined ? `.concept_${concept!}` : `.constant_${concept!}_${role}`;
  const finestFirst =
    box === undefined
      ? [...(word === undefined ? [] : [`${own}.word_${word}`]), own]
      : [`.relation_${box}`, `.box_${box}`];
  const found = finestFirst.map((selector) => [...frame.querySelectorAll(selector)]);
  return found.find(({ length }) => length > 0) ?? [];
}
