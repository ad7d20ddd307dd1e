// Finds the numbers that only ever hold 0 or one other value, and are only tested: they become `boolean`.
import { parameterAt } from "../dialects/builtin.js";
import type { BuiltinUse, CallSite } from "../model/accesses.js";
import { constantNumber } from "../model/constant-value.js";
import {
  type ComparisonOperator,
  type Expression,
  isComparison,
  isLocation,
  rootOf,
} from "../model/expressions.js";
import { mapExpressions } from "../model/map.js";
import type { Step } from "../model/places.js";
import type { Program } from "../model/program.js";
import { forEachStep } from "../model/steps.js";
import type { Variable } from "../model/symbols.js";
import { isNumeric, isRecord, type Type } from "../model/types.js";
import { forEachOperand, operandsOf } from "../model/walk.js";
import type { Aliases } from "./aliases.js";
import {
  asToggle,
  type Flags,
  type Holder,
  holderIn,
  isLogical,
  isOddOrZero,
  isTruthValued,
  outcomeIfTrue,
} from "./booleans.js";
import type { Census } from "./census.js";
import type { Passing } from "./passing.js";

/** Holders that take each other's values, and so are all flags or all numbers. */
interface Family {
  readonly members: Holder[];
  trueValue?: number;
  isTested?: boolean;
  isNumber?: boolean;
}

/** Any other name says more than `true` would. */
const NAME_OF_TRUTH = /^(true|false|yes|no|on|off|[tf])$/i;

const LARGEST_TRUE = 32767;

class FlagFinder {
  private readonly families = new Map<Holder, Family>();
  private readonly comparisons: [Holder, ComparisonOperator, number][] = [];
  /** Tests whose operator works on bits, which suits only some values of true. */
  private readonly bitwise: Expression[] = [];
  private readonly laidOut = new Set<Type>();

  readonly takeStep = (step: Step): void => {
    if (step.kind === "if") return this.test(step.condition);
    if (step.kind === "loop") return step.test && this.test(step.test.condition);
    if (step.kind === "call") return this.call(step);
    if (step.kind === "builtin") return this.builtin(step);
    const holder = step.kind === "assign" && isNumeric(step.target.type) && holderIn(step.target);
    if (holder) {
      this.within(step.target);
      return this.store(holder, step.value);
    }
    mapExpressions(step, (expression) => (this.number(expression), expression));
  };

  keepNumber(holder: Holder): void {
    this.familyOf(holder).isNumber = true;
  }

  /** The bytes of a record are seen, so all its fields stay as they are. */
  keepLayout(type: Type): void {
    if (!isRecord(type) || this.laidOut.has(type)) return;
    this.laidOut.add(type);
    for (const field of type.fields) {
      this.keepNumber(field);
      this.keepLayout(field.type);
    }
  }

  finish(): Flags {
    const get = (holder: Holder): number | undefined => {
      const family = this.families.get(holder);
      return family?.isTested && !family.isNumber ? family.trueValue : undefined;
    };
    const flags = { get, has: (holder: Holder): boolean => get(holder) !== undefined };
    for (const [holder, operator, other] of this.comparisons)
      if (outcomeIfTrue(get(holder) ?? 0, operator, other) === undefined) this.keepNumber(holder);
    for (const test of this.bitwise) {
      const operands = operandsOf(test);
      const isAnd = test.kind === "binary" && test.operator === "AND";
      if (isAnd && (operands.some((operand) => isTruthValued(operand, flags)) || isOddOrZero(test, flags)))
        continue;
      for (const holder of operands.map(holderIn)) if (holder && get(holder) !== -1) this.keepNumber(holder);
    }
    return flags;
  }

  private familyOf(holder: Holder): Family {
    return this.families.getOrInsertComputed(holder, () => ({ members: [holder] }));
  }

  private unite(first: Holder, second: Holder): void {
    const [a, b] = [this.familyOf(first), this.familyOf(second)];
    if (a === b) return;
    const [larger, smaller] = a.members.length < b.members.length ? [b, a] : [a, b];
    for (const member of smaller.members) {
      larger.members.push(member);
      this.families.set(member, larger);
    }
    larger.isTested ||= smaller.isTested;
    larger.isNumber ||= smaller.isNumber;
    this.mayHold(first, smaller.trueValue ?? 0);
  }

