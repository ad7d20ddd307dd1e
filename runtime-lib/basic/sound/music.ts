// PLAY's macro language.
import { ErrorCode, illegalCall, raise } from "../../core/errors.js";
import { round } from "../values/numbers.js";
import { onPowerOn } from "../../core/power.js";
import { commandsAt, numberAt, POINTER_LENGTH } from "../variables/pointers.js";
import { music, type Sound } from "./queue.js";

/** Semitones above C; the gaps are the black keys. */
const SCALE = "C D EF G A B";
const HIGHEST_OCTAVE = 6;
/** N34 is the A of octave 2. */
const CONCERT_PITCH = { note: 34, frequency: 440 };
/** The share of a note's length that sounds: normal, legato and staccato. */
const ARTICULATIONS: Readonly<Record<string, number>> = { N: 7 / 8, L: 1, S: 3 / 4 };
/** Nothing at all may follow a number of this length. */
const MAX_DIGITS = 5;
const MAX_NESTING = 64;
const DEFAULTS = { octave: 4, length: 4, tempo: 120, articulation: ARTICULATIONS.N };

const style = { ...DEFAULTS };

class Score {
  private readonly text: string;
  private position = 0;

  constructor(text: string) {
    this.text = text;
  }

  /** The next character that is not a blank, in upper case; "" at the end. */
  peek(): string {
    while (this.text[this.position] === " " || this.text[this.position] === "\t") this.position++;
    return this.text.charAt(this.position).toUpperCase();
  }

  next(): string {
    const character = this.peek();
    this.position++;
    return character;
  }

  accept(character: string): boolean {
    if (this.peek() !== character) return false;
    this.position++;
    return true;
  }

  /** The VARPTR$ that comes next. */
  pointer(): string {
    return this.text.slice(this.position, (this.position += POINTER_LENGTH));
  }

  /** A number that is written out may end in a semicolon. */
  private digits(): number {
    let digits = "";
    while (this.isAtDigit() && digits.length < MAX_DIGITS) digits += this.next();
    if (digits === "" || (digits.length === MAX_DIGITS && this.peek() !== "")) illegalCall();
    this.accept(";");
    return Number(digits);
  }

  private signedNumber(): number {
    let isNegative = false;
    for (let sign; (sign = this.peek()) === "+" || sign === "-"; this.next())
      isNegative = isNegative !== (sign === "-");
    const value = this.accept("=") ? numberAt(this.pointer()) : this.digits();
    if (isNegative && value === 0) illegalCall();
    return isNegative ? -round(value) : round(value);
  }

  isAtDigit(): boolean {
    return /\d/.test(this.peek());
  }

  /** Only its low byte counts, so that L803, a common slip for L8 O3, is a length of 35. */
  number(low: number, high: number): number {
    const byte = this.signedNumber() & 0xff;
    return byte >= low && byte <= high ? byte : illegalCall();
  }
}

/** Note 0 is a pause. Each dot adds half of what the one before it added. */
function soundOf(score: Score, note: number, length: number): Sound {
  let duration = 240_000 / style.tempo / length;
  for (let extra = duration / 2; score.accept("."); extra /= 2) duration += extra;
  const frequency = note === 0 ? 0 : CONCERT_PITCH.frequency * 2 ** ((note - CONCERT_PITCH.note) / 12);
  const tone = duration * style.articulation;
  return { frequency, tone, rest: duration - tone };
}

/** A note may have a length of its own, or a semicolon in its place. */
function readLength(score: Score): number {
  if (score.isAtDigit()) return score.number(0, 64) || style.length;
  score.accept(";");
  return style.length;
}

function readNote(score: Score, letter: string): Sound {
  const natural = SCALE.indexOf(letter);
  const shift = score.accept("#") || score.accept("+") ? 1 : score.accept("-") ? -1 : 0;
  if (shift !== 0 && SCALE[natural + shift] !== " ") illegalCall();
  return soundOf(score, style.octave * 12 + natural + shift + 1, readLength(score));
}

function changeStyle(score: Score, command: string): void {
  if (command === "O") style.octave = score.number(0, HIGHEST_OCTAVE);
  else if (command === ">") style.octave = Math.min(style.octave + 1, HIGHEST_OCTAVE);
  else if (command === "<") style.octave = Math.max(style.octave - 1, 0);
  else if (command === "L") style.length = score.number(1, 64);
  else if (command === "T") style.tempo = score.number(32, 255);
  else if (command !== "M") illegalCall();
  else if (score.accept("B")) music.isBackground = true;
  else if (score.accept("F")) music.isBackground = false;
  else style.articulation = ARTICULATIONS[score.next()] ?? illegalCall();
}

/** The sounds of a PLAY string. They come one by one, because those before a mistake are still played. */
export function* soundsOf(text: string, depth = 0): Generator<Sound> {
  if (depth > MAX_NESTING) raise(ErrorCode.OutOfStackSpace);
  const score = new Score(text);
  while (score.peek() !== "") {
    const command = score.next();
    if (command >= "A" && command <= "G") {
      yield readNote(score, command);
    } else if (command === "N") {
      yield soundOf(score, score.number(0, 84), readLength(score));
    } else if (command === "P") {
      const length = score.number(0, 64);
      if (length > 0) yield soundOf(score, 0, length);
    } else if (command === "X") {
      yield* soundsOf(commandsAt(score.pointer()), depth + 1);
    } else {
      changeStyle(score, command);
    }
  }
}

onPowerOn(() => Object.assign(style, DEFAULTS));
