import { ModelError, TrainingError } from "../../common/errors.js";
import { Pacer } from "../../io/pacer.js";
import type { NativeModel, Placement } from "../addon.js";
import type { Example } from "../batch.js";
import { DEFAULT_DECODING } from "../options.js";
import { architectureSchema } from "../stored-model.js";
import type { RunState } from "./checkpoint.js";
import type { TrainingData } from "./corpora.js";
import { toExample } from "./dataset.js";
import { devBleu } from "./dev-bleu.js";
import type { Position, StopReason, TrainingEvent } from "./events.js";
import { bestSteps, hasStalled } from "./history.js";
import type { TrainingSettings } from "./options.js";
import { seededRandom } from "../../common/random.js";
import { LossSampler } from "./progress.js";
import type { RunDirectory } from "./run-directory.js";
import { Phase } from "./schedule.js";
import { Speedometer } from "./speedometer.js";

/** A GPU idles while its loss is read. */
const STEPS_FOR_A_READING = { cpu: 1, cuda: 16 };
const MOST_OVERFLOWS_IN_A_ROW = 20;

export interface Run {
  settings: TrainingSettings;
  data: TrainingData;
  directory: RunDirectory;
  /** Changed as the run goes on. */
  state: RunState;
  /** Of the whole run, before and after any resume. */
  seconds: () => number;
  report: (event: TrainingEvent) => void;
  signal: AbortSignal | undefined;
}

/** Takes a run's steps and writes its checkpoints. */
export class Trainer {
  readonly #run: Run;
  readonly #model: NativeModel;
  readonly #speedometer = new Speedometer();
  readonly #losses = new LossSampler();
  /** The phase under way, and the one after it. */
  readonly #phases: Phase[];
  #upcoming: { step: number; phase: Phase; examples: Example[] } | undefined;

  readonly #stepsForAReading: number;
  /** The steps whose losses have not been read, and when the first of them began. */
  #unread: { position: Position; tokens: number }[] = [];
  #unreadSince = 0;
  /** How many of the last steps overflowed. Undefined until one does. */
  #overflows: number | undefined;

