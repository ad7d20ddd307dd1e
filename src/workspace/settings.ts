import { type Speed, SPEEDS } from "../../runtime-lib/core/clock.js";
import { findBeside } from "../../runtime-lib/hosts/find-file.js";
import { CODE_PAGES, findCodePage } from "../compiler/source/code-page.js";
import type { Folder } from "./folder.js";
import { messageOf } from "./wording.js";

/** What a settings file may hold. The flags of the same names override it. */
export interface Settings {
  readonly compiled?: boolean;
  readonly unchecked?: boolean;
  readonly loose?: boolean;
  readonly split?: boolean;
  readonly speed?: Speed;
  readonly codepage?: string;
  /** Globs for further data files, from the program's folder; or false for no data files at all. */
  readonly assets?: readonly string[] | false;
  readonly names?: Readonly<Record<string, string>>;
  readonly modules?: Readonly<Record<string, string>>;
}

/** Settings that cannot be read, or that hold what they may not. */
export class SettingsError extends Error {
  /** The file, or whatever else gave them. */
  readonly settingsOrigin: string;

  constructor(origin: string, problem: string) {
    super(origin + problem);
    this.settingsOrigin = origin;
  }
}

const isBoolean = (value: unknown): boolean => typeof value === "boolean";
const isObject = (value: unknown): value is object =>
  typeof value === "object" && value !== null && !Array.isArray(value);
const isIdentifier = (value: unknown): boolean =>
  typeof value === "string" && /^[A-Za-z_$][\w$]*$/.test(value);
/** The modules of `split` that hold no functions keep their names. */
const isModuleName = (value: unknown): boolean =>
  typeof value === "string" && /^(?!(?:types|constants|data|state)$)[a-z][\w-]*$/i.test(value);

const RULES = new Map<string, readonly [isValid: (value: unknown) => boolean, expected: string]>([
  ["version", [(value) => value === 1, "1, the only format that this qb2ts knows"]],
  ["compiled", [isBoolean, "true or false"]],
  ["unchecked", [isBoolean, "true or false"]],
  ["loose", [isBoolean, "true or false"]],
  ["split", [isBoolean, "true or false"]],
  ["speed", [(value) => SPEEDS.some((speed) => speed === value), `one of "${SPEEDS.join('", "')}"`]],
  [
    "codepage",
    [(value) => typeof value === "string" && !!findCodePage(value), `one of "${CODE_PAGES.join('", "')}"`],
  ],
  [
    "assets",
    [
      (value) => value === false || (Array.isArray(value) && value.every((glob) => typeof glob === "string")),
      'a list of globs, such as ["*.LVL", "maps/**"], or false',
    ],
  ],
  [
    "names",
    [
      (value) => isObject(value) && Object.values(value).every(isIdentifier),
      'an object whose values are TypeScript names, such as { "a1%": "playerHealth" }',
    ],
  ],
  [
    "modules",
    [
      (value) => isObject(value) && Object.values(value).every(isModuleName),
      'an object such as { "drawMap": "graphics" }, whose values are file names without a folder or an extension, other than types, constants, data and state',
    ],
  ],
]);

function checkSettings(settings: unknown, origin: string): asserts settings is Settings {
  if (!isObject(settings)) throw new SettingsError(origin, " must hold a JSON object");
  for (const [key, value] of Object.entries(settings)) {
    const rule = RULES.get(key);
    if (!rule)
      throw new SettingsError(origin, `: "${key}" is no setting; there are ${[...RULES.keys()].join(", ")}`);
    if (!rule[0](value)) throw new SettingsError(origin, `: "${key}" must be ${rule[1]}`);
  }
}

/** Those of `options` that are settings. */
export function settingsAmong(options: object, origin: string): Settings {
  const settings = Object.fromEntries(Object.entries(options).filter(([key]) => RULES.has(key)));
  checkSettings(settings, origin);
  return settings;
}

export function readSettings(origin: string, read: () => Uint8Array): Settings {
  let settings: unknown;
  try {
    settings = JSON.parse(new TextDecoder().decode(read()));
  } catch (error) {
    throw new SettingsError(origin, ` cannot be read as UTF-8 JSON: ${messageOf(error)}`);
  }
  checkSettings(settings, origin);
  return settings;
}

/** Later settings replace earlier ones, but globs add up. */
export function mergeSettings(earlier: Settings, later: Settings): Settings {
  const all = { ...earlier, ...later };
  return earlier.assets && later.assets ? { ...all, assets: [...earlier.assets, ...later.assets] } : all;
}

export const settingsFileOf = (program: string): string =>
  `${program.replace(/(?<=.)\.[^.]*$/, "")}.qb2ts.json`;

/** The settings in NAME.qb2ts.json beside a program, in any letter case, with the given ones on top. */
export function settingsOfProgram(folder: Folder, name: string, given: Settings): Settings {
  const own = findBeside(folder.listTop(), settingsFileOf(name));
  return own === undefined
    ? given
    : mergeSettings(
        readSettings(folder.describe(own), () => folder.read(own)),
        given,
      );
}

export const codePageOf = ({ codepage = "437" }: Settings): string => codepage;
