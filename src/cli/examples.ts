/** The end of a command's help. */
export function examples(...commands: string[]): string {
  const lines = commands.map((command) => `\n  npx m2t ${command}`);
  return `\nExample${commands.length > 1 ? "s" : ""}:${lines.join("")}`;
}
