// The language of DRAW.

import { ErrorCode, illegalCall, raise } from "../../../language/errors.js";
import { int, round, wrapInt } from "../../../language/numbers.js";
import { resolvePointer } from "../../variables/pointers.js";
import { display } from "../adapter.js";
import { drawLine, SOLID } from "./line.js";
import { floodFill } from "./paint.js";
import { pen, takeColor, toColor, turtle, viewport } from "./viewport.js";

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
const MAX_COORDINATE = 9999;
const HALF_PIXEL = 128;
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

function readMagnitude(fallback: number | undefined): number {
  if (accept("=")) {
    const value = readPointer();
    return typeof value === "number" ? int(value) : illegalCall();
  }
  if (!isDigit(peek())) return fallback ?? illegalCall();
  let value = 0;
  while (isDigit(peek())) value = wrapInt(value * 10 + text.charCodeAt(position++) - 48);
  return value;
}

/** With a fallback the digits may be left out, even after a sign, unless the text ends there. */
function readNumber(fallback?: number): number {
  let isNegative = false;
  for (let sign = peek(); sign === "+" || sign === "-"; sign = peek()) {
    isNegative = isNegative !== (sign === "-");
    position++;
    if (peek() === "") illegalCall();
  }
  return isNegative ? 0 - readMagnitude(fallback) : readMagnitude(fallback);
}

function readNumberBetween(low: number, high: number, fallback?: number): number {
  const value = readNumber(fallback);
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
  return ((distance * turtle.scale) / 4) | 0;
}

/** A turn allows for the shape of the pixels, and carries 256ths of a pixel on to the next move. */
function moveBy(distanceX: number, distanceY: number): void {
  const right = scaled(distanceX);
  const down = scaled(distanceY);
  let x = turtle.fractionX;
  let y = turtle.fractionY;
  if (turtle.degrees === 0) return moveTo(wrapInt(pen.x + right), wrapInt(pen.y + down), x, y);
  const { aspect } = display.mode;
  const angle = (turtle.degrees * Math.PI) / 180;
  const cos = Math.cos(angle);
  const sin = Math.sin(angle);
  x += round(256 * (right * cos + (256 * down * sin) / aspect));
  y += round(256 * down * cos - right * sin * aspect);
  moveTo(wrapInt(pen.x + (x >> 8)), wrapInt(pen.y + (y >> 8)), x & 0xff, y & 0xff);
}

/** An absolute point counts from the corner of the screen, even under VIEW. */
function runMove(): void {
  const isRelative = peek() === "+" || peek() === "-";
  const x = readNumber(0);
  if (!accept(",") || peek() === "") illegalCall();
  const y = readNumber(0);
  if (isRelative) moveBy(x, y);
  else if ((x & 0xffff) > MAX_COORDINATE || y > MAX_COORDINATE) illegalCall();
  else moveTo(x - viewport.originX, y - viewport.originY, HALF_PIXEL, HALF_PIXEL);
}

function runPaint(): void {
  const color = takeColor(readNumber());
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
  else if (letter === "T" && accept("A")) turtle.degrees = readNumberBetween(-360, 360, 0);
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
  if (!pen.wasMovedByDraw) turtle.fractionX = turtle.fractionY = HALF_PIXEL;
  isBlank = returns = false;
  substrings = 0;
  runCommands(commands, 0);
}
