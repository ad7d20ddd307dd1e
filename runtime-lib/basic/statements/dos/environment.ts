import { ErrorCode, illegalCall, raise } from "../../../core/errors.js";
import { intBetween } from "../../values/numbers.js";
import { ucase } from "../../values/strings.js";
import { host } from "../../../core/host.js";
import { onPowerOn } from "../../../core/power.js";

/** The machine's own variables. Those of the host are never shown. */
const FIRST_VARIABLES = [
  ["COMSPEC", "C:\\COMMAND.COM"],
  ["PATH", "C:\\"],
  ["PROMPT", "$P$G"],
] as const;
const MAX_VARIABLES = 255;

let variables = new Map<string, string>(FIRST_VARIABLES);

onPowerOn(() => (variables = new Map(FIRST_VARIABLES)));

/** COMMAND$: the program's command line, in upper case. */
export function command(): string {
  return ucase(host.commandLine ?? "").trimStart();
}

/** ENVIRON$: the value of a variable, whose name is in upper case; or, for a number, that "NAME=value" entry. */
export function environ(nameOrIndex: string | number): string {
  if (typeof nameOrIndex === "string") return variables.get(nameOrIndex || illegalCall()) ?? "";
  return [...variables].at(intBetween(nameOrIndex, 1, MAX_VARIABLES) - 1)?.join("=") ?? "";
}

/** ENVIRON: sets a variable from "NAME=value". An empty value or ";" removes it. */
export function setEnviron(assignment: string): void {
  const [, name, value] = /^([^= ]+)[= ](.*)$/s.exec(assignment) ?? illegalCall();
  variables.delete(name);
  if (value === "" || value === ";") return;
  if (variables.size === MAX_VARIABLES) raise(ErrorCode.OutOfMemory);
  variables.set(name, value);
}
