// The language of DRAW.

import { ErrorCode, illegalCall, raise } from "../../core/errors.js";
import { round, wrapInt } from "../values/numbers.js";
import { commandsAt } from "../variables/pointers.js";
import { display } from "../../pc/video/adapter.js";
import {
  accept,
  isAtEnd,
  isAtSign,
  readLetter,
  readNumber,
  readNumberBetween,
  readPointer,
  reader,
} from "./draw-reader.js";
import { drawLine, SOLID } from "./line.js";
import { floodFill } from "./paint.js";
import { pen, takeColor, toColor, turtle, viewport } from "./viewport.js";

const MAX_COORDINATE = 9999;
const HALF_PIXEL = 128;
const MAX_NESTING = 64;
/** Strings that each call others several times could go on for ever without nesting deeply. */
const MAX_SUBSTRINGS = 100_000;

const turn = { cos: 1, sin: 0 };
let substrings = 0;
/** The prefixes B and N, which hold until the next move. */
let isBlank = false;
let returns = false;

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

function turnTo(degrees: number): void {
  turtle.degrees = degrees;
  turn.cos = Math.cos((degrees * Math.PI) / 180);
  turn.sin = Math.sin((degrees * Math.PI) / 180);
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
  const { cos, sin } = turn;
  x += round(256 * (right * cos + (256 * down * sin) / aspect));
  y += round(256 * down * cos - right * sin * aspect);
  moveTo(wrapInt(pen.x + (x >> 8)), wrapInt(pen.y + (y >> 8)), x & 0xff, y & 0xff);
}

function runStep(right: number, down: number): void {
  const distance = readNumber(1);
  moveBy(Math.imul(right, distance), Math.imul(down, distance));
}

/** An absolute point counts from the corner of the screen, even under VIEW. */
function runMove(): void {
  const isRelative = isAtSign();
  const x = readNumber(0);
  if (!accept(",") || isAtEnd()) illegalCall();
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
  const commands = commandsAt(readPointer());
  if (depth >= MAX_NESTING || ++substrings > MAX_SUBSTRINGS) raise(ErrorCode.OutOfMemory);
  const outer = { ...reader };
  runCommands(commands, depth + 1);
  Object.assign(reader, outer);
}

function runCommand(letter: string, depth: number): void {
  if (letter === "U") runStep(0, -1);
  else if (letter === "D") runStep(0, 1);
  else if (letter === "L") runStep(-1, 0);
  else if (letter === "R") runStep(1, 0);
  else if (letter === "E") runStep(1, -1);
  else if (letter === "F") runStep(1, 1);
  else if (letter === "G") runStep(-1, 1);
  else if (letter === "H") runStep(-1, -1);
  else if (letter === "M") runMove();
  else if (letter === "C") pen.color = toColor(readNumber());
  else if (letter === "S") turtle.scale = readNumberBetween(1, 255);
  else if (letter === "A") turnTo(90 * readNumberBetween(0, 3));
  else if (letter === "T" && accept("A")) turnTo(readNumberBetween(-360, 360, isAtEnd() ? undefined : 0));
  else if (letter === "P") runPaint();
  else if (letter === "X") runSubstring(depth);
  else illegalCall();
  accept(";");
}

function runCommands(commands: string, depth: number): void {
  reader.text = commands;
  reader.position = 0;
  while (!isAtEnd()) {
    const letter = readLetter();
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
