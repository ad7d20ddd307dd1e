// Finds the statement behind a difference, by running the program again with a watch on the spot.
import { onWork } from "../../core/clock.js";
import type { Frame } from "../../core/frame.js";
import type { Program } from "../../core/host.js";
import { powerOff } from "../../core/power.js";
import { captureFrame } from "../../pc/video/frame.js";
import type { Origin } from "./difference.js";
import { runScript } from "./run-script.js";
import type { Script, Surroundings } from "./types.js";
import { Watcher } from "./watcher.js";

const FRAMES_SHOWN = 4;
/** Enough to reach the program's own frames from deep inside the runtime. */
const STACK_FRAMES = 40;
/** A look at the screen is slow, so a first run looks only after every so many statements. */
const STRIDE = 64;

function stackHere(): Error {
  const limit: unknown = Reflect.get(Error, "stackTraceLimit");
  Reflect.set(Error, "stackTraceLimit", STACK_FRAMES);
  const error = new Error();
  Reflect.set(Error, "stackTraceLimit", limit);
  return error;
}

export function originOf(role: string, error: Error | undefined): Origin | undefined {
  const runtime = /(?:\(|at )(?:file:\/\/)?([^(]*)hosts[\\/]replay[\\/]trace\./.exec(
    stackHere().stack?.replace("at stackHere ", "") ?? "",
  )?.[1];
  const frames = (error?.stack ?? "").replace(`: ${error?.message}`, "").split("\n");
  const places = frames.filter((frame) => /^\s+at .*:\d+:\d+\)?$/.test(frame) && !/[ (]node:/.test(frame));
  const isOwn = (frame: string): boolean => runtime === undefined || !frame.includes(runtime);
  // Beyond `runProgram` come the frames of whoever runs the check.
  const outside = places.findIndex((frame) => !isOwn(frame) && /\brun(Program|WithSuccessors)\b/.test(frame));
  const own = places.slice(0, outside < 0 ? undefined : outside).filter(isOwn);
  if (own.length === 0) return undefined;
  return { role, frames: own.slice(0, FRAMES_SHOWN).map((frame) => frame.replace(/^\s+at (async )?/, "")) };
}

/** What decides the colour of one pixel. */
export function spotAt(frame: Frame, x: number, y: number): string {
  const { width, contents, colors, cellHeight, font } = frame;
  if (!font) return `${width} ${colors[contents[y * width + x] & (colors.length - 1)]}`;
  const cell = (Math.floor(y / cellHeight) * (width / 8) + (x >> 3)) * 2;
  return [contents[cell], contents[cell + 1], colors.join()].join();
}

export class Tracer {
  private readonly program: Program;
  private readonly script: Script;
  private readonly surroundings: Surroundings;
  private readonly at: number;

  /** `at` is the time of the checkpoint that differs. */
  constructor(program: Program, script: Script, surroundings: Surroundings, at: number) {
    this.program = program;
    this.script = script;
    this.surroundings = surroundings;
    this.at = at;
  }

  /** The statement that gave this position of the checkpoint's text or sound, or else the last before it. */
  async logged(part: "printed" | "sound", position: number): Promise<Origin | undefined> {
    let stack: Error | undefined;
    let isFound = false;
    await this.run((watcher) => {
      watcher.onGrowth = (grown, length) => {
        if (grown !== part || isFound || watcher.next !== this.at) return;
        stack = stackHere();
        isFound = length > position;
      };
    });
    const verb = part === "printed" ? "printed" : "played";
    return originOf(isFound ? `It was ${verb} by` : `The last before it was ${verb} by`, stack);
  }

  /** The last statement before the checkpoint that changed what `look` sees. */
  async drawn(look: (frame: Frame) => string): Promise<Origin | undefined> {
    const rough = await this.lastChange(look, (count) => count % STRIDE === 0);
    if (rough.count === undefined) return undefined;
    const last = rough.count;
    const exact = await this.lastChange(look, (count) => count >= last - STRIDE && count <= last);
    return originOf("It was drawn by", exact.stack);
  }

  /** The last statement before the checkpoint that drew or printed anything. */
  async lastDrawn(): Promise<Origin | undefined> {
    let [total, count] = [0, 0];
    let stack: Error | undefined;
    await this.run(() => onWork(() => total++));
    await this.run(() => onWork(() => (stack = ++count === total ? stackHere() : stack)));
    return originOf("No statement is known to have made it. The last before it was", stack);
  }

  private async lastChange(
    look: (frame: Frame) => string,
    isSampled: (count: number) => boolean,
  ): Promise<{ count?: number; stack?: Error }> {
    let change: { count?: number; stack?: Error } = {};
    let count = 0;
    let seen: string | undefined;
    const sample = (stack: (() => Error) | undefined, frame = captureFrame()): void => {
      const now = look(frame);
      if (now !== seen && seen !== undefined) change = { count, stack: stack?.() ?? change.stack };
      seen = now;
    };
    await this.run(
      (watcher) => {
        sample(undefined);
        onWork(() => watcher.next === this.at && isSampled(++count) && sample(stackHere));
      },
      (frame, isLast) => (isLast ? sample(undefined, frame) : (seen = look(frame))),
    );
    return change;
  }

  private async run(
    prepare: (watcher: Watcher) => void,
    onFrame?: (frame: Frame, isLast: boolean) => unknown,
  ): Promise<void> {
    let isOver = false;
    const watcher = new Watcher(this.script, ({ at }, frame) => {
      if (isOver) return;
      isOver = at >= this.at;
      onFrame?.(frame, isOver);
      if (isOver) powerOff();
    });
    watcher.onStart = () => prepare(watcher);
    watcher.finish((await runScript(this.program, this.script, this.surroundings, watcher)).outcome);
  }
}
