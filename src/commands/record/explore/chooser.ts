import { type Answer, Answers } from "./answers.js";
import { type Dictionary, wordsIn } from "./dictionary.js";
import { keysSuggested, linesSuggested } from "./hints.js";
import { KEYS, USUAL_KEYS } from "./keys.js";
import type { Random } from "./random.js";
import type { Fields } from "./tracer.js";

const MOST_PROMPTS = 5000;
/** So much of the last text tells one question from another, where one statement asks both. */
const PROMPT_LENGTH = 80;
const ALL_KEYS = [...KEYS.keys()];

export interface Question {
  readonly statement: number;
  /** What was printed last. */
  readonly text: string;
  /** None for a key. */
  readonly fields?: Fields;
}

interface Reply {
  readonly question: Question;
  readonly text: string;
  readonly answer?: Answer;
  readonly learners: readonly Answers[];
  /** What the comparisons after it have suggested. */
  readonly hints: Set<string>;
}

/** Chooses what to type, and learns from what the program compares that with. */
export class Chooser {
  readonly #dictionary: Dictionary;
  readonly #random: Random;
  readonly #byStatement = new Map<number, Answers>();
  readonly #byPrompt = new Map<string, Answers>();
  #run = 0;
  #last: Reply | undefined;
  /** How often this run guesses where it could use what was learnt, and how often it presses a key again. */
  #temper = { guessing: 0, repeating: 0 };

  constructor(dictionary: Dictionary, random: Random) {
    [this.#dictionary, this.#random] = [dictionary, random];
  }

  startRun(): void {
    this.#run++;
    this.#last = undefined;
    const random = this.#random;
    this.#temper = { guessing: random.pick([0.02, 0.1, 0.4]), repeating: random.pick([0, 0, 0.5, 0.85]) };
  }

  /** A line, or a key as INKEY$ gives it. */
  answer(question: Question): string {
    const [random, last, learners] = [this.#random, this.#last, this.#learnersOf(question)];
    const isAskedAgain = last?.question.statement === question.statement;
    let [text, answer]: [string | undefined, Answer | undefined] = [undefined, undefined];
    if (isAskedAgain && !question.fields && random.chance(this.#temper.repeating)) text = last.text;
    else if (isAskedAgain && last.hints.size > 0 && random.chance(0.1)) text = random.pick([...last.hints]);
    else if (!random.chance(this.#temper.guessing)) {
      for (const answers of learners) answer ??= answers.choose(random, this.#run);
      text = answer?.text;
    }
    text ??= this.#guess(question);
    this.#last = { question, text, answer, learners, hints: new Set() };
    return text;
  }

  noteComparison(left: unknown, right: unknown): void {
    if (!this.#last) return;
    const { question, text, learners, hints } = this.#last;
    const suggested = question.fields ? linesSuggested : keysSuggested;
    for (const hint of [...suggested(text, left, right), ...suggested(text, right, left)]) {
      if (hints.has(hint)) continue;
      hints.add(hint);
      for (const answers of learners) answers.suggest(hint);
    }
  }

  noteEnding(): void {
    if (this.#last?.answer) this.#last.answer.endings++;
  }

  /** The most particular first. */
  #learnersOf({ statement, text, fields }: Question): Answers[] {
    const id = fields ? statement : ~statement;
    const general = this.#byStatement.getOrInsertComputed(id, () => new Answers());
    const prompt = `${id} ${text.replace(/\P{L}/gu, "").slice(-PROMPT_LENGTH)}`;
    if (this.#byPrompt.size >= MOST_PROMPTS && !this.#byPrompt.has(prompt)) return [general];
    return [this.#byPrompt.getOrInsertComputed(prompt, () => new Answers()), general];
  }

  #guess({ fields, text }: Question): string {
    const shown = wordsIn(text);
    if (!fields) return this.#guessKey(shown);
    return fields.map((field) => (field === "text" ? this.#guessText(shown) : this.#guessNumber())).join();
  }

  #guessKey(shown: readonly string[]): string {
    const random = this.#random;
    const initials = shown.map((word) => word[0]).filter((key) => KEYS.has(key));
    const choices = [USUAL_KEYS, USUAL_KEYS, this.#dictionary.keys, ALL_KEYS, initials];
    return random.pick(random.pick(choices.filter((keys) => keys.length > 0)));
  }

  #guessText(shown: readonly string[]): string {
    const [random, { words, phrases }] = [this.#random, this.#dictionary];
    const word = (): string => random.pick(shown.length > 0 && random.chance(0.6) ? shown : words);
    const phrase = (): string => random.pick(phrases);
    const command = (): string => `${phrase()} ${word()}`;
    const square = (): string => random.pick("ABCDEFGH".split("")) + (1 + random.below(8));
    return random.pick([word, word, phrase, phrase, command, square, () => this.#guessNumber()])();
  }

  #guessNumber(): string {
    const random = this.#random;
    const kind = random.fraction();
    // A move on a board goes to a square near the one that was named before it.
    const before = Number.parseInt(this.#last?.text ?? "");
    if (Number.isFinite(before) && random.chance(0.2))
      return String(before + random.pick([-1, 1]) * random.magnitude(1, 20));
    if (kind < 0.45) return String(random.below(kind < 0.2 ? 5 : 10));
    if (kind < 0.65) return String(random.below(101));
    if (kind < 0.85) return String(random.pick(this.#dictionary.numbers));
    return String(kind < 0.97 ? random.magnitude(1, 30_000) : -random.magnitude(1, 100));
  }
}
