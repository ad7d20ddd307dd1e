import { mayFillMemory } from "../expressions/plain-arrays.js";
import { holderIn } from "../../analyze/booleans.js";
import { magnitude, TYPE_RANGES } from "../../analyze/range.js";
import { Does } from "../../analyze/traits.js";
import { type Expression, type Location, rootOf } from "../../model/expressions.js";
import { sameExpression } from "../../model/same-expression.js";
import type { Assign, Input, Swap } from "../../model/statements.js";
import { isNumeric, isRecord, isText, type Type } from "../../model/types.js";
import * as ts from "../../ts-tree/builders.js";
import type * as Ts from "../../ts-tree/nodes.js";
import type { Context } from "../context.js";
import { concatenate, partsOf } from "../expressions/concatenation.js";
import { beforeConversion, fitted, stored } from "../expressions/conversion.js";
import { flagValue, isFlag } from "../expressions/flags.js";
import { isAssignable, pinnedSlot, read, refTo, type Slot, slotOf, write } from "../expressions/locations.js";

const COMPOUNDABLE: ReadonlySet<string> = new Set(["+", "-", "*", "/", "%", "&", "|", "^"]);

/** `target = value` as `+=` or `++`, where the value is an operator on the target. */
export function updated(target: Ts.Expression, value: Ts.Expression): Ts.Expression {
  const isCompound =
    value.kind === "binary" && COMPOUNDABLE.has(value.operator) && value.left.kind === target.kind;
  if (!isCompound) return ts.assign(target, value);
  const { operator, right } = value;
  const isStep = (operator === "+" || operator === "-") && right.kind === "number" && right.text === "1";
  if (isStep) return { kind: "update", operator: operator === "+" ? "++" : "--", target };
  return ts.assign(target, right, `${operator}=` as Ts.AssignmentOperator);
}

/** A Float32Array rounds by itself, but does not raise Overflow. */
const roundsByItself = (cx: Context, target: Location, value: Expression): boolean =>
  target.kind === "element" &&
  target.type === "single" &&
  magnitude(cx.rangeOf(value)) <= TYPE_RANGES.single.high;

export function valueFor(cx: Context, target: Location, value: Expression): Ts.Expression {
  if (!isAssignable(cx, target) || roundsByItself(cx, target, value))
    return isNumeric(target.type) ? beforeConversion(cx, value, target.type) : cx.value(value);
  return isFlag(cx, holderIn(target)) ? flagValue(cx, value) : stored(cx, value, target.type);
}

/** BASIC evaluates the right side before the target's subscripts, and JavaScript the other way round. */
function mustGoFirst(cx: Context, { target, value }: Assign): boolean {
  const { effects, aliases } = cx.analysis;
  const root = rootOf(target);
  const right = effects.ofExpression(value);
  return (root.kind === "element" ? root.subscripts : []).some((subscript) => {
    const left = effects.ofExpression(subscript);
    const shareMachine =
      left.traits !== 0 && right.traits !== 0 && ((left.traits | right.traits) & Does.change) !== 0;
    return (
      shareMachine || ((left.reads & aliases.mayWrite(right)) | (right.reads & aliases.mayWrite(left))) !== 0n
    );
  });
}

/** Only a string that FIELD or SADD has got hold of can lie anywhere but in its variable. */
function mayBeAttached({ analysis: { passing, aliases } }: Context, location: Location): boolean {
  const { variable } = rootOf(location);
  const hasRef = location.kind === "element" || passing.boxed.has(variable);
  return location.type === "string" && hasRef && aliases.isReachable(variable);
}

function overwritten(cx: Context, { target, value }: Assign): Ts.Expression {
  if (mayBeAttached(cx, target)) return cx.call("writeInPlace", refTo(cx, target), cx.text(value));
  return write(cx, slotOf(cx, target), cx.text(value));
}

/** READ and INPUT # find their element first, so a bad subscript leaves the item for a handler to come back to. */
function lowerReadItem(cx: Context, step: Assign): Ts.Statement[] {
  const { target, value } = step;
  const statements: Ts.Statement[] = [];
  const risks = cx.risks.length;
  // A store into a field finds its record first by itself.
  const mayBeSeen = target.kind === "element" && cx.analysis.census.handlers.size > 0;
  const slot = mayBeSeen
    ? pinnedSlot(cx, target, cx.analysis.effects.ofExpression(value), statements)
    : slotOf(cx, target);
  if (mayBeSeen && cx.risks.length > risks && !isAssignable(cx, target))
    statements.push(ts.statement(read(cx, slot)));
  return [...statements, ts.statement(write(cx, slot, valueFor(cx, target, value)))];
}