  constructor(run: Run, model: NativeModel, { device }: Placement) {
    this.#stepsForAReading = STEPS_FOR_A_READING[device];
    this.#run = run;
    this.#model = model;
    const { settings, data, state } = run;
    const fineTunes = (settings.fineTune ?? []).length > 0 && settings.fineTuneEpochs > 0;
    this.#phases = [
      ...(state.phase === "train" ? [new Phase("train", data.samples, settings)] : []),
      ...(fineTunes || state.phase === "fine-tune"
        ? [new Phase("fine-tune", data.samples, settings)]
        : []),
    ];
  }

  /** Trains until there is a reason to stop. The last step has a checkpoint by then. */
  async train(): Promise<StopReason> {
    const { state, directory } = this.#run;
    for (;;) {
      const reason = this.reasonToStop();
      if (reason !== undefined) {
        await this.#readLosses();
        if (state.step > 0 && !directory.hasCheckpoint(state.step)) await this.#checkpoint(false);
        return reason;
      }
      await this.#step();
      const isDue = this.#phases[0]!.hasCheckpointAfter(state.stepInPhase);
      if (isDue || this.#unread.length >= this.#stepsForAReading) await this.#readLosses();
      if (isDue) await this.#checkpoint(true);
    }
  }

  /** Undefined if there is a step to take, for which it may move on to the next phase. */
  reasonToStop(): StopReason | undefined {
    const reason = this.#reasonToEndPhase();
    const isPhaseOver = reason === "finished" || reason === "early-stopping";
    if (!isPhaseOver || this.#phases.length === 1) return reason;
    this.#phases.shift();
    Object.assign(this.#run.state, { phase: this.#phases[0]!.name, stepInPhase: 0 });
    return this.#reasonToEndPhase();
  }

  #reasonToEndPhase(): StopReason | undefined {
    const { state, settings, signal } = this.#run;
    if (signal?.aborted) return "aborted";
    if (state.stepInPhase >= this.#phases[0]!.steps) return "finished";
    if (hasStalled(state, settings.patience)) return "early-stopping";
    return state.step >= (settings.maxSteps ?? Infinity) ? "max-steps" : undefined;
  }

  async #step(): Promise<void> {
    const { state, settings } = this.#run;
    const phase = this.#phases[0]!;
    if (this.#unread.length === 0) this.#unreadSince = performance.now();
    const examples = await this.#examples(phase, state.stepInPhase);
    await Promise.all([
      this.#model.trainStep(examples, {
        ...settings,
        graphDropout: settings.graphDropout ?? settings.dropout,
        number: state.step + 1,
        learningRate: phase.learningRate(state.stepInPhase),
      }),
      // The next batch is encoded while the addon works on this one.
      this.#examples(phase, state.stepInPhase + 1),
    ]);
    state.step++;
    state.stepInPhase++;
    const tokens = examples.reduce((sum, { target }) => sum + target.length + 1, 0);
    this.#unread.push({ position: this.#position(), tokens });
  }

  async #readLosses(): Promise<void> {
    const results = await this.#model.stepResults();
    const seconds = (performance.now() - this.#unreadSince) / 1000 / results.length;
    const meter = this.#speedometer;
    for (const [at, { position, tokens }] of this.#unread.splice(0).entries()) {
      const { loss, gradientNorm } = results[at]!;
      if (!Number.isFinite(loss)) throw this.#divergence(position.step);
      if (Number.isFinite(gradientNorm)) this.#overflows &&= 0;
      else this.#noteOverflow(position.step);
      meter.add({ loss, tokens, seconds });
      this.#losses.add(position.step, loss);
      this.#run.report({
        type: "step",
        ...position,
        loss: meter.loss,
        tokensPerSecond: meter.tokensPerSecond,
        secondsLeft: meter.secondsFor(position.steps - position.step),
      });
    }
  }

  /** The addon has skipped the step. One long sentence can do that to weights that are sound. */
  #noteOverflow(step: number): void {
    if (this.#overflows === undefined) {
      const advice = "a lower --max-nodes or --learning-rate may train better";
      const message = `the gradient overflowed at step ${step}, and such steps are skipped; ${advice}`;
      this.#run.report({ type: "warning", message });
    }
    this.#overflows = (this.#overflows ?? 0) + 1;
    if (this.#overflows > MOST_OVERFLOWS_IN_A_ROW) throw this.#divergence(step, "gradient");
  }

  async #examples(phase: Phase, step: number): Promise<Example[]> {
    if (this.#upcoming?.phase === phase && this.#upcoming.step === step)
      return this.#upcoming.examples;
    const { data, settings } = this.#run;
    const random = seededRandom(settings.seed, phase.name === "train" ? 3 : 4, step);
    const examples = await new Pacer().map(phase.batch(step), (sample) =>
      toExample(sample, data.codebook, settings, random),
    );
    this.#upcoming = { step, phase, examples };
    return examples;
  }

  /** A checkpoint off the schedule stays out of the history, so that stopping changes nothing. */
  async #checkpoint(isScheduled: boolean): Promise<void> {
    const { state, settings, data, directory, seconds, report } = this.#run;
    const score = await this.#tryWeights(isScheduled);
    if (isScheduled) state.history.push({ step: state.step, phase: state.phase, devBleu: score });
    state.seconds = seconds();
    const model = {
      lang: settings.lang,
      architecture: architectureSchema.parse(settings),
      codebook: data.codebook,
      weights: await this.#model.weights(),
    };
    const optimizer = settings.optimizer === "sgd" ? [] : await this.#model.optimizerState();
    const event = {
      type: "checkpoint" as const,
      ...this.#position(),
      loss: this.#speedometer.loss,
      devBleu: score,
      seconds: state.seconds,
    };
    await directory.save({ model, optimizer, state }, bestSteps(state, settings.average), {
      ...event,
      losses: this.#losses.take(),
    });
    report(event);
  }

  /** A step with a finite loss can still ruin the weights, and those must not replace good ones. */
  async #tryWeights(isScored: boolean): Promise<number | undefined> {
    const { data } = this.#run;
    try {
      await this.#model.search(this.#upcoming!.examples, { ...DEFAULT_DECODING, beam: 1 });
      return isScored ? await devBleu(this.#model, data, this.#run.settings.lang) : undefined;
    } catch (error) {
      throw error instanceof ModelError ? this.#divergence(this.#run.state.step + 1) : error;
    }
  }

  #position(): Position {
    const { state, settings } = this.#run;
    const { step, phase, stepInPhase } = state;
    const planned = this.#phases.reduce((sum, { steps }) => sum + steps, step - stepInPhase);
    const epoch = Math.ceil(stepInPhase / this.#phases[0]!.stepsInEpoch);
    return { phase, epoch, step, steps: Math.min(planned, settings.maxSteps ?? Infinity) };
  }

  #divergence(step: number, what = "loss"): TrainingError {
    const { directory } = this.#run;
    const last = directory.lastStep();
    const advice =
      last === undefined
        ? "train again with a lower --learning-rate"
        : `the last good checkpoint is ${directory.checkpointPath(last)}; resume with a lower --learning-rate`;
    return new TrainingError(
      "LOSS_NOT_FINITE",
      `the ${what} is not finite at step ${step}; ${advice}`,
    );
  }
}
