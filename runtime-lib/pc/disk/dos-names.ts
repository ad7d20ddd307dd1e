// DOS file names: eight characters, a dot and three more, in upper case.
import { upperCaseAscii } from "../../core/code-page.js";

export interface DosPath {
  /** The drive's letter, if one is given. */
  readonly drive: string | undefined;
  readonly isAbsolute: boolean;
  /** In upper case, with "." and ".." still among them. */
  readonly folders: readonly string[];
  /** Empty if the path ends in a backslash. */
  readonly name: string;
}

export function parsePath(text: string): DosPath {
  const [, drive, rest] = /^(?:([A-Z]):)?(.*)$/s.exec(upperCaseAscii(text.split("\0", 1)[0].trim())) ?? [];
  const parts = rest.split(/[\\/]/);
  const name = parts.pop() ?? "";
  return { drive, isAbsolute: parts[0] === "", folders: parts.filter((part) => part !== ""), name };
}

const LEGAL = "\\w!#$%&'()@^`{}~\\u0080-\\uffff-";
const SHORT_NAME = new RegExp(`^([${LEGAL}]{1,8})(?:\\.([${LEGAL}]*)|([${LEGAL}]*))$`);
const ILLEGAL = new RegExp(`[^${LEGAL}]`, "g");
const DEVICE = /^(CON|NUL|PRN|AUX|LPT\d|COM\d)(\.|$)/;

/** The name under which DOS would store a file; undefined if it would refuse it. */
export function shortNameOf(name: string): string | undefined {
  const [, base, extension, overrun] = SHORT_NAME.exec(name.replaceAll(" ", "")) ?? [];
  if (base === undefined) return undefined;
  const cut = (extension ?? overrun).slice(0, 3);
  return cut === "" ? base : `${base}.${cut}`;
}

/** The device that a short name stands for in any folder, such as NUL for "NUL.TXT". */
export function deviceNamed(shortName: string): string | undefined {
  return DEVICE.exec(shortName)?.[1];
}

export function splitName(name: string): [base: string, extension: string] {
  const dot = name.lastIndexOf(".");
  return dot <= 0 || name === ".." ? [name, ""] : [name.slice(0, dot), name.slice(dot + 1)];
}

/** A name like LONGFI~1.TXT for a file whose own name DOS cannot hold. */
export function aliasOf(name: string, serial: number): string {
  const [base, extension] = splitName(name).map((part) => part.replace(ILLEGAL, ""));
  const tail = `~${serial}`;
  return base.slice(0, 8 - tail.length) + tail + (extension === "" ? "" : `.${extension.slice(0, 3)}`);
}

export function hasWildcards(name: string): boolean {
  return /[*?]/.test(name);
}

/** A name as the eleven characters of a directory entry. A star fills the rest of its part with question marks. */
function spread(name: string): string {
  const [base, extension] = splitName(name);
  const part = (text: string, width: number): string =>
    text.replace(/\*.*/s, "?".repeat(width)).padEnd(width).slice(0, width);
  return part(base, 8) + part(extension, 3);
}

export function matches(pattern: string, name: string): boolean {
  const actual = spread(name);
  return spread(pattern)
    .split("")
    .every((wanted, index) => wanted === "?" || wanted === actual[index]);
}

/** The name that a pattern such as *.BAK makes of a file's name, in COPY and REN. */
export function applyPattern(pattern: string, name: string): string {
  if (!hasWildcards(pattern)) return pattern;
  const actual = spread(name);
  const merged = spread(pattern).replace(/\?/g, (_, index: number) => actual[index]);
  return `${merged.slice(0, 8).trimEnd()}.${merged.slice(8).trimEnd()}`;
}
