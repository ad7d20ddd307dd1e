// One run of the search: it repeats a known opening, and then plays on by itself.
import { lastTime } from "../../../../runtime-lib/core/clock.js";
import { powerOff } from "../../../../runtime-lib/core/power.js";
import { InputFeed, type ReplayInput } from "../../../../runtime-lib/hosts/replay/index.js";
import type { Chooser, Question } from "./chooser.js";
import { KEYS } from "./keys.js";
import type { Random } from "./random.js";
import type { Subject } from "./subject.js";

/** These take about as long as so many statements. */
export const EFFORT_OF = { poll: 20, watchdog: 100, input: 100 };
const COMPARISONS = { afterLine: 3000, afterKey: 200 };
/** A loop that only empties the keyboard's buffer polls fewer times than this. */
const PATIENT_POLLS = 3;
const KEYSTROKE_MS = 20;
const KEYS_AT_ONCE = 12;
const LONGEST_REPLY_MS = 300;
/** A program that has not asked for a key for this long may be watching the keyboard or the mouse by other means. */
const SILENCE_MS = 250;
const TEXT_KEPT = 400;

/** A moment of a run, from which another can go on. */
export interface Opening {
  /** Those of whole moves, some of which may lie after `time`. */
  readonly inputs: readonly ReplayInput[];
  readonly time: number;
  /** What it takes to get there. */
  readonly effort: number;
}

export class Trial {
  readonly feed = new InputFeed();
  /** The moments just before each of its own moves. */
  readonly #turns: { count: number; time: number; effort: number }[] = [];
  readonly #inputs: ReplayInput[];
  readonly #subject: Subject;
  readonly #chooser: Chooser;
  readonly #random: Random;
  /** The longest pause before a key, the longest that one is held, and the share of moves that are the mouse's. */
  readonly #style: { pause: number; hold: number; mouse: number };
  #movesLeft = 0;
  #busyUntil: number;
  #lastOffer = 0;
  #polls = 0;
  #text = "";

  constructor(subject: Subject, chooser: Chooser, random: Random, { inputs, time }: Opening) {
    [this.#subject, this.#chooser, this.#random, this.#inputs] = [subject, chooser, random, [...inputs]];
    this.#busyUntil = Math.max(time, inputs.at(-1)?.at ?? 0);
    this.#style = {
      pause: random.pick([10, 10, 60, 300, 2000]),
      hold: random.pick(subject.dictionary.watchesKeys ? [60, 400, 1500] : [20, 20, 20, 800]),
      mouse: subject.mayReadMouse ? random.pick([0, 0.5, 0.95]) : 0,
    };
  }

  get moves(): number {
    return this.#turns.length;
  }

  /** Lets it make at least so many more moves. */
  allowMoves(moves: number): void {
    this.#movesLeft = Math.max(this.#movesLeft, moves);
  }

  /** Gives a function that makes the opening which leads to this moment, or to just before one of the last moves. */
  mark(): (movesBack?: number) => Opening {
    const [turns, now] = [this.#turns.length, this.#moment()];
    return (movesBack = 0) => {
      const { count, time, effort } = (movesBack > 0 && this.#turns[Math.max(turns - movesBack, 0)]) || now;
      return { inputs: this.#inputs.slice(0, count), time, effort };
    };
  }

  print(text: string): void {
    this.#text += text;
    if (this.#text.length > 2 * TEXT_KEPT) this.#text = this.#text.slice(-TEXT_KEPT);
  }

  offerKey(blocked: boolean): undefined {
    this.#subject.tracer.spend(EFFORT_OF.poll);
    this.#lastOffer = lastTime();
    if (lastTime() >= this.#busyUntil && (blocked || ++this.#polls >= PATIENT_POLLS)) this.#move(blocked);
  }

  watchdog(): void {
    const { tracer, dictionary, mayReadMouse } = this.#subject;
    tracer.spend(EFFORT_OF.watchdog);
    const isSilent = lastTime() >= Math.max(this.#busyUntil, this.#lastOffer + SILENCE_MS);
    if (isSilent && !tracer.fields && (dictionary.watchesKeys || mayReadMouse)) this.#move(false);
  }

  #moment(): { count: number; time: number; effort: number } {
    return { count: this.#inputs.length, time: lastTime(), effort: this.#subject.tracer.effort };
  }

  #move(blocked: boolean): void {
    if (this.#movesLeft-- <= 0) return powerOff();
    const [{ tracer }, random] = [this.#subject, this.#random];
    const question: Question = { statement: tracer.lastStatement, text: this.#text, fields: tracer.fields };
    this.#turns.push(this.#moment());
    this.#polls = 0;
    // The pause also varies what RANDOMIZE TIMER gives.
    this.#busyUntil =
      Math.floor(lastTime()) + random.magnitude(1, blocked ? LONGEST_REPLY_MS : this.#style.pause);
    if (!blocked && random.chance(this.#style.mouse)) return this.#click();
    const answer = this.#chooser.answer(question);
    tracer.comparisonsWanted = question.fields ? COMPARISONS.afterLine : COMPARISONS.afterKey;
    if (question.fields) {
      // Each moment with a key gets a checkpoint, so a line is typed in as few as the keyboard's buffer allows.
      for (const [index, type] of answer.split("").entries())
        this.#add({ at: this.#busyUntil, type }, (index + 1) % KEYS_AT_ONCE === 0 ? KEYSTROKE_MS : 0);
      this.#press("\r", 0);
    } else this.#press(answer, blocked ? 0 : random.magnitude(KEYSTROKE_MS, this.#style.hold));
  }

  #press(key: string, heldFor: number): void {
    const { chord } = KEYS.get(key)!;
    for (const down of chord) this.#add({ at: this.#busyUntil, down }, 0);
    this.#busyUntil += heldFor;
    for (const up of chord.toReversed()) this.#add({ at: this.#busyUntil, up }, 0);
    this.#busyUntil++;
  }

  #click(): void {
    const random = this.#random;
    const [x, y] = [random.below(1000) / 1000, random.below(1000) / 1000];
    for (const buttons of [0, random.pick([1, 1, 1, 2]), 0])
      this.#add({ at: this.#busyUntil, mouse: [x, y, buttons] }, random.magnitude(KEYSTROKE_MS, 120));
  }

  #add(input: ReplayInput, lasts: number): void {
    this.#subject.tracer.effort += EFFORT_OF.input;
    this.#inputs.push(input);
    this.feed.add(input, input.at);
    this.#busyUntil += lasts;
  }
}
