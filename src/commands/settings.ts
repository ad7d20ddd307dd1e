import fs from "node:fs";
import path from "node:path";
import { findBeside } from "../../runtime-lib/hosts/find-file.js";
import { SPEEDS } from "../../runtime-lib/core/clock.js";
import { CODE_PAGES, findCodePage } from "../compiler/source/code-page.js";
import type { Folder } from "../compiler/source/source-file.js";
import { CommandError, messageOf } from "./command-error.js";
import { hostPath } from "./host-path.js";
import type { Settings } from "../workspace/settings-types.js";

const isBoolean = (value: unknown): boolean => typeof value === "boolean";
const isObject = (value: unknown): value is object =>
  typeof value === "object" && value !== null && !Array.isArray(value);
const isIdentifier = (value: unknown): boolean =>
  typeof value === "string" && /^[A-Za-z_$][\w$]*$/.test(value);

const RULES = new Map<string, readonly [isValid: (value: unknown) => boolean, expected: string]>([
  ["version", [(value) => value === 1, "1, the only format that this qb2ts knows"]],
  ["compiled", [isBoolean, "true or false"]],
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
]);

function checkSettings(settings: unknown, origin: string): asserts settings is Settings {
  if (!isObject(settings)) throw new CommandError(`${origin} must hold a JSON object`);
  for (const [key, value] of Object.entries(settings)) {
    const rule = RULES.get(key);
    if (!rule) {
      throw new CommandError(`${origin}: "${key}" is no setting; there are ${[...RULES.keys()].join(", ")}`);
    }
    if (!rule[0](value)) throw new CommandError(`${origin}: "${key}" must be ${rule[1]}`);
  }
}

function readSettings(file: string): Settings {
  let settings: unknown;
  try {
    settings = JSON.parse(new TextDecoder().decode(fs.readFileSync(hostPath(file))));
  } catch (error) {
    throw new CommandError(`${file} cannot be read as UTF-8 JSON: ${messageOf(error)}`);
  }
  checkSettings(settings, file);
  return settings;
}

/** Later settings replace earlier ones, but globs add up. */
function merged(earlier: Settings, later: Settings): Settings {
  const all = { ...earlier, ...later };
  return earlier.assets && later.assets ? { ...all, assets: [...earlier.assets, ...later.assets] } : all;
}

/** The settings that a command's options give: those of its `--config` file, with its flags on top. */
export function settingsOfOptions(options: Settings & { readonly config?: string }): Settings {
  const flags = Object.fromEntries(Object.entries(options).filter(([key]) => RULES.has(key)));
  checkSettings(flags, "The command line");
  return merged(options.config === undefined ? {} : readSettings(options.config), flags);
}

/** The settings in NAME.qb2ts.json beside a program, in any letter case, with those of the command on top. */
export function settingsOfProgram(file: string, folder: Folder, ofCommand: Settings): Settings {
  const own = findBeside(folder.listTop?.() ?? folder.list(), `${path.parse(file).name}.qb2ts.json`);
  return own === undefined ? ofCommand : merged(readSettings(path.join(path.dirname(file), own)), ofCommand);
}
