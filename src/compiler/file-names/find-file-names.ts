import type { Builtin } from "../dialects/builtin.js";
import { STATEMENTS as S } from "../dialects/qbasic/statements.js";
import type { BuiltinUse } from "../model/accesses.js";
import type { Module } from "../model/program.js";
import type { FileNames, NameUse } from "./file-names-types.js";
import { nameArgumentOf } from "./name-argument.js";
import { PatternAlgebra, type Patterns } from "./patterns.js";
import { namesOfCommandLine } from "./shell-names.js";
import { constant, evaluate } from "./sources.js";
import { StringGraph, type StringUse } from "./string-graph.js";

const DEVICE = /^(\w{3,4}:|(COM|LPT)[^./]{1,2}:|(CON|NUL|PRN|AUX|LPT\d|COM\d)$)/;
const WILDCARD = /[*?]/;

/** DOS stops at a NUL and passes over spaces. */
const asPath = (pattern: string): string =>
  pattern.split("\0", 1)[0].replaceAll(" ", "").replaceAll("\\", "/");

function nameUses(stringUse: StringUse, given: Patterns): NameUse[] {
  const { builtin, span } = stringUse;
  const { role } = nameArgumentOf(stringUse)!;
  const use = (role: NameUse["role"], patterns: Patterns): NameUse[] => {
    const paths = new Set(patterns.map(asPath).filter((path) => path !== "" && !DEVICE.test(path)));
    return paths.size > 0 ? [{ statement: builtin.keyword, span, role, patterns: [...paths] }] : [];
  };
  if (role === "command") {
    const names = Map.groupBy(given.flatMap(namesOfCommandLine), ([role]) => role);
    return [...names].flatMap(([role, named]) =>
      use(
        role,
        named.map(([, pattern]) => pattern),
      ),
    );
  }
  if (role === "pattern")
    return use(
      "file",
      given.map((pattern) => pattern.replace(/\\$/, "\\*.*")),
    );
  // DOS takes a name that ends in a NUL.
  if (role === "asciiz")
    return use(
      "address",
      given.filter((name) => name.includes("\0")),
    );
  const plain = given.filter((name) => !WILDCARD.test(name));
  return use(role === "folder" || role === "program" ? role : "file", plain);
}

/** Follows the strings of a program to the statements that take them for names. `used` are its built-ins. */
export function findFileNames(modules: readonly Module[], used: ReadonlySet<Builtin>): FileNames | undefined {
  const callsDos = used.values().some(({ traits }) => traits.callsDos);
  const takesName = (use: BuiltinUse): boolean => {
    const named = nameArgumentOf(use);
    return !!named && named.access !== "makes" && (callsDos || named.role !== "asciiz");
  };
  if (!used.values().some((builtin) => takesName({ builtin, args: [] }))) return undefined;
  const strings = new StringGraph(modules, takesName);
  const sources = strings.uses.map((use) => {
    const { index, role } = nameArgumentOf(use)!;
    return use.sources[index] ?? (role === "pattern" ? constant("*.*") : constant());
  });
  const common = used.has(S.CHAIN) ? strings.common : [];
  const algebra = new PatternAlgebra();
  const values = evaluate([...sources, ...common], algebra);
  return {
    uses: strings.uses.flatMap((use, index) => nameUses(use, values.get(sources[index])!)),
    strings: [...algebra.strings],
    passed: common.map((source) => values.get(source)!.map(asPath)),
  };
}
