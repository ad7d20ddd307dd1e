import type { ComparisonOperator, Expression } from "../../model/expressions.js";
import type { Step } from "../../model/places.js";
import type { For } from "../../model/statements.js";
import type { Variable } from "../../model/symbols.js";

/**
 * The value that one of several definitions gave.
 * - `join`: where paths meet. `loop`: at the head of a loop, whose first input is the value before it.
 * - `boundary`: it comes from another function, or from an earlier call of this one.
 */
export interface Merge {
  readonly kind: "join" | "loop" | "boundary";
  readonly variable: Variable;
  readonly inputs: Definition[];
  /** The FOR that it heads, if only NEXT moves its counter. */
  readonly loop?: For<Step>;
}

/** A value that has passed a test. */
export interface Tested {
  readonly kind: "tested";
  readonly variable: Variable;
  readonly input: Definition;
  readonly operator: ComparisonOperator;
  readonly bound: Expression;
  /** How many tests it has passed since it was stored or merged. */
  readonly depth: number;
}

/** A FOR's counter at the start of a `pass`, or after `next` has added the step. */
export interface Counted {
  readonly kind: "pass" | "next";
  readonly variable: Variable;
  readonly input: Definition;
  readonly loop: For<Step>;
  /** Only NEXT moves it. */
  readonly isSteady: boolean;
}

/** One value of a number or string variable, as in static single assignment form. `target` is the mention that wrote it. */
export type Definition =
  | { readonly kind: "blank" | "unknown"; readonly variable: Variable; readonly target?: Expression }
  | {
      readonly kind: "store";
      readonly variable: Variable;
      readonly value: Expression;
      readonly target?: Expression;
    }
  | Merge
  | Tested
  | Counted;

const NONE: readonly Definition[] = [];

/** The definitions whose value this one hands on, or counts on from. */
export function inputsOf(definition: Definition): readonly Definition[] {
  return "inputs" in definition ? definition.inputs : "input" in definition ? [definition.input] : NONE;
}

const depthOf = (definition: Definition): number => (definition.kind === "tested" ? definition.depth : 0);

/** Further tests teach little, and a long run of guards has to stay linear. */
const MOST_TESTS = 24;

export function tested(input: Definition, operator: ComparisonOperator, bound: Expression): Definition {
  const depth = depthOf(input) + 1;
  return depth > MOST_TESTS
    ? input
    : { kind: "tested", variable: input.variable, input, operator, bound, depth };
}

/** The last definition that two have in common, if they differ only in the tests that they passed. */
function commonOrigin(a: Definition, b: Definition): Definition | undefined {
  while (a !== b) {
    if (a.kind === "tested" && depthOf(a) >= depthOf(b)) a = a.input;
    else if (b.kind === "tested") b = b.input;
    else return undefined;
  }
  return a;
}

export function joined(inputs: Definition[]): Definition {
  let origin: Definition | undefined = inputs[0];
  for (const input of inputs) origin &&= commonOrigin(origin, input);
  return origin ?? { kind: "join", variable: inputs[0].variable, inputs };
}
