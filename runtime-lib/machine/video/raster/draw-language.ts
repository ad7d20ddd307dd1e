// The language of DRAW.

import { ErrorCode, illegalCall, raise } from "../../../language/errors.js";
import { int, wrapInt } from "../../../language/numbers.js";
import { resolvePointer } from "../../variables/pointers.js";
import { display } from "../adapter.js";
import { drawLine, SOLID } from "./line.js";
import { floodFill } from "./paint.js";
import { pen, toColor, turtle } from "./viewport.js";

const DIRECTIONS: Readonly<Record<string, readonly [number, number] | undefined>> = {
  U: [0, -1],
  D: [0, 1],
  L: [-1, 0],
  R: [1, 0],
  E: [1, -1],
  F: [1, 1],
  G: [-1, 1],
  H: [-1, -1],
};
const POINTER_LENGTH = 3;
const MAX_NESTING = 64;
/** Strings that each call others several times could go on for ever without nesting deeply. */
const MAX_SUBSTRINGS = 100_000;

let text = "";
let position = 0;
let substrings = 0;
/** The prefixes B and N, which hold until the next move. */
let isBlank = false;
let returns = false;

/** The next character that is not a space, in upper case, or "" at the end. */
function peek(): string {
  while (text[position] === " " || text[position] === "\t") position++;
  const code = position < text.length ? text.charCodeAt(position) : -1;
  return code < 0 ? "" : String.fromCharCode(code >= 97 && code <= 122 ? code - 32 : code);
}

function accept(character: string): boolean {
  if (peek() !== character) return false;
  position++;
  return true;
}

function isDigit(character: string): boolean {
  return character >= "0" && character <= "9";
}

function readPointer(): number | string {
  if (position + POINTER_LENGTH > text.length) illegalCall();
  return resolvePointer(text.slice(position, (position += POINTER_LENGTH)));
}

function readMagnitude(): number {
  if (accept("=")) {
    const value = readPointer();
    return typeof value === "number" ? int(value) : illegalCall();
  }
  if (!isDigit(peek())) illegalCall();
  let value = 0;
  while (isDigit(peek())) value = value * 10 + text.charCodeAt(position++) - 48;
  return value > 0xffff ? raise(ErrorCode.Overflow) : wrapInt(value);
}

function readNumber(fallback?: number): number {
  const next = peek();
  const isSigned = next === "+" || next === "-";
  if (fallback !== undefined && !isSigned && next !== "=" && !isDigit(next)) return fallback;
  if (isSigned) position++;
  return next === "-" ? 0 - readMagnitude() : readMagnitude();
}

function readNumberBetween(low: number, high: number): number {
  const value = readNumber();
  return value >= low && value <= high ? value : illegalCall();
}

function moveTo(x: number, y: number, fractionX: number, fractionY: number): void {
  if (!isBlank) drawLine(pen.x, pen.y, x, y, pen.color, SOLID);
  if (!returns) {
    pen.x = x;
    pen.y = y;
    pen.wasMovedByDraw = true;
    turtle.fractionX = fractionX;
    turtle.fractionY = fractionY;
  }
  isBlank = returns = false;
}

function scaled(distance: number): number {
  return (wrapInt(distance * turtle.scale) / 4) | 0;
}

/** A turn allows for the shape of the pixels, and carries its fractions on to the next move. */
function moveBy(distanceX: number, distanceY: number): void {
  const aspect = display.mode.aspect / 256;
  const angle = (turtle.degrees * Math.PI) / 180;
  const cos = angle === 0 ? 1 : Math.fround(Math.cos(angle));
  const sin = angle === 0 ? 0 : Math.fround(Math.sin(angle));
  const right = scaled(distanceX);
  const down = scaled(distanceY);
  const x = right * cos + (down * sin) / aspect + turtle.fractionX;
  const y = down * cos - right * sin * aspect + turtle.fractionY;
  const wholeX = Math.round(x);
  const wholeY = Math.round(y);
  moveTo(wrapInt(pen.x + wholeX), wrapInt(pen.y + wholeY), x - wholeX, y - wholeY);
}

function runMove(): void {
  const isRelative = peek() === "+" || peek() === "-";
  const x = readNumber(0);
  if (!accept(",")) illegalCall();
  const y = readNumber(0);
  if (isRelative) moveBy(x, y);
  else moveTo(x, y, 0, 0);
}

function runPaint(): void {
  const color = toColor(readNumber());
  if (!accept(",")) illegalCall();
  floodFill(color, toColor(readNumber()));
}

function runSubstring(depth: number): void {
  const commands = readPointer();
  if (typeof commands !== "string") illegalCall();
  if (depth >= MAX_NESTING || ++substrings > MAX_SUBSTRINGS) raise(ErrorCode.OutOfMemory);
  const outerText = text;
  const outerPosition = position;
  runCommands(commands, depth + 1);
  text = outerText;
  position = outerPosition;
}

function runCommand(letter: string, depth: number): void {
  const direction = DIRECTIONS[letter];
  if (direction) {
    const distance = readNumber(1);
    moveBy(direction[0] * distance, direction[1] * distance);
  } else if (letter === "M") runMove();
  else if (letter === "C") pen.color = toColor(readNumber());
  else if (letter === "S") turtle.scale = readNumberBetween(1, 255);
  else if (letter === "A") turtle.degrees = 90 * readNumberBetween(0, 3);
  else if (letter === "T" && accept("A")) turtle.degrees = readNumberBetween(-360, 360);
  else if (letter === "P") runPaint();
  else if (letter === "X") runSubstring(depth);
  else illegalCall();
  accept(";");
}

function runCommands(commands: string, depth: number): void {
  text = commands;
  position = 0;
  for (let letter = peek(); letter !== ""; letter = peek()) {
    position++;
    if (letter === "B") isBlank = true;
    else if (letter === "N") returns = true;
    else runCommand(letter, depth);
  }
}

export function runDrawCommands(commands: string): void {
  if (!pen.wasMovedByDraw) turtle.fractionX = turtle.fractionY = 0;
  isBlank = returns = false;
  substrings = 0;
  runCommands(commands, 0);
}
