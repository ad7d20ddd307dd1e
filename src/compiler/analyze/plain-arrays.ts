import { fieldCountOf } from "../bind/field-count.js";
import { constantNumber } from "../model/constant-value.js";
import type { Variable } from "../model/symbols.js";
import { isText } from "../model/types.js";
import type { Census } from "./census.js";
import type { Passing } from "./passing.js";
import { range, type Range } from "./range.js";
import type { SubscriptBounds } from "./subscript-bounds.js";

/** A larger array is left to the runtime, which limits its memory. */
const MOST_ELEMENTS = 0x10000;
/** Of all plain arrays of records together. */
const MOST_FIELDS = 2 ** 21;
/** Each is an array of its own. */
const MOST_COLUMNS = 1024;

/**
 * The subscripts that each dimension takes, if the array could be one of JavaScript's. Strings cannot, since the
 * runtime watches the memory that they take.
 */
function subscriptsOf({ type, array }: Variable): Range[] | undefined {
  if (!array?.bounds || array.bounds.length > 2 || isText(type)) return undefined;
  const dimensions = array.bounds.map(({ lower, upper }) =>
    range(lower ? (constantNumber(lower) ?? NaN) : 0, constantNumber(upper) ?? NaN, true),
  );
  const [{ high: first }, second] = dimensions;
  const isSmall = second ? first < MOST_COLUMNS && (first + 1) * (second.high + 1) <= MOST_ELEMENTS : true;
  const startEarly = dimensions.every(({ low, high }) => (low === 0 || low === 1) && Number.isInteger(high));
  return isSmall && startEarly ? dimensions : undefined;
}

/** The arrays that a built-in gets from an element on, or of whose elements a procedure gets a Ref. */
function lentArrays({ builtins, units }: Census, passing: Passing): Set<Variable> {
  const lent = new Set<Variable>();
  for (const { use } of builtins) {
    use.args.forEach((argument, index) => {
      if (argument?.kind === "element" && use.builtin.parameters[index]?.kind === "array")
        lent.add(argument.variable);
    });
  }
  for (const { calls } of units.values()) {
    for (const { routine, args } of calls) {
      args.forEach((argument, index) => {
        if (argument.kind === "element" && passing.modeOf(routine.parameters[index]) === "ref")
          lent.add(argument.variable);
      });
    }
  }
  return lent;
}

/** The arrays that need nothing of the runtime's: only their elements are used, and no subscript can be wrong. */
export function findPlainArrays(
  census: Census,
  passing: Passing,
  bounds: SubscriptBounds,
  handedOver: ReadonlySet<Variable>,
): ReadonlySet<Variable> {
  const plain = new Set<Variable>();
  let room = MOST_FIELDS;
  for (const [variable, uses] of census.elements) {
    const allowed =
      census.usedWhole.has(variable) || handedOver.has(variable) ? undefined : subscriptsOf(variable);
    if (!allowed || !uses.every((element) => bounds.of(element) === "whole")) continue;
    const fields = allowed.reduce((count, { high }) => count * (high + 1), fieldCountOf(variable.type));
    if (fields > room) continue;
    room -= fields;
    plain.add(variable);
  }
  if (plain.size > 0) for (const variable of lentArrays(census, passing)) plain.delete(variable);
  return plain;
}
