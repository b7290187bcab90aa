import { Memo } from "../common/memo.js";
import type { Table } from "../io/table.js";
import { Classifier } from "../realizer/trees/classifier.js";
import { testsOf, type StoredClassifier, type Value } from "../realizer/trees/stored.js";

/** What a graph leaves open. Each kind has trees of its own. */
export const KINDS = [
  ...["word", "subject", "voice", "link", "reflexive", "tense", "question"],
  ...["reference", "pronoun", "wording"],
] as const;
export type Kind = (typeof KINDS)[number];

export interface Question {
  kind: Kind;
  /** Tells it from the graph's other questions. Its second word is its concept's index. */
  site: string;
  /** The plainest first. */
  options: readonly string[];
  /** Under which habits are counted, from the most general to the most particular. */
  keys: readonly string[];
  /** The noun that it is about. */
  word?: string | undefined;
  context?: Record<string, Value>;
  /** What is known of the options before any habit. */
  priors?: readonly number[];
  /** Options that add to the meaning. They are accepted in a sentence, but never chosen. */
  marked?: readonly string[];
  /** Options that are chosen only if they are likelier than not, since a wrong one jars. */
  risky?: readonly string[];
  lexical?: Lexical;
}

/** An option that only some words allow. */
interface Lexical {
  option: string;
  /** The one of the question's keys that is the word's. */
  key: string;
  /** What a dictionary says of the word, if anything. */
  known?: "needed" | "barred";
}

interface Chance {
  option: string;
  chance: number;
}

export type Ranking = readonly Chance[];

/** How often a key came up, and how often each option was right then. Several can be. */
export interface Habit {
  total: number;
  right: ReadonlyMap<string, number>;
}

export type Evidence = Map<string, Value>;

export const [RIGHT, WRONG] = ["right", "wrong"];
/** The trees weigh so many options, and the rest keep their habits' share. */
const WEIGHED = 4;
/** As so many cases, the more general habits count against a more particular one. */
const INERTIA = 2;
const [NEEDED, PLAINEST, OTHER] = [0.9, 0.6, 0.02];
const STEPS = 10;

export function habitKeys({ kind, keys }: Question): string[] {
  return keys.map((key, at) => `${KINDS.indexOf(kind)}${at} ${key}`);
}

/** The options by their habits alone, and for the likeliest what the trees are shown. */
export function byHabits(
  question: Question,
  habitOf: (key: string) => Habit | undefined,
): (Chance & { evidence?: Evidence })[] {
  const habits = habitKeys(question).map(habitOf);
  const ranked = question.options
    .map((option, at) => {
      let chance = question.priors?.[at] ?? (at === 0 ? PLAINEST : OTHER);
      for (const habit of habits)
        if (habit)
          chance = ((habit.right.get(option) ?? 0) + INERTIA * chance) / (habit.total + INERTIA);
      return { option, chance, at };
    })
    .sort((a, b) => b.chance - a.chance);
  return ranked.map(({ option, chance, at }, rank) => {
    if (rank >= WEIGHED) return { option, chance };
    const evidence: Evidence = new Map(Object.entries(question.context ?? {}));
    if (question.kind !== "word") evidence.set("option", option);
    evidence
      .set("plainest", at === 0)
      .set("rank", rank)
      .set("chance", Math.round(STEPS * chance));
    for (const [place, habit] of habits.entries()) {
      if (!habit) continue;
      evidence.set(`seen${place}`, Math.min(5, Math.ceil(Math.log2(habit.total + 1))));
      evidence.set(`share${place}`, Math.round((5 * (habit.right.get(option) ?? 0)) / habit.total));
    }
    return { option, chance, evidence };
  });
}

/** Ranks a question's options, by tables of habits and the trees that weigh them. */
export class Chooser {
  readonly #trees = new Map<Kind, Classifier<Evidence>>();
  readonly #habits = new Memo<Habit | undefined>(20_000);

  /** A row of `habits` has the total, and then each option with its count. */
  constructor(
    private readonly habits: Table,
    trees: Partial<Record<Kind, StoredClassifier>>,
  ) {
    for (const [kind, stored] of Object.entries(trees)) {
      const readers = testsOf(stored).map(
        ({ if: name }) => [name, (evidence: Evidence) => evidence.get(name)] as const,
      );
      this.#trees.set(kind as Kind, new Classifier(stored, new Map(readers)));
    }
  }

  rank(question: Question): Ranking {
    const trees = this.#trees.get(question.kind);
    let least = 1;
    const chances = byHabits(question, (key) => this.#habits.get(key, this.#read)).map(
      ({ option, chance, evidence }) => {
        if (!evidence) return { option, chance: Math.min(chance, least) };
        // A few trees never rule an option out, as habits do.
        const weighed = Math.sqrt(
          chance * (trees?.probabilities(evidence, [RIGHT, WRONG])[0] ?? chance),
        );
        least = Math.min(least, weighed);
        return { option, chance: weighed };
      },
    );
    if (question.lexical) this.#weighByWord(question, question.lexical, chances);
    return chances.sort((a, b) => b.chance - a.chance);
  }

  /** What a lexical option owes to other words goes to this word's favourite, or else to the plainest. */
  #weighByWord(question: Question, { option, key, known }: Lexical, chances: Chance[]): void {
    const habit = this.#habits.get(habitKeys(question)[question.keys.indexOf(key)]!, this.#read);
    const shareOf = (of: string, prior = 0): number =>
      ((habit?.right.get(of) ?? 0) + prior) / ((habit?.total ?? 0) + 1);
    const lexical = chances.find((each) => each.option === option);
    const heir =
      chances.find((each) => each !== lexical && shareOf(each.option) > 0.5) ??
      chances.find((each) => each.option === question.options[0]);
    if (!lexical || !heir) return;
    const own =
      known === "barred"
        ? 0
        : known
          ? shareOf(option, NEEDED)
          : shareOf(option) || shareOf(option, OTHER);
    heir.chance = Math.min(1, heir.chance + Math.max(0, lexical.chance - own));
    // A dictionary that bars it names the word's own link, which other words' habits do not outweigh.
    if (known === "barred") {
      for (const each of chances) {
        if (each.option === question.options[0])
          each.chance = Math.max(each.chance, shareOf(each.option, NEEDED));
        else if (!shareOf(each.option)) each.chance = Math.min(each.chance, OTHER);
      }
    }
    if (known === "needed") for (const each of chances) each.chance *= 1 - own;
    // A stray case among the word's own is no reason to raise it.
    if (own > 0.5 || own < lexical.chance) lexical.chance = own;
  }

  readonly #read = (key: string): Habit | undefined => {
    const [total, ...cells] = this.habits.get(key) ?? [];
    const right = new Map<string, number>();
    for (let at = 0; at < cells.length; at += 2) right.set(cells[at]!, Number(cells[at + 1]));
    return total === undefined ? undefined : { total: Number(total), right };
  };
}
