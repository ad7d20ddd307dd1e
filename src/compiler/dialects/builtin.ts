import type { NumericType } from "../model/types.js";

/**
 * - `number`: any numeric expression; the runtime rounds and checks it.
 * - `array`: a whole array, or an element to start from.
 * - `location`: a variable, element or field, which the runtime reaches in place.
 * - `word`, `flag`: a Word node. `layout`: a TypeArgument node.
 * - `item`: an expression of a PRINT list, TAB, SPC, USING or a comma. `value`: any expression.
 */
export type ParameterKind =
  "number" | "string" | "array" | "location" | "word" | "flag" | "layout" | "item" | "value";

export interface Parameter {
  readonly name: string;
  readonly kind: ParameterKind;
  /** A number whose fraction counts. Any other is cut or rounded to a whole one. */
  readonly isReal: boolean;
  /** An `option` is optional too, and is passed by name in a last argument. A `rest` takes all further arguments. */
  readonly form: "required" | "optional" | "option" | "rest";
}

/**
 * - `pure`: depends on its arguments alone. `reads`: depends on the machine too, but changes nothing.
 * - `total`: raises no error. `stops`: control never comes back.
 * - `waits`: returns a promise. `paces`: takes time, so a loop around it needs no other pacing.
 * - `draws`: changes what is seen. `polls`: looks at something that changes by itself. `pokes`: may store anywhere in memory.
 * - `io`, `hardware`, `timing`: what a porter has to look at.
 * - `inert`: accepted, but there is nothing behind it here.
 */
export type Trait = keyof typeof NO_TRAITS;

/** Every built-in has every field, which keeps them quick to read. */
const NO_TRAITS = {
  pure: false,
  reads: false,
  total: false,
  stops: false,
  waits: false,
  paces: false,
  draws: false,
  polls: false,
  pokes: false,
  io: false,
  hardware: false,
  timing: false,
  inert: false,
};

/** `float` is DOUBLE for a LONG or DOUBLE argument and otherwise SINGLE; `same` is the argument's type; `target` is that of what it is assigned to. */
export type ResultType = NumericType | "string" | "float" | "same" | "target";

/** The one description of a BASIC statement or function, which every phase reads. */
export interface Builtin {
  /** The keyword, then a slash and the form where it has several. */
  readonly key: string;
  readonly runtimeName: string;
  readonly parameters: readonly Parameter[];
  readonly result?: ResultType;
  readonly traits: Readonly<Record<Trait, boolean>>;
  /** Inclusive bounds of a result that is narrower than its type. */
  readonly range?: readonly [number, number];
}

/**
 * A signature, its traits and its range. In the signature a parameter is a number unless it ends in `$` or names
 * a kind after a colon; `!` makes it real, `?` makes it optional, `...` a rest, and those in braces are options.
 */
type Description = readonly [signature: string, traits?: readonly Trait[], range?: readonly [number, number]];

function parseParameter(text: string, isOption: boolean): Parameter {
  const [, rest, name = "", sigil, optional, kind] =
    /^(\.\.\.)?(\w+)([$!])?(\?)?(?::(\w+))?$/.exec(text) ?? [];
  const form = isOption ? "option" : rest ? "rest" : optional ? "optional" : "required";
  return {
    name,
    isReal: sigil === "!",
    kind: sigil === "$" ? "string" : ((kind as ParameterKind | undefined) ?? "number"),
    form,
  };
}

function parseBuiltin(key: string, [signature, traitList = [], range]: Description): Builtin {
  const [, runtimeName = "", positional = "", options = "", result] =
    /^([\w.]+)\(([^{]*)(?:\{(.*)\})?\)(?:: (\w+))?$/.exec(signature) ?? [];
  const parse = (list: string, isOption: boolean): Parameter[] =>
    (list.match(/[^, ]+/g) ?? []).map((text) => parseParameter(text, isOption));
  const traits = { ...NO_TRAITS };
  for (const trait of traitList) traits[trait] = true;
  const parameters = [...parse(positional, false), ...parse(options, true)];
  return {
    key,
    runtimeName,
    parameters,
    result: result as ResultType | undefined,
    traits,
    range,
  };
}

export function describe<Key extends string>(table: Record<Key, Description>): Record<Key, Builtin> {
  const entries = Object.entries<Description>(table).map(([key, entry]) => [key, parseBuiltin(key, entry)]);
  return Object.fromEntries(entries) as Record<Key, Builtin>;
}
