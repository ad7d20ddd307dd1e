// A replay as text: JSON with one input or checkpoint on each line. docs/replays.md describes it.
/// <reference lib="esnext" />
import { SPEEDS } from "../../core/clock.js";
import { keyNamed } from "../../pc/keyboard/layout.js";
import { START_DATE } from "../headless/machine.js";
import type { Replay, ReplayInput } from "./types.js";

export const REPLAY_EXTENSION = ".replay.json";
/** A day. */
export const LONGEST_REPLAY_MS = 86_400_000;
const FORMAT = "qb2ts-replay";
const VERSION = 1;

/** A replay that is damaged or foreign. The message follows the name of its file. */
export class ReplayError extends Error {
  override readonly name = "ReplayError";
}

interface StoredReplay extends Omit<Replay, "startDate" | "saves"> {
  readonly startDate: string;
  readonly saves: Readonly<Record<string, string>>;
}

function mapValues<From, To>(
  record: Readonly<Record<string, From>>,
  convert: (value: From) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([name, value]) => [name, convert(value)]));
}

export function formatReplay(replay: Replay): string {
  const stored: StoredReplay = {
    program: replay.program,
    startDate: new Date(replay.startDate ?? START_DATE).toISOString().slice(0, -1),
    speed: replay.speed ?? "auto",
    commandLine: replay.commandLine ?? "",
    duration: Math.ceil(replay.duration),
    saves: mapValues(replay.saves ?? {}, (bytes) => bytes.toBase64()),
    inputs: replay.inputs,
    checkpoints: replay.checkpoints,
  };
  const fields = Object.entries({ format: FORMAT, version: VERSION, ...stored }).map(([name, value]) => {
    const lines = Array.isArray(value) ? value.map((item) => `\n    ${JSON.stringify(item)}`) : [];
    return `  "${name}": ${lines.length > 0 ? `[${lines.join()}\n  ]` : JSON.stringify(value)}`;
  });
  return `{\n${fields.join(",\n")}\n}\n`;
}

type Test = (value: unknown) => boolean;

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);
const isText = (value: unknown): value is string => typeof value === "string";
const isTime: Test = (value) =>
  Number.isInteger(value) && Number(value) >= 0 && Number(value) <= LONGEST_REPLAY_MS;
const isKey: Test = (value) => isText(value) && keyNamed(value) !== undefined;
const isTexts: Test = (value) => isObject(value) && Object.values(value).every(isText);
const isBase64: Test = (value) =>
  isText(value) && value.length % 4 === 0 && /^[\w+/]*={0,2}$/.test(value) && !value.includes("_");
const optional =
  (test: Test): Test =>
  (value) =>
    value === undefined || test(value);
const listOf =
  (length: number, test: Test): Test =>
  (value) =>
    Array.isArray(value) && value.length === length && value.every(test);

/** The first field that is wrong, missing or unknown. */
function wrongField(value: Record<string, unknown>, tests: Record<string, Test>): string | undefined {
  return Object.keys({ ...tests, ...value }).find(
    (name) => !Object.hasOwn(tests, name) || !tests[name](value[name]),
  );
}

const shaped =
  (tests: Record<string, Test>): Test =>
  (value) =>
    isObject(value) && wrongField(value, tests) === undefined;

const INPUTS = [
  shaped({ at: isTime, down: isKey, text: optional(isText) }),
  shaped({ at: isTime, up: isKey }),
  shaped({ at: isTime, type: isText }),
  shaped({ at: isTime, locks: listOf(2, Number.isInteger) }),
  shaped({ at: isTime, mouse: listOf(3, Number.isFinite) }),
  shaped({
    at: isTime,
    joystick: (value) => value === 0 || value === 1,
    state: optional(
      shaped({
        x: Number.isFinite,
        y: Number.isFinite,
        buttons: listOf(2, (value) => typeof value === "boolean"),
      }),
    ),
  }),
];

const isCheckpoint = shaped({
  at: isTime,
  printed: optional(isText),
  screen: optional(isText),
  rows: optional(isTexts),
  picture: optional(isBase64),
  sound: optional(isText),
  files: optional(isTexts),
  end: optional(isText),
});

const FIELDS: Record<keyof StoredReplay, Test> = {
  program: isText,
  startDate: (value) => isText(value) && !Number.isNaN(Date.parse(`${value}Z`)),
  speed: (value) => SPEEDS.some((speed) => speed === value),
  commandLine: isText,
  duration: isTime,
  saves: (value) =>
    isObject(value) &&
    Object.entries(value).every(
      ([path, bytes]) => !path.replace(/\/$/, "").split("/").includes("") && isBase64(bytes),
    ),
  inputs: Array.isArray,
  checkpoints: Array.isArray,
};

function checkEvents(kind: string, events: readonly { at: number }[], isValid: Test): void {
  events.forEach((event, index) => {
    if (!isValid(event)) throw new ReplayError(`is damaged: ${kind} ${index + 1} is not valid`);
    if (index > 0 && event.at < events[index - 1].at)
      throw new ReplayError(`is damaged: ${kind} ${index + 1} is earlier than the one before it`);
  });
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.replace(/^\ufeff/, ""));
  } catch (error) {
    if (!text.includes(FORMAT)) return undefined;
    const cause = /^<{7} /m.test(text) ? "it has the marks of a merge conflict" : String(error);
    throw new ReplayError(`is damaged: ${cause}`);
  }
}

/** Reads a replay, which must be of `program` if that is given. Throws a {@link ReplayError}. */
export function parseReplay(text: string, program?: string): Replay {
  const json = parseJson(text);
  if (!isObject(json) || json.format !== FORMAT) throw new ReplayError("is not a replay");
  const { format: _, version, ...fields } = json;
  if (typeof version === "number" && version > VERSION)
    throw new ReplayError(
      `is of version ${version}, and this runtime reads ${VERSION}: convert with a later qb2ts`,
    );
  const wrong = version === VERSION ? wrongField(fields, FIELDS) : "version";
  if (wrong !== undefined) throw new ReplayError(`is damaged: its ${JSON.stringify(wrong)} is not valid`);
  const stored = fields as unknown as StoredReplay;
  checkEvents("input", stored.inputs, (input) => INPUTS.some((test) => test(input)));
  checkEvents("checkpoint", stored.checkpoints, isCheckpoint);
  if (program !== undefined && program.toUpperCase() !== stored.program.toUpperCase())
    throw new ReplayError(`is a replay of ${stored.program}, not of ${program}`);
  return {
    ...stored,
    startDate: Date.parse(`${stored.startDate}Z`),
    saves: mapValues(stored.saves, (bytes) => Uint8Array.fromBase64(bytes)),
  };
}

export function describeTime(milliseconds: number): string {
  return `${(milliseconds / 1000).toFixed(3)} s`;
}

export function describeInput({ at, ...action }: ReplayInput): string {
  const parts = Object.entries(action).map(
    ([name, value]) => `${name} ${isText(value) && name !== "text" ? value : JSON.stringify(value)}`,
  );
  return `${describeTime(at)}  ${parts.join(", ")}`;
}
