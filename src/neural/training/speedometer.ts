const WINDOW = 50;

interface Reading {
  loss: number;
  tokens: number;
  seconds: number;
}

/** Loss and speed over the latest steps. */
export class Speedometer {
  readonly #readings: Reading[] = [];

  add(reading: Reading): void {
    if (this.#readings.push(reading) > WINDOW) this.#readings.shift();
  }

  get loss(): number {
    return this.#sum(({ loss, tokens }) => loss * tokens) / this.#sum(({ tokens }) => tokens);
  }

  get tokensPerSecond(): number {
    return this.#sum(({ tokens }) => tokens) / this.#sum(({ seconds }) => seconds);
  }

  secondsFor(steps: number): number {
    return (steps * this.#sum(({ seconds }) => seconds)) / this.#readings.length;
  }

  #sum(measure: (reading: Reading) => number): number {
    return this.#readings.reduce((sum, reading) => sum + measure(reading), 0);
  }
}
