import fs from "node:fs";
import { styleText } from "node:util";

type Style = Parameters<typeof styleText>[0];

/** Asked without touching `process.stderr`, which takes milliseconds to set up. */
export function isTerminal(descriptor: 0 | 1 | 2): boolean {
  return (
    fs.fstatSync(descriptor).isCharacterDevice() &&
    (descriptor === 0 ? process.stdin : streamOf(descriptor)).isTTY
  );
}

function streamOf(descriptor: 1 | 2): NodeJS.WriteStream {
  return descriptor === 1 ? process.stdout : process.stderr;
}

export function hasColours(descriptor: 1 | 2): boolean {
  return isTerminal(descriptor) && streamOf(descriptor).hasColors();
}

export function styled(descriptor: 1 | 2, style: Style, text: string): string {
  return hasColours(descriptor) ? styleText(style, text, { validateStream: false }) : text;
}

/** Keeps the control characters of an old file, or of its name, from steering the terminal. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, "\uFFFD");
}

/** Writes at once, so that a program which never yields cannot pile its output up. A closed pipe is ignored. */
export function write(descriptor: 1 | 2, text: string): void {
  if (isTerminal(descriptor)) return void streamOf(descriptor).write(text);
  const bytes = Buffer.from(text);
  for (let written = 0; written < bytes.length;) {
    try {
      written += fs.writeSync(descriptor, bytes, written);
    } catch (error) {
      const code = error instanceof Error && "code" in error ? error.code : undefined;
      if (code === "EPIPE") return;
      if (code !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}

/** Writes a line that may hold the names or text of old files. */
export function say(descriptor: 1 | 2, line: string): void {
  write(descriptor, `${printable(line)}\n`);
}
