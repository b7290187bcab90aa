import type { Sample } from "./dataset.js";
import { seededRandom, shuffle } from "../../common/random.js";

export interface ScheduleSettings {
  epochs: number;
  steps?: number | undefined;
  fineTuneEpochs: number;
  network: "m2t" | "paper";
  encoder: string;
  optimizer: "adamw" | "sgd";
  batchSize: number;
  learningRate: number;
  seed: number;
  evalEvery?: number | undefined;
}

export const PHASES = ["train", "fine-tune"] as const;
export type PhaseName = (typeof PHASES)[number];

const WARM_UP_SHARE = 0.04;
const FINE_TUNE_RATE = 0.1;
/** Over 30,000 steps, the paper's: times 0.8 at step 10,000 and at each thousandth after it. */
const STAIRS = { count: 30, firstLower: 10, factor: 0.8 };
/** In fine-tuning, each clean pair comes with this many others, so that they are not forgotten. */
const REPLAYED = 1;
/** Batches are cut from pools sorted by size: alike enough for the LSTMs, yet still varied. */
const BATCHES_IN_A_POOL = 4;
/** OpenNMT-py's, which Wang and Bos kept for their sequence encoder alone. */
const BATCHES_IN_A_SEQUENCE_POOL = 100;
const CHECKPOINT_STEPS = { least: 40, most: 1000 };

/** A run of epochs. Every batch and learning rate follows from the step's number alone. */
export class Phase {
  readonly stepsInEpoch: number;
  readonly steps: number;
  readonly #always: readonly Sample[];
  readonly #replayed: readonly Sample[];
  readonly #settings: ScheduleSettings;
  #current: { epoch: number; batches: Sample[][] } | undefined;

  constructor(
    readonly name: PhaseName,
    samples: readonly Sample[],
    settings: ScheduleSettings,
  ) {
    this.#settings = settings;
    this.#always = name === "train" ? samples : samples.filter(({ clean }) => clean);
    this.#replayed = name === "train" ? [] : samples.filter(({ clean }) => !clean);
    const size =
      this.#always.length + Math.min(this.#replayed.length, REPLAYED * this.#always.length);
    this.stepsInEpoch = Math.ceil(size / settings.batchSize);
    this.steps =
      name === "train"
        ? (settings.steps ?? this.stepsInEpoch * settings.epochs)
        : this.stepsInEpoch * settings.fineTuneEpochs;
  }

  /** `step` is counted from 0 within the phase. */
  batch(step: number): Sample[] {
    const epoch = Math.floor(step / this.stepsInEpoch);
    if (this.#current?.epoch !== epoch) this.#current = { epoch, batches: this.#cut(epoch) };
    return this.#current.batches[step % this.stepsInEpoch]!;
  }

  /** By default at the ends of epochs, unless those are very short or very long. */
  hasCheckpointAfter(steps: number): boolean {
    const { least, most } = CHECKPOINT_STEPS;
    const wholeEpochs = Math.ceil(least / this.stepsInEpoch) * this.stepsInEpoch;
    return (
      steps === this.steps ||
      steps % (this.#settings.evalEvery ?? Math.min(wholeEpochs, most)) === 0
    );
  }

  /** AdamW's rises briefly, then falls in a straight line to nothing. SGD's falls in stairs. */
  learningRate(step: number): number {
    const peak = this.#settings.learningRate * (this.name === "train" ? 1 : FINE_TUNE_RATE);
    if (this.#settings.optimizer === "sgd") {
      const stair = Math.floor((STAIRS.count * (step + 1)) / this.steps);
      return peak * STAIRS.factor ** Math.max(0, stair - STAIRS.firstLower + 1);
    }
    const warmUp = Math.ceil(WARM_UP_SHARE * this.steps);
    return peak * Math.min((step + 1) / warmUp, (this.steps - step) / (this.steps - warmUp + 1));
  }

  #cut(epoch: number): Sample[][] {
    const { batchSize, seed, network, encoder } = this.#settings;
    const poolSize =
      batchSize *
      (network === "paper" && encoder === "lstm" ? BATCHES_IN_A_SEQUENCE_POOL : BATCHES_IN_A_POOL);
    const random = seededRandom(seed, this.name === "train" ? 1 : 2, epoch);
    const replayed = shuffle([...this.#replayed], random).slice(0, REPLAYED * this.#always.length);
    const samples = shuffle([...this.#always, ...replayed], random);
    const batches: Sample[][] = [];
    for (let start = 0; start < samples.length; start += poolSize) {
      const pool = samples.slice(start, start + poolSize).sort((a, b) => a.size - b.size);
      while (pool.length > 0) batches.push(pool.splice(0, batchSize));
    }
    return shuffle(batches, random);
  }
}