export function lowerAssign(cx: Context, step: Assign): Ts.Statement[] {
  const { target, value } = step;
  if (value.kind === "builtin" && value.builtin.traits.readsItem) return lowerReadItem(cx, step);
  if (step.inPlace) return [ts.statement(overwritten(cx, step))];
  if (step.appends)
    return [ts.statement(ts.assign(cx.text(target), concatenate(cx, partsOf(cx, value).slice(1)), "+="))];
  const statements: Ts.Statement[] = [];
  const { effects } = cx;
  const risks = cx.risks.length;
  let lowered = valueFor(cx, target, value);
  const isEventful = cx.effects > effects || cx.risks.length > risks;
  const risksOfValue = cx.risks.length;
  const slot = slotOf(cx, target);
  const hasEffects = cx.effects > effects;
  if (slot.subscripts.length > 0) {
    const failsEarly = cx.isStrict && isEventful && target.kind === "field" && cx.risks.length > risksOfValue;
    if (failsEarly || (hasEffects && mustGoFirst(cx, step))) lowered = cx.hold("value", lowered, statements);
  }
  const isUpdate =
    value.kind === "binary" &&
    isAssignable(cx, target) &&
    !isFlag(cx, holderIn(target)) &&
    (slot.subscripts.length === 0 || !hasEffects) &&
    sameExpression(value.left, target);
  statements.push(ts.statement(isUpdate ? updated(read(cx, slot), lowered) : write(cx, slot, lowered)));
  if (mayFillMemory(cx, step)) statements.push(ts.statement(cx.call("watchMemory")));
  return statements;
}

/** `x = test ? a : b`. */
export function lowerChoice(cx: Context, condition: Expression, first: Assign, second: Assign): Ts.Statement {
  const [consequent, alternate] = [first, second].map(({ target, value }) => valueFor(cx, target, value));
  const isOpposite = consequent === ts.FALSE && alternate === ts.TRUE;
  const isTheTest = isOpposite || (consequent === ts.TRUE && alternate === ts.FALSE);
  const test = cx.test(condition, isOpposite);
  const value: Ts.Expression = isTheTest ? test : { kind: "conditional", test, consequent, alternate };
  return ts.statement(write(cx, slotOf(cx, first.target), value));
}

export function lowerSwap(cx: Context, step: Swap): Ts.Statement[] {
  if (mayBeAttached(cx, step.left) && mayBeAttached(cx, step.right))
    return [ts.statement(cx.call("swapStrings", refTo(cx, step.left), refTo(cx, step.right)))];
  const statements: Ts.Statement[] = [];
  const changes = cx.analysis.effects.ofSteps([step]);
  const [left, right] = [step.left, step.right].map((location) =>
    pinnedSlot(cx, location, changes, statements),
  );
  const [a, b] = [read(cx, left), read(cx, right)];
  const { type } = step.left;
  if (isRecord(type)) return [...statements, ts.statement(ts.call(cx.recordHelper(type, "swap"), [a, b]))];
  const [forLeft, forRight] = [
    fitted(cx, b, type),
    (value: Ts.Expression) => fitted(cx, value, step.right.type),
  ];
  if (step.left.kind !== "element" && step.right.kind !== "element") {
    return [...statements, ts.statement(ts.assign(ts.array([a, b]), ts.array([forLeft, forRight(a)])))];
  }
  const held = cx.hold("held", a, statements);
  return [
    ...statements,
    ts.statement(write(cx, left, forLeft)),
    ts.statement(write(cx, right, forRight(held))),
  ];
}

/** Stores a value of the slot's own kind, which only a fixed-length string may have to change. */
export function receive(cx: Context, slot: Slot, value: Ts.Expression): Ts.Statement {
  return ts.statement(
    write(cx, slot, isAssignable(cx, slot.location) ? fitted(cx, value, slot.location.type) : value),
  );
}

/** Whether an array of values can go straight into these slots by destructuring. */
export const canDestructure = (slots: readonly Slot[]): boolean =>
  slots.every((slot) => typeof slot.location.type === "string" && slot.subscripts.length === 0);

const inputTypeOf = (type: Type): Ts.Expression => ts.string(isNumeric(type) ? type : "string");

export function lowerInput(cx: Context, { prompt, sameLine, targets }: Input): Ts.Statement[] {
  const slots = targets.map((target) => slotOf(cx, target));
  const options: Ts.Expression[] = sameLine
    ? [{ kind: "object", properties: [{ key: "sameLine", value: ts.TRUE }] }]
    : [];
  const ask = (name: string, ...args: Ts.Expression[]): Ts.Expression => {
    cx.effects++;
    return cx.await(cx.call(name, ts.string(prompt), ...args, ...options));
  };
  if (slots.length === 1) {
    const [{ type }] = targets;
    const isDefault = type === "single" && !sameLine;
    return [
      receive(
        cx,
        slots[0],
        isText(type) ? ask("inputString") : ask("inputNumber", ...(isDefault ? [] : [inputTypeOf(type)])),
      ),
    ];
  }
  const reply = ask("input", ts.array(targets.map(({ type }) => inputTypeOf(type))));
  if (canDestructure(slots))
    return [ts.statement(ts.assign(ts.array(slots.map((slot) => read(cx, slot))), reply))];
  const statements: Ts.Statement[] = [];
  const held = cx.hold("reply", reply, statements);
  return [...statements, ...slots.map((slot, index) => receive(cx, slot, ts.index(held, ts.number(index))))];
}
