import { isKnownCommandLine, splitCommand } from "../../../runtime-lib/basic/statements/dos/command-names.js";
import type { Builtin } from "../dialects/builtin.js";
import { FUNCTIONS } from "../dialects/qbasic/functions.js";
import { STATEMENTS } from "../dialects/qbasic/statements.js";
import type { Diagnostic } from "../diagnostic.js";
import { findFileNames } from "../file-names/find-file-names.js";
import type { Reach } from "../transpile-types.js";
import type { BuiltinUse } from "../model/accesses.js";
import type { Census } from "./census.js";
import { constantNumber, constantText } from "../model/constant-value.js";

const S = STATEMENTS;

const FEATURES: Readonly<Record<string, readonly Builtin[]>> = {
  sprites: [S["PUT/sprite"]],
  sound: [S.SOUND, S.PLAY, S.BEEP],
  files: [S.OPEN, S["OPEN/short"], S.BLOAD, S.BSAVE],
  memory: [S.POKE, FUNCTIONS.PEEK],
  ports: [S.OUT, S.WAIT, FUNCTIONS.INP],
  "machine code": [S["CALL ABSOLUTE"]],
  interrupts: [S["CALL INTERRUPT"], S["CALL INTERRUPTX"], S["CALL INT86OLD"], S["CALL INT86XOLD"]],
  joystick: [FUNCTIONS.STICK, FUNCTIONS.STRIG],
  printer: [S.LPRINT, S["LPRINT/inline"]],
  "DOS commands": [S.SHELL],
  "other programs": [S.CHAIN, S["RUN/file"]],
};

const FEATURE_OF = new Map(
  Object.entries(FEATURES).flatMap(([name, builtins]) => builtins.map((builtin) => [builtin, name] as const)),
);

/** These may reach any file, whatever their arguments. */
const BROWSES: ReadonlySet<Builtin> = new Set([
  S.FILES,
  S.SHELL,
  S.CHDIR,
  S.NAME,
  ...FEATURES.interrupts,
  ...FEATURES["machine code"],
]);

const REACHING: ReadonlySet<Builtin> = new Set([S.SCREEN, ...FEATURE_OF.keys(), ...BROWSES]);

const DEVICE = /^\s*(\w{3,4}:|(con|nul|prn|aux|lpt\d|com\d)\s*$)/i;

interface FileUse {
  /** Absent if it is computed. */
  readonly name: string | undefined;
  /** `needs`: it fails without the file. `opens`: it takes the file if it is there, and else makes it. */
  readonly access: "needs" | "opens" | "makes";
}

const accessOf = (mode: string | undefined): FileUse["access"] =>
  /^i/i.test(mode ?? "") ? "needs" : /^o/i.test(mode ?? "") ? "makes" : "opens";

function fileUseOf({ builtin, args }: BuiltinUse): FileUse | undefined {
  switch (builtin) {
    case S.OPEN:
      return {
        name: constantText(args[1]),
        access: accessOf(args[2]?.kind === "word" ? args[2].word : undefined),
      };
    case S["OPEN/short"]:
      return { name: constantText(args[2]), access: accessOf(constantText(args[0])) };
    case S.BLOAD:
    case S.BSAVE:
      return { name: constantText(args[0]), access: builtin === S.BLOAD ? "needs" : "makes" };
    default:
      return undefined;
  }
}

function featuresOf(uses: readonly BuiltinUse[], { handlers, traps }: Census): string[] {
  const features = new Set<string>();
  for (const use of uses) {
    const mode = use.builtin === S.SCREEN ? constantNumber(use.args[0]) : undefined;
    const feature = mode ? `SCREEN ${mode}` : FEATURE_OF.get(use.builtin);
    if (feature) features.add(feature);
  }
  if (handlers.size > 0) features.add("error handling");
  if (traps.size > 0) features.add("events");
  return [...features].sort();
}

export function findReach(census: Census): Reach {
  const uses = census.builtins.filter(({ use }) => REACHING.has(use.builtin)).map(({ use }) => use);
  const started = uses
    .filter(({ builtin }) => FEATURE_OF.get(builtin) === "other programs")
    .map(({ args }) => constantText(args[0]));
  const fileUses = uses.flatMap((use) => fileUseOf(use) ?? []).filter(({ name }) => !DEVICE.test(name ?? ""));
  const namesOf = (...accesses: FileUse["access"][]): string[] => [
    ...new Set(
      fileUses.flatMap(({ name, access }) => (name?.trim() && accesses.includes(access) ? name : [])),
    ),
  ];
  const made = new Set(namesOf("opens", "makes").map((name) => name.toUpperCase()));
  const shellsOut = uses.some(({ builtin }) => builtin === S.SHELL);
  const computedPrograms = started.includes(undefined);
  return {
    programs: [...new Set(started.filter((name) => name !== undefined))],
    files: namesOf("needs", "opens"),
    neededFiles: shellsOut ? [] : namesOf("needs").filter((name) => !made.has(name.toUpperCase())),
    computedNames:
      computedPrograms ||
      fileUses.some(({ name, access }) => name === undefined && access !== "makes") ||
      uses.some(({ builtin }) => BROWSES.has(builtin)),
    computedPrograms,
    fileNames: findFileNames([...new Set(census.units.values().map(({ module }) => module))], census.used),
    features: featuresOf(uses, census),
  };
}

/** SHELL never reaches the host, so a command that the sandboxed DOS lacks is known to fail. */
export function findUnknownCommands({ builtins, used }: Census): Diagnostic[] {
  if (!used.has(S.SHELL)) return [];
  return builtins.flatMap(({ use, span }) => {
    const line = use.builtin === S.SHELL ? constantText(use.args[0]) : undefined;
    if (!line?.trim() || isKnownCommandLine(line)) return [];
    const message = `SHELL cannot run ${splitCommand(line)[0]}, and will answer "Bad command or file name"`;
    return { severity: "warning", code: "unsupported-command", message, ...span };
  });
}
