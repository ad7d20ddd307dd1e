import type { Random } from "./random.js";

/** Per question, so that a loop over a large table cannot fill memory. */
const MOST_ANSWERS = 400;
const UNTRIED_WEIGHT = 8;

export interface Answer {
  readonly text: string;
  tries: number;
  /** How often the program ended on it. */
  endings: number;
  /** The run in which it was last given, and how often there. */
  run: number;
  triesInRun: number;
}

/** The answers that one question is known to tell apart, and how each has fared. */
export class Answers {
  readonly #known = new Map<string, Answer>();

  suggest(text: string): void {
    if (this.#known.size < MOST_ANSWERS && !this.#known.has(text))
      this.#known.set(text, { text, tries: 0, endings: 0, run: -1, triesInRun: 0 });
  }

  /** Prefers what has not been tried, at all or in this run, and avoids what ends the program. */
  choose(random: Random, run: number): Answer | undefined {
    const chosen = random.weighted(this.#known.values(), (answer) => {
      if (answer.tries === 0) return UNTRIED_WEIGHT;
      const survival = (answer.tries - answer.endings + 0.3) / (answer.tries + 0.3);
      return survival ** 2 / Math.sqrt(answer.run === run ? 1 + answer.triesInRun : 1);
    });
    if (chosen) {
      chosen.triesInRun = chosen.run === run ? chosen.triesInRun + 1 : 1;
      chosen.run = run;
      chosen.tries++;
    }
    return chosen;
  }
}
