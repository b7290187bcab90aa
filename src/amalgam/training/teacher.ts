import {
  NO,
  YES,
  YES_OR_NO,
  type Decider,
  type Decision,
  type Situation,
} from "../decisions/decision.js";
import type { Options } from "../language.js";

export type Lesson = (
  decision: Decision,
  situation: Situation,
  options: Options,
  outcome: string,
) => void;

/** Decides as the treebank did, so that each stage sees the tree that it would be right to see. */
export class Teacher implements Decider {
  constructor(private readonly teach: Lesson) {}

  choose(decision: Decision, situation: Situation, options: Options): string {
    return this.observed(decision, situation, options) ?? options[0]!;
  }

  weigh(decision: Decision, situation: Situation): number {
    const outcome = this.observed(decision, situation, YES_OR_NO);
    return outcome === YES ? 0.999 : outcome === NO ? 0.001 : 0.5;
  }

  overhear(decision: Decision, situation: Situation, options: Options): void {
    this.observed(decision, situation, options);
  }

  /** What grammar does not offer is not learned from. */
  private observed(decision: Decision, situation: Situation, options: Options): string | undefined {
    const outcome = decision.observe(situation);
    if (outcome === undefined || !options.includes(outcome)) return undefined;
    this.teach(decision, situation, options, outcome);
    return outcome;
  }
}
