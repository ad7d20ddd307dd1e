import type { Frame } from "../../core/frame.js";
import type { Program } from "../../core/host.js";
import { powerOff } from "../../core/power.js";
import { type Picture, renderFrame } from "../../pc/video/frame.js";
import { describeDifference, type Difference, type Origin, type Part, PARTS } from "./difference.js";
import { parseReplay, ReplayError } from "./format.js";
import { unpackPicture } from "./pictures.js";
import { runScript } from "./run-script.js";
import { originOf, spotAt, Tracer } from "./trace.js";
import type { Checkpoint, Replay, Surroundings } from "./types.js";
import { Watcher } from "./watcher.js";

/** Two checkpoints that differ, with the actual screen at them and at the one before. */
interface Mismatch {
  readonly parts: readonly Part[];
  readonly expected: Checkpoint;
  readonly actual: Checkpoint;
  readonly frame: Frame;
  readonly before: Frame | undefined;
}

type Account = Pick<Difference, "expected" | "actual" | "origin">;

function textOf(checkpoint: Checkpoint, part: Part): string {
  if (part !== "files") return checkpoint[part] ?? "";
  const files = Object.entries(checkpoint.files ?? {}).map(([path, contents]) => `${path}, ${contents}`);
  return files.sort().join("\n").replaceAll("\r\n", "\n");
}

function differingParts(expected: Checkpoint, actual: Checkpoint): Part[] {
  return PARTS.filter((part) => JSON.stringify(expected[part]) !== JSON.stringify(actual[part]));
}

/** The printed text lacks glyphs such as hearts, so if only its spacing differs, the screen tells more. */
function clearestPart({ parts, expected, actual }: Mismatch): Part {
  const wordsOf = ({ printed = "" }: Checkpoint): string => printed.replace(/\s/g, "");
  return parts.includes("screen") && wordsOf(expected) === wordsOf(actual) ? "screen" : parts[0];
}

async function expectedPicture({ checkpoints }: Replay, at: number): Promise<Picture | undefined> {
  let picture: Picture | undefined;
  for (const checkpoint of checkpoints) {
    if (checkpoint.at > at || checkpoint.screen === undefined) continue;
    if (checkpoint.picture === undefined) return undefined;
    picture = await unpackPicture(checkpoint.picture, picture).catch(() => {
      throw new ReplayError(`is damaged: its picture at ${checkpoint.at} cannot be read`);
    });
  }
  return picture;
}

function differingPixels(expected: Picture | undefined, actual: Picture): [x: number, y: number][] {
  if (expected?.width !== actual.width || expected.height !== actual.height) return [];
  const [a, b] = [new Int32Array(expected.rgba.buffer), new Int32Array(actual.rgba.buffer)];
  const pixels: [number, number][] = [];
  a.forEach(
    (color, at) => color !== b[at] && pixels.push([at % actual.width, Math.floor(at / actual.width)]),
  );
  return pixels;
}

/** The rows of text that differ, as expected and as they are. */
function differingRows(
  { checkpoints }: Replay,
  { expected, actual }: Mismatch,
): [string, string] | undefined {
  const earlier = checkpoints
    .filter(({ at }) => at < actual.at)
    .flatMap(({ rows }) => Object.entries(rows ?? {}));
  const rowOf = ({ rows }: Checkpoint, row: string): string =>
    rows?.[row] ?? earlier.findLast(([name]) => name === row)?.[1] ?? "";
  const rows = Object.keys({ ...expected.rows, ...actual.rows }).filter(
    (row) => rowOf(expected, row) !== rowOf(actual, row),
  );
  const show = (checkpoint: Checkpoint): string =>
    rows.map((row) => `row ${row.padStart(2)} |${rowOf(checkpoint, row)}`).join("\n");
  return rows.length > 0 ? [show(expected), show(actual)] : undefined;
}

function describePixel({ width, rgba }: Picture, [x, y]: [number, number]): string {
  const color = new Uint8Array(rgba.buffer, (y * width + x) * 4, 3);
  return `#${color.toHex()} at (${x}, ${y})`;
}

