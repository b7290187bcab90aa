import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Choice } from "./choice.js";
import { nameOf } from "./names.js";
import { Picture } from "./picture.js";
import { SentenceCard, type Spot } from "./sentence-card.js";
import { SENTENCES_SHOWN, type ViewProps } from "./sentences.js";

const PICTURES = [
  ["graph", "Graph"],
  ["levi", "Levi graph"],
  ["attention", "Attention"],
] as const;

/** The networks' sentences side by side, each word tied to its node in the picture. */
export function GraphView({ sentences, isStale }: ViewProps): VNode {
  const [picture, setPicture] = useState<(typeof PICTURES)[number][0]>("graph");
  const [spot, setSpot] = useState<Spot & { input: string }>();
  const { input, all = [] } = sentences ?? {};
  const sentence = all.find(({ model }) => model.id === spot?.model) ?? all[0];
  const word = spot && spot.input === input ? sentence?.words?.[spot.word] : undefined;
  const title =
    picture === "attention" && sentence ? `Attention in ${nameOf(sentence.model)}` : "Picture";
  // The same search again. Given the text, a network would read a graph of several sentences whole.
  const ofSentence = picture === "attention" && {
    model: sentence?.model.id,
    nBest: SENTENCES_SHOWN,
  };
  return (
    <>
      <section class="results" aria-labelledby="results" data-stale={isStale}>
        <div class="bar">
          <h2 id="results">Sentences</h2>
          <p class="origin" aria-live="polite">
            {word ? (
              <>
                <q lang={sentence?.model.lang}>{word.text}</q>{" "}
                {word.source === "copied" ? "was copied from" : "was generated, attending to"}{" "}
                <code>{word.node.label}</code>
                <span> · probability {Math.exp(word.logProbability).toFixed(2)}</span>
              </>
            ) : (
              "Point at a word to see which node it came from. Underlined words were copied."
            )}
          </p>
        </div>
        <div class="cards">
          {all.map((each) => (
            <SentenceCard
              key={each.model.id}
              sentence={each}
              lit={word}
              onPoint={(pointed) => {
                setSpot({ ...pointed, input: input! });
              }}
            />
          ))}
        </div>
      </section>
      <section class="panel drawing" aria-labelledby="drawing" data-stale={isStale}>
        <div class="bar">
          <h2 id="drawing">{title}</h2>
          <Choice
            name="Picture"
            look="switch"
            options={PICTURES}
            value={picture}
            onChange={setPicture}
          />
        </div>
        <Picture
          description={`${PICTURES.find(([name]) => name === picture)![1]} of the meaning`}
          request={input === undefined ? undefined : { input, picture, ...ofSentence }}
          lit={word?.node}
        />
      </section>
    </>
  );
}
