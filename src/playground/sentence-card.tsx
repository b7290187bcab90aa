import type { ComponentChild, VNode } from "preact";
import type { TracedWord } from "../neural/generation/provenance.js";
import { nameOf } from "./names.js";
import type { Sentence } from "./sentences.js";
import { Warnings } from "./warnings.js";

/** A word among all the sentences. */
export interface Spot {
  model: string;
  word: number;
}

interface Props {
  sentence: Sentence;
  /** The word that is pointed at, in any language. */
  lit: TracedWord | undefined;
  onPoint: (spot: Spot) => void;
}

const STEPS: Record<string, number | undefined> = { ArrowLeft: -1, ArrowRight: 1 };

export function SentenceCard(props: Props): VNode {
  const { model, score, nBest, warnings, replacements = [] } = props.sentence;
  const isUntold = (warning: string): boolean =>
    !replacements.some(
      (each) => warning.includes(each.concept) && warning.includes(each.replacement),
    );
  return (
    <article class="panel card" aria-label={nameOf(model)}>
      <div>
        <h3>
          {nameOf(model)} <span class="score">{formatScore(score)}</span>
        </h3>
        <Words {...props} />
        {replacements.map(({ concept, replacement, relation }) => (
          <p class="warning">
            <code>{concept}</code> was replaced by its {relation} <code>{replacement}</code>
          </p>
        ))}
        <Warnings warnings={warnings.filter(isUntold)} />
      </div>
      {nBest.length > 1 && (
        <ol class="alternatives" aria-label="Alternatives">
          {nBest.slice(1).map((other) => (
            <li>
              <span lang={model.lang}>{other.text}</span>
              <span class="score">{formatScore(other.score)}</span>
            </li>
          ))}
        </ol>
      )}
    </article>
  );
}

/** A sentence is one stop for Tab, and the arrow keys move through its words. */
function Words({ sentence: { model, text, words = [] }, lit, onPoint }: Props): VNode {
  const stop = Math.max(0, words.indexOf(lit!));
  const pieces: ComponentChild[] = [];
  let end = 0;
  for (const [at, word] of words.entries()) {
    const point = (): void => {
      onPoint({ model: model.id, word: at });
    };
    const isLit = JSON.stringify(word.node) === JSON.stringify(lit?.node);
    pieces.push(
      text.slice(end, word.start),
      <span
        role="button"
        class={`word ${word.source}${isLit ? " lit" : ""}`}
        tabindex={at === stop ? 0 : -1}
        onFocus={point}
        onPointerEnter={point}
        onClick={point}
      >
        {word.text}
      </span>,
    );
    end = word.start + word.text.length;
  }
  return (
    <p class="sentence" lang={model.lang} onKeyDown={moveFocus}>
      {pieces}
      {text.slice(end)}
    </p>
  );
}

function moveFocus(event: KeyboardEvent): void {
  const step = STEPS[event.key];
  if (!step || event.altKey || event.metaKey) return;
  const words = [...(event.currentTarget as Element).querySelectorAll<HTMLElement>(".word")];
  words[words.indexOf(event.target as HTMLElement) + step]?.focus();
  event.preventDefault();
}

function formatScore(score: number): string {
  return score
    .toFixed(2)
    .replace(/^-(?=0\.00)/, "")
    .replace("-", "−");
}
