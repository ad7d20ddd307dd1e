// INT 21h's functions for the keyboard and the screen.
import { glyphOf } from "../../core/code-page.js";
import { sendToPrinter } from "../disk/printer.js";
import { host } from "../../core/host.js";
import { peekKeystroke, takeKeystroke } from "../keyboard/ring.js";
import { readByte, writeByte, writeBytes } from "../memory.js";
import { onPowerOn } from "../../core/power.js";
import { writeToConsole } from "./ansi.js";
import { awaitKeystroke } from "../bios/keyboard.js";
import { answer, type Functions, inDs, readText, registers } from "../bios/registers.js";
import { teletype } from "../bios/video-text.js";

const [BACKSPACE, RETURN] = [8, 13];
const READS_INSTEAD = 0xff;

/** A key without a character reads as 0, and then as this. */
let pendingScan: number | undefined;

const isReady = (): boolean => pendingScan !== undefined || peekKeystroke() !== undefined;

async function readCharacter(): Promise<number> {
  const scan = pendingScan;
  pendingScan = undefined;
  if (scan !== undefined) return scan;
  const keystroke = await awaitKeystroke();
  if ((keystroke & 0xff) === 0) pendingScan = keystroke >> 8;
  return keystroke & 0xff;
}

async function read(): Promise<void> {
  registers.al = await readCharacter();
}

/** The buffer holds its size, then the length of the line, then the line and a carriage return. */
async function readLine(): Promise<void> {
  const buffer = inDs(registers.dx);
  const line: number[] = [];
  for (let code; (code = (await awaitKeystroke()) & 0xff) !== RETURN;) {
    if (code === BACKSPACE) writeToConsole(line.pop() === undefined ? "" : "\b \b");
    else if (code !== 0 && line.length < readByte(buffer) - 1) teletype(line[line.push(code) - 1]);
  }
  teletype(RETURN);
  writeByte(buffer + 1, line.length);
  writeBytes(buffer + 2, Uint8Array.of(...line, RETURN));
}

export const CONSOLE_FUNCTIONS: Functions = {
  0x01: () => read().then(() => teletype(registers.al)),
  0x02: () => writeToConsole(glyphOf(registers.dl)),
  0x05: () => sendToPrinter(glyphOf(registers.dl)),
  0x06() {
    if (registers.dl !== READS_INSTEAD) return writeToConsole(glyphOf(registers.dl));
    answer({ al: 0, zero: isReady() ? 0 : 1 });
    return isReady() ? read() : host.offerKey?.(false);
  },
  0x07: read,
  0x08: read,
  0x09: () => writeToConsole(readText(inDs(registers.dx), "$", 0x10000)),
  0x0a: readLine,
  0x0b() {
    registers.al = isReady() ? 0xff : 0;
    return isReady() ? undefined : host.offerKey?.(false);
  },
  0x0c() {
    pendingScan = undefined;
    while (takeKeystroke() !== undefined);
    return [1, 6, 7, 8, 10].includes(registers.al) ? CONSOLE_FUNCTIONS[registers.al]?.() : undefined;
  },
};

onPowerOn(() => (pendingScan = undefined));
