export const MAX_LINE_LENGTH = 1_000_000;

/** Why a line cannot be trusted, if it cannot. */
export function lineFault(text: string): string | undefined {
  if (text.length > MAX_LINE_LENGTH) return `the line is longer than ${MAX_LINE_LENGTH} characters`;
  if (text.includes("\uFFFD") || text.includes("\0")) return "this is not UTF-8 text";
  return undefined;
}
