import {
  type Bounds,
  type Builtin,
  NAME_ROLES,
  type Parameter,
  PARAMETER_KINDS,
  type ParameterKind,
  RESULT_TYPES,
  type ResultType,
  type Trait,
  TRAITS,
} from "./builtin.js";

/** What few rows need to say. The cost, subject and topic otherwise follow from the traits. */
export type Details = Partial<
  Pick<Builtin, "range" | "domainsOn" | "maps" | "precision" | "cost" | "subject" | "feature" | "topic">
>;

/**
 * In the signature a parameter is a number unless it ends in `$` or names a kind after a colon. `!` makes it real,
 * `?` optional, `...` a rest and `out` filled; `as` gives its role and `in` its domain. Those in braces are options.
 */
export type Row = readonly [signature: string, traits?: readonly Trait[], details?: Details];

// A position just past a string's end can overflow only with a string longer than QBasic has room for.
const LONGEST = 32767 + 255;

/** Any other domain is written as `1..25`. */
const DOMAINS: Readonly<Record<string, Bounds>> = {
  byte: [0, 255],
  integer: [-32768, 32767],
  word: [-32768, 65535],
  count: [0, LONGEST],
  position: [1, LONGEST],
  unsigned: [0, Infinity],
  any: [-Infinity, Infinity],
};

const oneOf = (words: readonly string[]): string => `(${words.join("|")})`;

const SIGNATURE = new RegExp(String.raw`^([\w.]+)\(([^{]*)(?:\{(.*)\})?\)(?:: ${oneOf(RESULT_TYPES)})?$`);
const PARAMETER = new RegExp(
  String.raw`^(out )?(\.\.\.)?(\w+)([$!])?(\?)?(?::${oneOf(PARAMETER_KINDS)})?` +
    `(?: as ${oneOf([...NAME_ROLES, "address"])})?` +
    String.raw`(?: in (?:(\d+)\.\.(\d+)|${oneOf(Object.keys(DOMAINS))}))?$`,
);

function partsOf(pattern: RegExp, text: string): string[] {
  const parts = pattern.exec(text);
  if (!parts) throw new SyntaxError(`A built-in's signature cannot be read at "${text}"`);
  return parts.slice(1);
}

function parseParameters(list = "", isOption: boolean): Parameter[] {
  return (list.match(/[^, ][^,]*/g) ?? []).map((text) => {
    const [out, rest, name, sigil, optional, kind = "number", role, low, high, domain] = partsOf(
      PARAMETER,
      text,
    );
    return {
      name,
      kind: sigil === "$" ? "string" : (kind as ParameterKind),
      isReal: sigil === "!",
      form: isOption ? "option" : rest ? "rest" : optional ? "optional" : "required",
      isFilled: out !== undefined,
      role: role as Parameter["role"],
      domain: low ? [Number(low), Number(high)] : DOMAINS[domain],
    };
  });
}

/** Every built-in has every field and every trait, which keeps them quick to read. */
function parseRow(
  key: string,
  [signature, traitList = [], details = {}]: Row,
  forms: Builtin["forms"],
): Builtin {
  const [runtimeName, positional, options, result] = partsOf(SIGNATURE, signature);
  const traits = Object.fromEntries(TRAITS.map((trait) => [trait, traitList.includes(trait)]));
  const { draws, io, hardware, timing, inert } = traits;
  return {
    key,
    keyword: key.split("/", 1)[0],
    forms,
    runtimeName,
    parameters: [...parseParameters(positional, false), ...parseParameters(options, true)],
    result: result as ResultType | undefined,
    traits: traits as Builtin["traits"],
    range: undefined,
    domainsOn: undefined,
    maps: undefined,
    precision: undefined,
    cost: draws || io ? (hardware ? 5 : 300) : 1,
    subject: inert ? "No effect here" : hardware ? "Memory" : timing ? "Clock" : undefined,
    feature: undefined,
    topic: io ? "files" : hardware ? "hardware" : draws ? "graphics" : undefined,
    ...details,
  };
}

export function describe<Key extends string>(rows: Record<Key, Row>): Record<Key, Builtin> {
  const forms = new Map(Object.keys(rows).map((key) => [key, new Map<string, Builtin>()]));
  const entries = Object.entries<Row>(rows).map(([key, row]) => {
    const builtin = parseRow(key, row, forms.get(key)!);
    const [, parent = "", form = ""] = /^(.*)\/(.*)$/.exec(key) ?? [];
    forms.get(parent)?.set(form, builtin);
    return [key, builtin];
  });
  return Object.fromEntries(entries) as Record<Key, Builtin>;
}
