import type { Builtin } from "../dialects/builtin.js";
import { FUNCTIONS as F } from "../dialects/qbasic/functions.js";
import { STATEMENTS as S } from "../dialects/qbasic/statements.js";
import type { BuiltinUse } from "../model/accesses.js";
import { constantText } from "../model/constant-value.js";
import type { Module } from "../model/program.js";
import type { FileNames, NameUse } from "./file-names-types.js";
import { PatternAlgebra, type Patterns } from "./patterns.js";
import { namesOfCommandLine } from "./shell-names.js";
import { constant, evaluate } from "./sources.js";
import { StringFlow, type StringUse } from "./string-flow.js";

/** The built-ins that take a name, and which argument it is. */
const NAMING = new Map<Builtin, readonly [argument: number, role: NameUse["role"]]>([
  [S.OPEN, [1, "file"]],
  [S["OPEN/short"], [2, "file"]],
  [S.BLOAD, [0, "file"]],
  [S.NAME, [0, "file"]],
  [S.FILES, [0, "file"]],
  [S.SHELL, [0, "file"]],
  [S.CHDIR, [0, "folder"]],
  [S.CHAIN, [0, "program"]],
  [S["RUN/file"], [0, "program"]],
  [F.SADD, [0, "address"]],
  [F.VARPTR, [0, "address"]],
]);

const DEVICE = /^(\w{3,4}:|(COM|LPT)[^./]{1,2}:|(CON|NUL|PRN|AUX|LPT\d|COM\d)$)/;
const WILDCARD = /[*?]/;

function takesName({ builtin, args }: BuiltinUse): boolean {
  if (builtin === S.OPEN) return args[2]?.kind !== "word" || args[2].word !== "output";
  if (builtin === S["OPEN/short"]) return !/^o/i.test(constantText(args[0]) ?? "");
  return NAMING.has(builtin);
}

/** DOS stops at a NUL and passes over spaces. */
const asPath = (pattern: string): string =>
  pattern.split("\0", 1)[0].replaceAll(" ", "").replaceAll("\\", "/");

function nameUses({ builtin, span }: StringUse, given: Patterns): NameUse[] {
  const use = (role: NameUse["role"], patterns: Patterns): NameUse[] => {
    const paths = new Set(patterns.map(asPath).filter((path) => path !== "" && !DEVICE.test(path)));
    return paths.size > 0 ? [{ statement: builtin.key.split("/")[0], span, role, patterns: [...paths] }] : [];
  };
  if (builtin === S.SHELL) {
    const names = Map.groupBy(given.flatMap(namesOfCommandLine), ([role]) => role);
    return [...names].flatMap(([role, named]) =>
      use(
        role,
        named.map(([, pattern]) => pattern),
      ),
    );
  }
  if (builtin === S.FILES)
    return use(
      "file",
      given.map((pattern) => pattern.replace(/\\$/, "\\*.*")),
    );
  const role = NAMING.get(builtin)![1];
  // DOS takes a name that ends in a NUL.
  return use(
    role,
    given.filter((name) => (role === "address" ? name.includes("\0") : !WILDCARD.test(name))),
  );
}

/** Follows the strings of a program to the statements that take them for names. `used` are its built-ins. */
export function findFileNames(modules: readonly Module[], used: ReadonlySet<Builtin>): FileNames | undefined {
  const callsDos = [...used].some(({ key }) => key.startsWith("CALL "));
  const matters = (builtin: Builtin): boolean => callsDos || NAMING.get(builtin)?.[1] !== "address";
  if (![...NAMING.keys()].some((builtin) => used.has(builtin) && matters(builtin))) return undefined;
  const flow = new StringFlow(modules, (use) => takesName(use) && matters(use.builtin));
  const sources = flow.uses.map(
    ({ builtin, sources: given }) =>
      given[NAMING.get(builtin)![0]] ?? (builtin === S.FILES ? constant("*.*") : constant()),
  );
  const common = used.has(S.CHAIN) ? flow.common : [];
  const algebra = new PatternAlgebra();
  const values = evaluate([...sources, ...common], algebra);
  return {
    uses: flow.uses.flatMap((use, index) => nameUses(use, values.get(sources[index])!)),
    strings: [...algebra.strings],
    passed: common.map((source) => values.get(source)!.map(asPath)),
  };
}
