// The graph of strings: what each node makes of the patterns of its inputs.
import { FUNCTIONS as F } from "../dialects/qbasic/functions.js";
import type { BuiltinUse } from "../model/accesses.js";
import { constantNumber } from "../model/constant-value.js";
import { ANY_HOLE, Hole, partial, type PatternAlgebra, type Patterns } from "./patterns.js";

export interface Source {
  readonly inputs: Source[];
  readonly evaluate: (inputs: readonly Patterns[], algebra: PatternAlgebra) => Patterns;
}

/** The longest string that is cut in every possible way. */
const LONGEST_CUT = 14;
/** How often a string is followed round a cycle, as in `f$ = f$ + ".DAT"`. */
const ROUNDS = 3;

export const constant = (...patterns: string[]): Source => ({ inputs: [], evaluate: () => patterns });

export const oneOf = (inputs: Source[]): Source => ({
  inputs,
  evaluate: (sets, algebra) => algebra.union(sets),
});

export const joined = (left: Source, right: Source): Source => ({
  inputs: [left, right],
  evaluate: ([starts, ends], algebra) => algebra.join(starts, ends),
});

const mapped = (input: Source, change: (pattern: string, algebra: PatternAlgebra) => Patterns): Source => ({
  inputs: [input],
  evaluate: ([patterns], algebra) => algebra.union(patterns.map((pattern) => change(pattern, algebra))),
});

const upTo = (last: number): number[] => Array.from({ length: last + 1 }, (_, index) => index);

/** MID$, with `start` from 0. What is not constant is undefined. */
function middle(input: Source, start: number | undefined, count: number | undefined): Source {
  return mapped(input, (pattern, algebra) => {
    const isPlain = !ANY_HOLE.test(pattern);
    // A hole has no known width, so it shifts all that follows it.
    const knowsStart = start !== undefined && (start === 0 || !ANY_HOLE.test(pattern.slice(0, start)));
    const knowsCount = count !== undefined && (isPlain || count === Infinity);
    if (!knowsStart && !knowsCount && pattern.length > LONGEST_CUT) return algebra.anyPart(pattern);
    const text = start === 0 && count === Infinity ? pattern : partial(pattern);
    return (knowsStart ? [start] : upTo(text.length)).flatMap((from) =>
      (knowsCount ? [count] : upTo(Math.min(text.length - from, count ?? Infinity))).map((length) =>
        text.slice(from, from + length),
      ),
    );
  });
}

function rightPart(input: Source, count: number | undefined): Source {
  return mapped(input, (pattern) => {
    const knowsCount = count !== undefined && !ANY_HOLE.test(pattern);
    const counts = knowsCount ? [count] : upTo(Math.min(pattern.length, count ?? Infinity));
    return counts.map((length) => partial(pattern).slice(Math.max(0, pattern.length - length)));
  });
}

/** The source of a string function's result. `data` is that of its module's DATA. */
export function builtinSource(
  { builtin, args }: BuiltinUse,
  sources: readonly (Source | undefined)[],
  data: Source,
): Source {
  const [text = constant(Hole.Unknown)] = sources;
  const [first, second, third] = args.map(constantNumber);
  switch (builtin) {
    case F.UCASE$:
    case F.LCASE$:
      return text;
    case F.LTRIM$:
      return mapped(text, (pattern) => [pattern.trimStart()]);
    case F.RTRIM$:
      return mapped(text, (pattern) => [pattern.trimEnd()]);
    case F.LEFT$:
      return middle(text, 0, second);
    case F.MID$:
      return middle(text, second === undefined ? undefined : second - 1, args[2] ? third : Infinity);
    case F.RIGHT$:
      return rightPart(text, second);
    case F["LSET/text"]:
    case F["RSET/text"]:
      return sources[1]!;
    case F["MID$/assign"]:
      return overwritten(text, second, sources[2]!);
    case F.STR$:
      return constant(first === undefined ? ` ${Hole.Digits}` : ` ${first}`);
    case F.OCT$:
      return constant(Hole.Digits);
    case F.HEX$:
      return constant(Hole.Digits, Hole.Character, Hole.Character.repeat(2));
    case F.CHR$:
      return constant(first === undefined || first > 127 ? Hole.Character : upperCharacter(first));
    case F.SPACE$:
      return constant(" ");
    case F.STRING$:
      return padding(sources[1] ?? constant(second === undefined ? Hole.Unknown : upperCharacter(second)));
    case F["READ/string"]:
      return data;
    case F["INPUT #/string"]:
    case F["LINE INPUT #"]:
      return constant(Hole.Item);
    case F["INPUT$/file"]:
    case F["GET/string"]:
    case F["GET/fixed"]:
      return constant(Hole.ItemPart);
    default:
      return constant(Hole.Unknown);
  }
}

const upperCharacter = (code: number): string => String.fromCharCode(code & 255).toUpperCase();

/** STRING$, which in a name fills up a number. */
const padding = (filler: Source): Source =>
  mapped(filler, (pattern) => upTo(4).map((count) => pattern.slice(0, 1).repeat(count)));

/** The MID$ statement. What follows the new text may have been cut anywhere. */
function overwritten(text: Source, start: number | undefined, replacement: Source): Source {
  const before = middle(text, 0, start === undefined ? undefined : start - 1);
  const after = middle(text, undefined, Infinity);
  return joined(joined(before, replacement), after);
}

/** The sources that `wanted` depend on, inputs first but for cycles. Chains may be longer than the stack is deep. */
function inputsFirst(wanted: readonly Source[]): Source[] {
  const order: Source[] = [];
  const seen = new Set<Source>();
  const stack = [{ source: oneOf([...wanted]), next: 0 }];
  while (stack.length > 0) {
    const top = stack.at(-1)!;
    const input = top.source.inputs.at(top.next++);
    if (!input) order.push(stack.pop()!.source);
    else if (!seen.has(input)) {
      seen.add(input);
      stack.push({ source: input, next: 0 });
    }
  }
  return order.slice(0, -1);
}

/** The patterns of the wanted sources, and of those that lead to them. */
export function evaluate(wanted: readonly Source[], algebra: PatternAlgebra): Map<Source, Patterns> {
  const order = inputsFirst(wanted);
  const values = new Map<Source, Patterns>();
  let isCyclic = false;
  for (let round = 0; round === 0 || (isCyclic && round < ROUNDS); round++) {
    for (const source of order) {
      isCyclic ||= source.inputs.some((input) => !values.has(input));
      const inputs = source.inputs.map((input) => values.get(input) ?? []);
      values.set(source, source.evaluate(inputs, algebra));
    }
  }
  return values;
}
