import type { ModelInfo } from "../server/schemas.js";

const LANGUAGES = new Intl.DisplayNames("en", { type: "language" });

export function languageOf({ lang }: ModelInfo): string {
  return LANGUAGES.of(lang) ?? lang;
}

export function nameOf(model: ModelInfo): string {
  return model.shipped ? languageOf(model) : `${languageOf(model)} (${model.id})`;
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function byName(a: ModelInfo, b: ModelInfo): number {
  return nameOf(a).localeCompare(nameOf(b));
}
