import type { Draft } from "./draft.js";

/** What the user has chosen to look at. */
export interface View {
  stage?: string | undefined;
  picture?: string | undefined;
}

/** The address holds both, so that the page can be shared and returned to. */
export function readAddress(): { draft: Draft | undefined; view: View } {
  const fields = new URLSearchParams(location.hash.slice(1));
  const { input, model, stage, picture } = Object.fromEntries(fields);
  return { draft: input === undefined ? undefined : { input, model }, view: { stage, picture } };
}

export function addressOf({ input, model }: Draft, view: View): string {
  const fields = Object.entries({ model, ...view, input }).filter(
    (field): field is [string, string] => field[1] !== undefined,
  );
  return `#${new URLSearchParams(fields).toString()}`;
}
