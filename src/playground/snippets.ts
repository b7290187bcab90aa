import type { ModelInfo } from "../server/schemas.js";

const JSON_TYPE = "content-type: application/json";

/** For a POSIX shell. */
export function curlCommand(input: string, { id }: ModelInfo, url: string): string {
  const body = `{"model": ${JSON.stringify(id)}, "input": ${asObject(input) ?? JSON.stringify(input)}}`;
  return `curl -s ${forShell(url)} \\\n  -H ${forShell(JSON_TYPE)} \\\n  -d ${forShell(body)}`;
}

/** A shipped model needs no server. Where any other lies, only the server knows. */
export function program(input: string, { id, lang, shipped }: ModelInfo, url: string): string {
  const meaning = `const input = ${asObject(input) ?? asTemplate(input)};`;
  if (shipped)
    return `import { realize } from "m2t";

${meaning}

const { text } = await realize(input, { lang: ${JSON.stringify(lang)} });
console.log(text);`;
  return `${meaning}

const response = await fetch(${JSON.stringify(url)}, {
  method: "POST",
  headers: { "content-type": "application/json" },
  body: JSON.stringify({ model: ${JSON.stringify(id)}, input }),
});
const { text, error } = await response.json();
console.log(text ?? error);`;
}

/** A form in JSON as it was written, which reads better than a string of it. */
function asObject(input: string): string | undefined {
  try {
    JSON.parse(input);
  } catch {
    return undefined;
  }
  return /^\s*\{/.test(input) ? input.trim() : undefined;
}

function asTemplate(text: string): string {
  return `\`${text.replace(/[\\`]|\$(?=\{)/g, "\\$&")}\``;
}

function forShell(text: string): string {
  return `'${text.replaceAll("'", String.raw`'\''`)}'`;
}
