// The loops that only fill arrays from DATA, where nothing could tell those arrays from constant tables.
import { parameterAt } from "../../dialects/builtin.js";
import { type AccessListener, referencedVariable, walkOwn } from "../../model/accesses.js";
import type { Element } from "../../model/expressions.js";
import type { Place, Step } from "../../model/places.js";
import type { Module } from "../../model/program.js";
import { forEachStep, isCode, isExit, type Steps } from "../../model/steps.js";
import type { JumpTarget, Variable } from "../../model/symbols.js";
import { isIntegral, type Type } from "../../model/types.js";
import { someStep } from "../../model/walk.js";
import type { Analysis } from "../analyze-program.js";
import { includes, range } from "../range.js";
import type { Slice } from "./pointer.js";
import { forEachItem, type LoopReading, type Part, readsItem } from "./readings.js";

/** Each is followed by recursion. */
const MOST_OPENING_PLACES = 200;

function mayJumpOut(step: Step): boolean {
  const inside = new Set<JumpTarget>();
  return someStep([step], (inner) => {
    if (inner.kind === "for" || inner.kind === "loop" || inner.kind === "block") inside.add(inner.target);
    return isExit(inner) ? !inside.has(inner.target) : inner.kind === "leave" || inner.kind === "transfer";
  });
}

/** The FOR loops that every run comes to, each with what may have been read before it first does. */
function openingLoops({ census, effects, program }: Analysis): Map<Step, bigint> {
  const loops = new Map<Step, bigint>();
  const seen = new Set<Place>();
  let reads = effects.interrupting.reads;
  const follow = (steps: Steps): void => {
    for (const step of steps) {
      if (step.kind === "for" && !loops.has(step)) loops.set(step, reads);
      const isEntered = step.kind === "enter" || step.kind === "transfer";
      const callee = isEntered ? step.place : step.kind === "call" && census.entries.get(step.routine)?.place;
      if (callee && !seen.has(callee) && seen.size < MOST_OPENING_PLACES) {
        seen.add(callee);
        if (step.kind === "call")
          for (const argument of step.args) reads |= effects.ofExpression(argument).reads;
        follow(callee.body);
      } else if (step.kind === "block" || (step.kind === "loop" && step.test?.at !== "top"))
        follow(step.body);
      reads |= effects.ofSteps([step]).reads;
      if (mayJumpOut(step)) return;
    }
  };
  follow(census.entries.get(program.modules[0].main)!.place.body);
  return loops;
}

/** How often each array is written, or lent to something that may write it or wants its bytes. */
function countChanges({ census, effects }: Analysis): Map<Variable, number> {
  const changes = new Map<Variable, number>();
  const count = (variable: Variable | undefined): void => {
    if (variable?.array) changes.set(variable, (changes.get(variable) ?? 0) + 1);
  };
  const listener: AccessListener = {
    read() {},
    write: count,
    call({ routine, args }) {
      for (const [index, argument] of args.entries())
        if (effects.changesArgument(routine, index)) count(referencedVariable(argument));
    },
    builtin({ builtin, args }) {
      for (const [index, argument] of args.entries()) {
        const isValue = ["number", "string", "item"].includes(parameterAt(builtin, index)?.kind ?? "");
        if (argument && !isValue) count(referencedVariable(argument));
      }
    },
  };
  for (const { body } of census.units.keys()) forEachStep(body, (step) => walkOwn(step, listener));
  return changes;
}

/** Whether storing leaves a value as it is. */
function fits(value: number | string, type: Type): boolean {
  if (typeof value === "string") return type === "string";
  return isIntegral(type) ? Number.isInteger(value) : type === "double" || Math.fround(value) === value;
}

/** Which subscript of an element each loop counts, or -1. */
export const dimensionsOf = ({ subscripts }: Element, loops: readonly LoopReading[]): number[] =>
  loops.map(({ step: { counter } }) =>
    subscripts.findIndex(
      (subscript) =>
        subscript.kind === "variable" &&
        counter.kind === "variable" &&
        subscript.variable === counter.variable,
    ),
  );

export class ConstantArrays {
  private opening: ReadonlyMap<Step, bigint> | undefined;
  private changes: ReadonlyMap<Variable, number> | undefined;

  constructor(
    private readonly analysis: Analysis,
    private readonly module: Module,
  ) {}

  areFilledBy(loop: LoopReading, { reading, values }: Slice): boolean {
    const { clears, jumpTargets } = this.analysis.census;
    if (reading.mayEndEarly || clears.size + jumpTargets.size > 0) return false;
    const doesMore = (step: Step): boolean =>
      isCode(step) && !readsItem(step) && !["for", "sequence", "attempt"].includes(step.kind);
    if (someStep(loop.step.body, doesMore)) return false;
    const readBefore = (this.opening ??= openingLoops(this.analysis)).get(loop.step);
    if (readBefore === undefined || !this.isConstant(loop, [], readBefore)) return false;
    let [next, allFit] = [0, true];
    forEachItem([loop], ({ target }) => (allFit &&= fits(values![next++], target.type)));
    return allFit;
  }

  private isConstant(part: Part, loops: readonly LoopReading[], readBefore: bigint): boolean {
    const { census, aliases, definitions, ranges, bounds } = this.analysis;
    if (part.kind === "loop") {
      const innerLoops = part.step.body.filter(({ kind }) => kind === "for");
      return (
        part.stride === 1 &&
        innerLoops.length === part.parts.filter(({ kind }) => kind === "loop").length &&
        part.parts.every((inner) => this.isConstant(inner, [...loops, part], readBefore)) &&
        !definitions.isReadAfter(part.step)
      );
    }
    const { target } = part.step;
    if (target.kind !== "element" || target.subscripts.length !== loops.length) return false;
    const { variable } = target;
    const dimensions = dimensionsOf(target, loops);
    const isFilled = ({ subscripts }: Element): boolean =>
      subscripts.length === loops.length &&
      loops.every(({ start, passes }, index) =>
        includes(range(start, start + passes - 1, true), ranges.of(subscripts[dimensions[index]])),
      );
    const uses = census.elements.get(variable)!;
    return (
      !dimensions.includes(-1) &&
      uses.length > 1 &&
      variable.storage === "module" &&
      !census.usedWhole.has(variable) &&
      !census.bits.has(readBefore, variable) &&
      !aliases.isExposed(variable) &&
      census.users.get(variable)!.every(({ module }) => module === this.module) &&
      (this.changes ??= countChanges(this.analysis)).get(variable) === 1 &&
      bounds.of(target) !== "unknown" &&
      uses.every(isFilled)
    );
  }
}
