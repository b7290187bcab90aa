import { InputError } from "../common/errors.js";
import type { Amalgam, Realized } from "../realizer/amalgam.js";
import type { Chooser, Question, Ranking } from "./choices.js";
import { tokensOf } from "./likeness.js";
import type { Phrasebook } from "./phrasebooks/phrasebook.js";
import type { Box, Node } from "./reading/nodes.js";
import { isPredicate } from "./reading/scopes.js";
import { convert, type Converted } from "./wording/convert.js";
import type { Words } from "./words.js";

/** All that says a graph in one language. */
export interface Grammar {
  book: Phrasebook;
  words: Words;
  chooser: Chooser;
  amalgam: Amalgam;
}

export interface Decision {
  question: Question;
  ranking: Ranking;
  chosen: string;
}

/** One way to say a graph. */
export interface Draft extends Converted {
  decisions: Map<string, Decision>;
  /** The mean log-probability of what was chosen. */
  score: number;
  /** Empty, with the `error`, if there is no form or Amalgam refuses it. */
  text: string;
  warnings: string[];
  error?: InputError;
}

/** The ways to say one graph. */
export class Drafts {
  readonly #rankings = new Map<string, { question: Question; ranking: Ranking }[]>();

  constructor(
    private readonly grammar: Grammar,
    private readonly boxes: readonly Box[],
  ) {}

  /** The words of the graph's names. */
  get literals(): string[] {
    const edges = this.boxes.flatMap(({ nodes }) => nodes.flatMap((node) => node.edges));
    return edges.flatMap(({ value }) => (value ? tokensOf(value) : []));
  }

  get predicates(): Node[] {
    return this.boxes.flatMap(({ nodes }) => nodes.filter(isPredicate));
  }

  /** With the likeliest option wherever none is insisted on. */
  draft(insisted: ReadonlyMap<string, string> = new Map()): Draft {
    const { book, words, amalgam } = this.grammar;
    const decisions = new Map<string, Decision>();
    let total = 0;
    const converted = convert(
      this.boxes,
      { book, words, language: amalgam.grammar.language },
      (question) => {
        const ranking = this.#rank(question);
        const wanted = insisted.get(question.site);
        const { option, chance } =
          ranking.find((each) => each.option === wanted) ??
          ranking.find((each) => isSafe(question, each)) ??
          ranking[0]!;
        if (!decisions.has(question.site)) total += Math.log(chance);
        decisions.set(question.site, { question, ranking, chosen: option });
        return option;
      },
    );
    const draft = { ...converted, decisions, score: total / (decisions.size || 1) };
    try {
      if (!converted.form) throw new InputError("NO_DATA", "grammar can say nothing of this graph");
      const { text, warnings }: Realized = amalgam.realize(converted.form, {
        contractions: converted.contractions,
      });
      return { ...draft, text, warnings };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const reason = converted.form
        ? `the graph's logical form is refused: ${error.reason}`
        : error.reason;
      return { ...draft, text: "", warnings: [], error: new InputError(error.code, reason) };
    }
  }

  /** The same but for one option. Another word or subject brings its own links and tense. */
  vary({ decisions }: Draft, site: string, option: string): Draft {
    const { kind } = decisions.get(site)!.question;
    const concept = (kind === "word" || kind === "subject") && site.split(" ")[1];
    const insisted = new Map<string, string>();
    for (const [other, { chosen, question }] of decisions) {
      const follows =
        other.split(" ")[1] === concept &&
        question.kind !== "word" &&
        question.kind !== "reference";
      if (!follows) insisted.set(other, chosen);
    }
    return this.draft(insisted.set(site, option));
  }

  /**
   * Changes one choice at a time for as long as that gains `merit`, or until it is 1. `worthTrying`
   * gives a decision's options, and `witness` sees what each came to.
   */
  improve(
    start: Draft,
    merit: (draft: Draft) => number,
    worthTrying: (decision: Decision, best: Draft, merit: number) => string[],
    {
      budget = Infinity,
      witness,
    }: { budget?: number; witness?: (site: string, option: string, merit: number) => void } = {},
  ): Draft {
    let [best, most] = [start, merit(start)];
    /** The sites that have been tried since the last gain. */
    const tried = new Set<string>();
    const visits = new Map<string, number>();
    while (budget > 0 && (most < 1 || witness)) {
      // A link comes late, or a preposition would be found in an article such as _de la_.
      const lateness = (site: string): number =>
        2 * (visits.get(site) ?? 0) + Number(site.startsWith("link"));
      const [site] = [...best.decisions.keys()]
        .filter((each) => !tried.has(each))
        .sort((a, b) => lateness(a) - lateness(b));
      if (site === undefined) break;
      visits.set(site, (visits.get(site) ?? 0) + 1);
      const [from, decision] = [best, best.decisions.get(site)!];
      witness?.(site, decision.chosen, most);
      for (const option of worthTrying(decision, from, most)) {
        if (option === decision.chosen) continue;
        budget--;
        const draft = this.vary(from, site, option);
        const gained = merit(draft);
        witness?.(site, option, gained);
        if (gained <= most) continue;
        [best, most] = [draft, gained];
        tried.clear();
        if (most === 1 && !witness) break;
      }
      tried.add(site);
    }
    return best;
  }

  #rank(question: Question): Ranking {
    const { site, options, keys } = question;
    const earlier = this.#rankings.get(site) ?? [];
    const known = earlier.find(
      (each) => areEqual(each.question.keys, keys) && areEqual(each.question.options, options),
    );
    if (known) return known.ranking;
    const ranking = this.grammar.chooser.rank(question);
    this.#rankings.set(site, [...earlier, { question, ranking }]);
    return ranking;
  }
}

function areEqual(a: readonly string[], b: readonly string[]): boolean {
  return a === b || (a.length === b.length && a.every((each, at) => each === b[at]));
}

function isSafe({ marked, risky }: Question, { option, chance }: Ranking[number]): boolean {
  return !marked?.includes(option) && (chance > 0.5 || !risky?.includes(option));
}
