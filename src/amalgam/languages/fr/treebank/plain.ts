const ELIDED: Record<string, string> = { l: "le", s: "se", ç: "ce" };

/** In lower case, without the hyphen of an enclitic, and with a last elided vowel put back. */
export function plain(form: string): string {
  const word = form
    .toLowerCase()
    .replaceAll("’", "'")
    .replace(/^-?t-(?=il|elle|on)|^-(?=\p{L})/u, "");
  return word
    .replace(/^l'on$/, "on")
    .replace(/^a(?=$| (?!\w+(ori|rio|ima)$))/, "à")
    .replace(/(\p{L}+)'$/u, (_, stem: string) => ELIDED[stem] ?? `${stem}e`);
}
