/**
 * An entry of the Open Multilingual Wordnet, without what is left of Wiktionary's links and notes.
 * Empty if it is no word, such as the `GAP!` that MultiWordNet has where Italian lacks one.
 */
export function withoutMarkup(entry: string): string {
  const word = entry
    .replace(/\|\w+=.*/, "")
    .replace(/^.*\|(\s*\w+:)?/, "")
    .replace(/\[\[|\]\]| ?\([^)]*\)/g, "")
    .trim();
  return /GAP!|[()#]|&\w+;|\.\.\./.test(word) ? "" : word;
}
