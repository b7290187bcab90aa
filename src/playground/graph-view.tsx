import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Choice } from "./choice.js";
import { nameOf } from "./names.js";
import { Picture } from "./picture.js";
import { SentenceCard, type Spot } from "./sentence-card.js";
import { SENTENCES_SHOWN, type Results } from "./sentences.js";
import type { Workspace } from "./workspace.js";

interface Props {
  results: Results;
  workspace: Workspace;
}

const PICTURES = [
  ["graph", "Graph"],
  ["levi", "Levi graph"],
  ["attention", "Attention"],
] as const;

/** The networks' sentences side by side, each word tied to its node in the picture. */
export function GraphView({ results: { all, retry }, workspace }: Props): VNode {
  const [picture, pictureName] =
    PICTURES.find(([name]) => name === workspace.view.picture) ?? PICTURES[0];
  const [spot, setSpot] = useState<Spot>();
  const { input } = workspace.settled;
  const sentences = all.flatMap((each) => each.sentence ?? []);
  // The picture is of the draft as soon as any network has taken it.
  const drawn = (sentences.find((each) => each.input === input) ?? sentences[0])?.input;
  const ofPicture = sentences.filter((each) => each.input === drawn);
  const sentence = ofPicture.find(({ model }) => model.id === spot?.model) ?? ofPicture[0];
  const isPointedAt = spot?.input === drawn && spot?.model === sentence?.model.id;
  const word = spot && isPointedAt ? sentence?.words?.[spot.word] : undefined;
  const title =
    picture === "attention" && sentence ? `Attention in ${nameOf(sentence.model)}` : "Picture";
  // The same search again. Given the text, a network would read a graph of several sentences whole.
  const ofSentence = picture === "attention" && {
    model: sentence?.model.id,
    nBest: SENTENCES_SHOWN,
  };
  return (
    <>
      <section class="results" aria-labelledby="results">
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
              result={each}
              lit={each.sentence?.input === drawn ? word : undefined}
              onPoint={setSpot}
              onRetry={retry}
            />
          ))}
        </div>
        {sentences.length > 0 && (
          <p class="note scores">
            A score is a sentence’s mean log-probability, less a cost for concepts that it may lack.
            Higher is better, within a language.
          </p>
        )}
      </section>
      <section
        class="panel drawing"
        aria-labelledby="drawing"
        data-stale={all.every(({ isStale }) => isStale)}
      >
        <div class="bar">
          <h2 id="drawing">{title}</h2>
          <Choice
            name="Picture"
            look="switch"
            options={PICTURES}
            value={picture}
            onChange={(chosen) => {
              workspace.look({ picture: chosen });
            }}
          />
        </div>
        <Picture
          description={`${pictureName} of the meaning`}
          request={sentence && { input: sentence.input, picture, ...ofSentence }}
          lit={word?.node}
        />
      </section>
    </>
  );
}