async function accountForScreen(
  replay: Replay,
  mismatch: Mismatch,
  { expected, actual }: NonNullable<Difference["pictures"]>,
  tracer: Tracer,
): Promise<Account> {
  const { frame, before } = mismatch;
  const pixels = differingPixels(expected, actual);
  // What was drawn in the wrong place has a statement, and the gap that it left may have none.
  const fresh = pixels.find((pixel) => !before || spotAt(before, ...pixel) !== spotAt(frame, ...pixel));
  const pixel = fresh ?? pixels.at(0);
  const origin = pixel && (await tracer.drawn((seen) => spotAt(seen, ...pixel)));
  const texts =
    differingRows(replay, mismatch) ??
    (expected && pixel
      ? [describePixel(expected, pixel), `${describePixel(actual, pixel)}; ${pixels.length} pixels differ`]
      : [mismatch.expected, mismatch.actual].map(({ screen }) => screen ?? "the screen as it was"));
  return { expected: texts[0], actual: texts[1], origin };
}

async function accountForText(part: Part, mismatch: Mismatch, tracer: Tracer): Promise<Account> {
  const [expected, actual] = [textOf(mismatch.expected, part), textOf(mismatch.actual, part)];
  if (part === "end") return { expected: expected || "running", actual: actual || "running" };
  if (part !== "printed" && part !== "sound") return { expected, actual };
  let position = 0;
  while (position < actual.length && actual[position] === expected[position]) position++;
  const linesAround = (text: string): string => {
    const line = actual.slice(0, position).split("\n").length - 1;
    return text
      .split("\n")
      .slice(Math.max(0, line - 2), line + 3)
      .join("\n");
  };
  return {
    expected: linesAround(expected),
    actual: linesAround(actual),
    origin: await tracer.logged(part, position),
  };
}

async function findMismatch(
  program: Program,
  replay: Replay,
  surroundings: Surroundings,
): Promise<[mismatch: Mismatch | undefined, failure: Origin | undefined]> {
  let mismatch: Mismatch | undefined;
  let before: Frame | undefined;
  let index = 0;
  const watcher = new Watcher(replay, (actual, frame) => {
    if (mismatch) return;
    const isDue = index < replay.checkpoints.length && replay.checkpoints[index].at <= actual.at;
    const expected = isDue ? replay.checkpoints[index++] : { at: actual.at };
    const parts = differingParts(expected, actual);
    if (parts.length > 0) {
      mismatch = { parts, expected, actual, frame, before };
      powerOff();
    }
    before = frame;
  });
  const { outcome } = await runScript(program, replay, surroundings, watcher);
  watcher.finish(outcome);
  return [mismatch, outcome.status === "failed" ? originOf("It was raised by", outcome.error) : undefined];
}

/** Plays a replay, and gives the first difference from what it recorded. To explain one, it runs the program again. */
export async function checkReplay(
  program: Program,
  replay: Replay,
  surroundings: Surroundings = {},
): Promise<Difference | undefined> {
  if (replay.checkpoints.at(-1)?.end === undefined)
    throw new ReplayError("is damaged: it has no last checkpoint");
  const [mismatch, failure] = await findMismatch(program, replay, surroundings);
  if (!mismatch) return undefined;
  const { parts, frame, actual } = mismatch;
  const { at } = actual;
  const hasFailed = parts.includes("end") && actual.end?.startsWith("error") === true;
  const part = hasFailed ? "end" : clearestPart(mismatch);
  const tracer = new Tracer(program, replay, surroundings, at);
  const pictures = parts.includes("screen")
    ? { expected: await expectedPicture(replay, at), actual: renderFrame(frame) }
    : undefined;
  const account =
    part === "screen" && pictures
      ? await accountForScreen(replay, mismatch, pictures, tracer)
      : await accountForText(part, mismatch, tracer);
  const origin = (hasFailed ? failure : account.origin) ?? (await tracer.lastDrawn());
  return { ...account, at, part, inputs: replay.inputs.filter((input) => input.at < at), pictures, origin };
}

/** For a test: rejects with an account of the first difference, unless the program does what the replay's text says. */
export async function verifyReplay(
  program: Program,
  text: string,
  surroundings: Surroundings = {},
): Promise<void> {
  const check = async (): Promise<Difference | undefined> =>
    checkReplay(program, parseReplay(text), surroundings);
  const difference = await check().catch((error: unknown) => {
    throw error instanceof ReplayError ? new ReplayError(`The file ${error.message}`) : error;
  });
  if (difference) throw new Error(describeDifference(difference));
}
