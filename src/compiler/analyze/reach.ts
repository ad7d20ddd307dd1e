import { isKnownCommandLine, splitCommand } from "../../../runtime-lib/basic/statements/dos/command-names.js";
import type { NameRole } from "../dialects/builtin.js";
import { STATEMENTS } from "../dialects/qbasic/statements.js";
import type { Diagnostic } from "../diagnostic.js";
import { findFileNames } from "../file-names/find-file-names.js";
import { type NameArgument, nameArgumentOf } from "../file-names/name-argument.js";
import type { Reach } from "../transpile-types.js";
import type { Census } from "./census.js";
import { constantNumber, constantText } from "../model/constant-value.js";

const DEVICE = /^\s*(\w{3,4}:|(con|nul|prn|aux|lpt\d|com\d)\s*$)/i;

/** The names that a program gives in one of these roles. A name is absent if it is computed. */
function namesAs(roles: readonly NameRole[], { builtins }: Census): (NameArgument & { name?: string })[] {
  return builtins.flatMap(({ use }) => {
    const named = nameArgumentOf(use);
    return named && roles.includes(named.role) ? { ...named, name: constantText(use.args[named.index]) } : [];
  });
}

function featuresOf({ builtins, handlers, traps }: Census): string[] {
  const features = new Set<string>();
  for (const { use } of builtins) {
    const mode = use.builtin === STATEMENTS.SCREEN ? constantNumber(use.args[0]) : undefined;
    const feature = mode ? `SCREEN ${mode}` : use.builtin.feature;
    if (feature) features.add(feature);
  }
  if (handlers.size > 0) features.add("error handling");
  if (traps.size > 0) features.add("events");
  return [...features].sort();
}

export function findReach(census: Census): Reach {
  const started = namesAs(["program"], census).map(({ name }) => name);
  const fileUses = namesAs(["opened", "loaded", "saved"], census).filter(
    ({ name }) => !DEVICE.test(name ?? ""),
  );
  const namesOf = (...accesses: NameArgument["access"][]): string[] => [
    ...new Set(
      fileUses.flatMap(({ name, access }) => (name?.trim() && accesses.includes(access) ? name : [])),
    ),
  ];
  const made = new Set(namesOf("opens", "makes").map((name) => name.toUpperCase()));
  const shellsOut = census.used.has(STATEMENTS.SHELL);
  const computedPrograms = started.includes(undefined);
  return {
    programs: [...new Set(started.filter((name) => name !== undefined))],
    files: namesOf("needs", "opens"),
    neededFiles: shellsOut ? [] : namesOf("needs").filter((name) => !made.has(name.toUpperCase())),
    computedNames:
      computedPrograms ||
      fileUses.some(({ name, access }) => name === undefined && access !== "makes") ||
      census.used.values().some(({ traits }) => traits.browses),
    computedPrograms,
    fileNames: findFileNames([...new Set(census.units.values().map(({ module }) => module))], census.used),
    features: featuresOf(census),
  };
}

/** SHELL never reaches the host, so a command that the sandboxed DOS lacks is known to fail. */
export function findUnknownCommands({ builtins, used }: Census): Diagnostic[] {
  if (!used.has(STATEMENTS.SHELL)) return [];
  return builtins.flatMap(({ use, span }) => {
    const line = use.builtin === STATEMENTS.SHELL ? constantText(use.args[0]) : undefined;
    if (!line?.trim() || isKnownCommandLine(line)) return [];
    const message = `SHELL cannot run ${splitCommand(line)[0]}, and will answer "Bad command or file name"`;
    return { severity: "warning", code: "unsupported-command", message, ...span };
  });
}
