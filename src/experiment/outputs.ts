import { join } from "node:path";
import { load } from "../api/load.js";
import type { LoadOptions } from "../api/options.js";
import type { FileOutcome } from "../api/realizer.js";
import { Pacer } from "../io/pacer.js";
import { measure, type SentenceStatistics } from "../metrics/statistics.js";
import { modelFolder, OUTPUTS, type ExperimentFolder } from "./folder.js";
import type { Plan } from "./plan.js";

export interface Output {
  outcomes: FileOutcome[];
  sentences: SentenceStatistics[];
}

/** The systems' sentences. Each corpus is realized once, and written to `outputs/`. */
export class Outputs {
  readonly #cache = new Map<string, Output>();
  /** Of the metrics, once something has been scored. */
  signatures: Record<string, string> = {};

  constructor(
    readonly plan: Plan,
    private readonly folder: ExperimentFolder,
    private readonly placement: LoadOptions,
    private readonly signal: AbortSignal | undefined,
  ) {}

  modelOf(system: string): string {
    return modelFolder(this.folder.path, this.plan.systems.get(system)!.model);
  }

  /** The corpora count as one. */
  async of(system: string, corpora: readonly string[]): Promise<Output> {
    const parts: Output[] = [];
    for (const corpus of corpora) {
      const file = `${system}.${corpus}.txt`;
      if (!this.#cache.has(file)) this.#cache.set(file, await this.#realize(system, corpus, file));
      parts.push(this.#cache.get(file)!);
    }
    return {
      outcomes: parts.flatMap(({ outcomes }) => outcomes),
      sentences: parts.flatMap(({ sentences }) => sentences),
    };
  }

  async #realize(system: string, corpus: string, file: string): Promise<Output> {
    const { plan, signal } = this;
    await using realizer = await load({ ...this.placement, model: this.modelOf(system) });
    const outcomes: FileOutcome[] = [];
    const options = { ...plan.systems.get(system)!.realize, signal };
    for await (const outcome of realizer.realizeFile(plan.corpora.get(corpus)!, options)) {
      if (outcome.reference !== undefined) outcomes.push(outcome);
    }
    const texts = outcomes.map(({ text }) => text);
    await this.folder.save(join(OUTPUTS, file), `${texts.join("\n")}\n`);
    const references = outcomes.map(({ reference }) => reference!);
    const { sentences, signatures } = await measure(texts, references, {
      lang: realizer.lang,
      pacer: new Pacer(signal),
    });
    this.signatures = signatures;
    return { outcomes, sentences };
  }
}