  private mayHold(holder: Holder, value: number): void {
    if (value === 0) return;
    const family = this.familyOf(holder);
    family.trueValue ??= value;
    family.isNumber ||=
      family.trueValue !== value || !Number.isInteger(value) || Math.abs(value) > LARGEST_TRUE;
  }

  private meets(holder: Holder, constant: Expression): void {
    if (constant.kind === "constant" && !NAME_OF_TRUTH.test(constant.constant.name)) this.keepNumber(holder);
  }

  private store(holder: Holder, value: Expression): void {
    const toggle = value.kind === "binary" ? asToggle(value) : undefined;
    const [source, constant] = [holderIn(value), constantNumber(value)];
    if (constant !== undefined) {
      if (constant > 0) this.meets(holder, value);
      this.mayHold(holder, constant);
    } else if (source) {
      this.unite(holder, source);
      this.within(value);
    } else if (toggle) {
      this.store(holder, toggle.flag);
      this.store(holder, toggle.by);
    } else {
      const sources: Holder[] = [];
      if (!isTruthValued(value, { get: (other) => (sources.push(other), -1) })) {
        this.keepNumber(holder);
        return this.number(value);
      }
      for (const other of sources) this.unite(holder, other);
      this.mayHold(holder, -1);
      this.test(value);
    }
  }

  /** Only whether it is 0 matters. */
  private readonly test = (test: Expression): void => {
    const holder = holderIn(test);
    if (holder) {
      this.familyOf(holder).isTested = true;
      return this.within(test);
    }
    const operator = test.kind === "binary" || test.kind === "unary" ? test.operator : "";
    if (operator === "NOT" || isLogical(operator)) {
      if (operator !== "OR") this.bitwise.push(test);
      return forEachOperand(test, this.test);
    }
    this.within(test);
  };

  private readonly number = (expression: Expression): void => {
    const holder = holderIn(expression);
    if (holder && isNumeric(holder.type)) this.keepNumber(holder);
    this.within(expression);
  };

  /** Takes the operands of an expression, whatever is done with its own value. */
  private within(expression: Expression): void {
    switch (expression.kind) {
      case "call":
        return this.call(expression);
      case "builtin":
        return this.builtin(expression);
      case "copy":
        return this.within(expression.operand);
      case "not":
      case "guarded":
      case "shortCircuit":
        return forEachOperand(expression, this.test);
      case "binary": {
        const { left, operator, right } = expression;
        const [holder, other] = [holderIn(left), constantNumber(right)];
        if (!holder || other === undefined || !isComparison(operator)) break;
        if (other > 0) this.meets(holder, right);
        this.comparisons.push([holder, operator, other]);
        return this.test(left);
      }
      default:
    }
    forEachOperand(expression, this.number);
  }

  private call({ routine, args }: CallSite): void {
    routine.parameters.forEach((parameter, index) => {
      if (isNumeric(parameter.type) && !parameter.array) this.store(parameter, args[index]);
      else this.number(args[index]);
    });
  }

  private builtin({ builtin, args }: BuiltinUse): void {
    args.forEach((argument, index) => {
      if (!argument) return;
      const isBytes = isLocation(argument) && parameterAt(builtin, index)?.kind === "array";
      this.keepLayout(isBytes ? rootOf(argument).type : argument.type);
      this.number(argument);
    });
  }
}

export function findFlags(
  program: Program,
  census: Census,
  passing: Passing,
  aliases: Aliases,
  handedOver: ReadonlySet<Variable>,
): Flags {
  const finder = new FlagFinder();
  for (const { body } of census.units.keys()) forEachStep(body, finder.takeStep);
  const parameters = census.entries.keys().flatMap((routine) => routine.parameters);
  for (const variable of [...census.users.keys(), ...parameters, ...handedOver]) {
    if (passing.boxed.has(variable) || aliases.isExposed(variable)) finder.keepNumber(variable);
    if (aliases.isOpenToOthers(variable)) finder.keepLayout(variable.type);
  }
  for (const { parameters: given, result } of program.missing) {
    for (const variable of result ? [...given, result] : given) {
      finder.keepNumber(variable);
      finder.keepLayout(variable.type);
    }
  }
  return finder.finish();
}
