import type { VNode } from "preact";
import type { ModelInfo } from "../server/schemas.js";
import { engineOf, type Draft } from "./draft.js";
import { EXAMPLES, type Example } from "./examples.js";

interface Props {
  models: readonly ModelInfo[];
  draft: Draft;
  onPick: (example: Example) => void;
}

/** The groups that this server has a model for. */
export function usableExamples(models: readonly ModelInfo[]): [string, Example[]][] {
  return Object.entries(EXAMPLES).filter(([, [first]]) =>
    models.some(
      ({ engines, lang }) => engines.includes(engineOf(first!)) && (first!.model ?? lang) === lang,
    ),
  );
}

export function ExampleMenu({ models, draft, onPick }: Props): VNode {
  const groups = usableExamples(models);
  const all = groups.flatMap(([, examples]) => examples);
  return (
    <label class="menu">
      Example
      <select
        value={all.find(({ input }) => input === draft.input)?.title ?? ""}
        onChange={({ currentTarget: { value } }) => {
          onPick(all.find(({ title }) => title === value)!);
        }}
      >
        <option value="" disabled>
          Your own
        </option>
        {groups.map(([name, examples]) => (
          <optgroup label={name}>
            {examples.map(({ title }) => (
              <option value={title}>{title}</option>
            ))}
          </optgroup>
        ))}
      </select>
    </label>
  );
}
