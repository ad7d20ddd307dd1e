// An imported `let` cannot be assigned, and functions that assign one of the user's may have been parted.
import { type Merged, tokensIn } from "./merge-declarations.js";
import type { Names } from "./names.js";
import type { Token } from "./version.js";

const words = (text: string): Token[] => text.split(" ").map((word) => ({ text: word, lead: " " }));

/** `let bonus: T = 0;` as `const bonus: { value: T } = { value: 0 };`, if it has that form. */
function boxed(tokens: readonly Token[]): Token[] | undefined {
  const [start, equals, end] = [
    tokens.findIndex(({ text }) => text === "let"),
    tokens.findIndex(({ text }) => text === "="),
    tokens.findLastIndex(({ text }) => text === ";"),
  ];
  if (equals < 0 || tokens.filter(({ declares, isEager }) => declares && isEager).length > 1)
    return undefined;
  const type = tokens.slice(start + 2, equals);
  return [
    ...tokens.slice(0, start),
    { ...tokens[start], text: "const" },
    tokens[start + 1],
    ...(type.length > 0 ? [...words(": { value"), ...type, ...words("}")] : []),
    ...words("= { value :"),
    ...tokens.slice(equals + 1, end),
    ...words("}"),
    ...tokens.slice(end),
  ];
}

/** Moves each variable that the user added to the module that assigns it, or into an object if several do. */
export function shareVariables(placed: ReadonlyMap<string, Merged[]>, names: Names): void {
  const assigned = [...placed].map(([, list]) => ({
    list,
    symbols: new Set(list.flatMap(tokensIn).flatMap(({ symbol, assigns }) => (assigns ? symbol : []))),
  }));
  for (const list of placed.values()) {
    for (const variable of list.filter(({ kind, base, next }) => kind === "variable" && !base && !next)) {
      const assigners = assigned.filter(({ symbols }) => symbols.has(variable.id));
      if (assigners.every((module) => module.list === list)) continue;
      if (assigners.length === 1) {
        const [{ list: home }] = assigners;
        list.splice(list.indexOf(variable), 1);
        home.splice(
          home.findIndex(({ kind }) => kind !== "header"),
          0,
          variable,
        );
        continue;
      }
      const tokens = boxed(tokensIn(variable));
      if (!tokens) continue;
      variable.pieces = [{ tokens }];
      names.boxed.add(variable.id);
    }
  }
}
