const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ".split("");
const WEEKDAYS = ["sunday", "monday", "tuesday", "wednesday", "thursday", "friday", "saturday"];
const OTHER_NAMES = {
  usa: "US",
  "the netherlands": "NL",
  "czech republic": "CZ",
  turkey: "TR",
  "ivory coast": "CI",
};

function namesByCode(lang: string, style: "long" | "short"): [string, string][] {
  if (Intl.DisplayNames.supportedLocalesOf(lang).length === 0) return [];
  const names = new Intl.DisplayNames(lang, { type: "region", style, fallback: "none" });
  return LETTERS.flatMap((first) => LETTERS.map((second) => first + second)).flatMap(
    (code): [string, string][] => {
      const name = names.of(code)?.replaceAll("’", "'");
      // "Myanmar (Burma)" and "Congo - Kinshasa" are labels for a menu.
      return name && /^[\p{L}' -]+$/u.test(name) && !name.includes(" - ") ? [[code, name]] : [];
    },
  );
}

/**
 * One language's names of countries, months and days, from Node's own locale data. Alignments give
 * only one word of _Stati Uniti_, and wordnets list _Londres_ for the United Kingdom.
 */
export class LocaleNames {
  #names: Map<string, string> | undefined;
  #own: Set<string> | undefined;
  readonly #calendar = new Map<string, string>();

  constructor(readonly lang: string) {}

  /** Graphs name countries in English, in any case. */
  country(english: string): string | undefined {
    if (!this.#names) {
      const own = new Map(namesByCode(this.lang, "long"));
      const codes = [
        ...[...namesByCode("en", "short"), ...namesByCode("en", "long")].map(
          ([code, name]) => [name.toLowerCase(), code] as const,
        ),
        ...Object.entries(OTHER_NAMES),
      ];
      this.#names = new Map(
        codes.flatMap(([name, code]) => (own.has(code) ? [[name, own.get(code)!]] : [])),
      );
    }
    return this.#names.get(english.toLowerCase());
  }

  /** Whether a word, in lower case, is a country's name in this language. */
  isCountry(word: string): boolean {
    this.#own ??= new Set(namesByCode(this.lang, "long").map(([, name]) => name.toLowerCase()));
    return this.#own.has(word);
  }

  /** The language's name for a month or a day of the week. */
  calendar(role: string, literal: string): string | undefined {
    const day = role === "DayOfWeek" ? WEEKDAYS.indexOf(literal.toLowerCase()) : -1;
    const month =
      role === "MonthOfYear" && /^(0?[1-9]|1[012])$/.test(literal) ? Number(literal) : 0;
    if (day < 0 && month === 0) return undefined;
    const key = `${day} ${month}`;
    if (!this.#calendar.has(key)) {
      // The first of January 2023 was a Sunday.
      const date = day < 0 ? new Date(2023, month - 1, 15) : new Date(2023, 0, 1 + day, 12);
      this.#calendar.set(
        key,
        date.toLocaleString(this.lang, day < 0 ? { month: "long" } : { weekday: "long" }),
      );
    }
    return this.#calendar.get(key);
  }
}
