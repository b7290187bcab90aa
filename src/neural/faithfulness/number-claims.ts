import type { SaidNumber } from "./numbers.js";

/** Shares a sentence's numbers out among a graph's, so that one 3 is not both a day and a month. */
export class NumberClaims {
  #free: number[];
  readonly #expected = new Set<number>();

  constructor(private readonly said: readonly SaidNumber[]) {
    this.#free = said.flatMap(({ values }) => values);
  }

  /** Takes the first of the readings whose numbers are all still free, if there is one. */
  claim(readings: readonly number[][]): boolean {
    const rests = readings.map((reading) => without(this.#free, reading));
    for (const [at, reading] of readings.entries())
      if (rests[at]) for (const value of reading) this.allow(value);
    const rest = rests.find(Boolean);
    this.#free = rest ?? this.#free;
    return rest !== undefined;
  }

  allow(value: number): void {
    this.#expected.add(value);
  }

  /** Those that nothing in the graph accounts for. */
  get spare(): SaidNumber[] {
    return this.said.filter(
      ({ isIncidental, values }) =>
        !isIncidental && !values.some((value) => this.#expected.has(value)),
    );
  }
}

function without(pool: readonly number[], values: readonly number[]): number[] | undefined {
  const rest = [...pool];
  for (const value of values) {
    if (!rest.includes(value)) return undefined;
    rest.splice(rest.indexOf(value), 1);
  }
  return rest;
}
