import type { ModelInfo } from "../server/schemas.js";

const LANGUAGES = new Intl.DisplayNames("en", { type: "language" });

export function nameOf({ id, lang, shipped }: ModelInfo): string {
  const language = LANGUAGES.of(lang) ?? lang;
  return shipped ? language : `${language} (${id})`;
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function byName(a: ModelInfo, b: ModelInfo): number {
  return nameOf(a).localeCompare(nameOf(b));
}
