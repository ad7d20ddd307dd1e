// The statements that take DATA items in a fixed pattern: READs, and counted FOR loops around them.
import type { Builtin } from "../../dialects/builtin.js";
import { FUNCTIONS } from "../../dialects/qbasic/functions.js";
import { constantNumber } from "../../model/constant-value.js";
import { type Expression, rootOf } from "../../model/expressions.js";
import type { Step } from "../../model/places.js";
import type { Assign, For } from "../../model/statements.js";
import { append, isExit, type Steps } from "../../model/steps.js";
import type { JumpTarget } from "../../model/symbols.js";
import { forEachBody, someExpression } from "../../model/walk.js";
import type { Analysis } from "../analyze-program.js";

export interface ItemReading {
  readonly kind: "item";
  readonly step: Assign;
}

export interface LoopReading {
  readonly kind: "loop";
  readonly step: For<Step>;
  readonly start: number;
  readonly stride: number;
  readonly passes: number;
  readonly parts: readonly Part[];
}

export type Part = ItemReading | LoopReading;

export interface Reading {
  readonly parts: readonly Part[];
  /** Of the items that it takes if it runs to its end. */
  readonly count: number;
  /** A handler may resume it. */
  readonly isAttempted: boolean;
  /** It may be resumed after a bad subscript, and then takes some other number of items. */
  readonly mayMiscount: boolean;
  /** Control may go on to the next statement with fewer items taken. */
  readonly mayEndEarly: boolean;
  /** Those that lead out of it, to anywhere else. */
  readonly jumps: readonly Step[];
}

const isRead = (builtin: Builtin): boolean =>
  builtin === FUNCTIONS["READ/number"] || builtin === FUNCTIONS["READ/string"];

export const readsItem = (step: Step): step is Assign =>
  step.kind === "assign" && step.value.kind === "builtin" && isRead(step.value.builtin);

/** No counter of any type overflows on a stride from within these bounds. */
const LARGEST_BOUND = 16383;

const joined = (readings: readonly Reading[]): Reading => ({
  parts: readings.flatMap(({ parts }) => parts),
  count: readings.reduce((sum, { count }) => sum + count, 0),
  isAttempted: readings.some(({ isAttempted }) => isAttempted),
  mayMiscount: readings.some(({ mayMiscount }) => mayMiscount),
  mayEndEarly: false,
  jumps: [],
});

export class Readings {
  private readonly known = new Map<Step, Reading | undefined>();

  constructor(
    private readonly analysis: Analysis,
    /** Whether a step, apart from those inside it, may move the pointer. */
    private readonly movesPointer: (step: Step) => boolean,
  ) {}

  of(step: Step): Reading | undefined {
    if (step.kind === "for") return this.known.getOrInsertComputed(step, () => this.ofLoop(step));
    if (step.kind === "sequence") {
      const readings = step.steps.map((inner) => this.of(inner));
      return readings.length > 0 && readings.every((part) => part !== undefined)
        ? joined(readings)
        : undefined;
    }
    if (step.kind === "attempt") {
      const reading = this.of(step.action);
      const mayMiscount = reading?.parts.some((part) => part.kind === "item" && this.mayFail(part.step));
      return reading && { ...reading, isAttempted: true, mayMiscount: mayMiscount === true };
    }
    if (!readsItem(step)) return undefined;
    return {
      parts: [{ kind: "item", step }],
      count: 1,
      isAttempted: false,
      mayMiscount: false,
      mayEndEarly: false,
      jumps: [],
    };
  }

  private mayFail({ target }: Assign): boolean {
    const root = rootOf(target);
    if (root.kind === "variable") return false;
    const isComputed = root.subscripts.some((subscript) =>
      someExpression(
        subscript,
        ({ kind }) => kind !== "variable" && kind !== "number" && kind !== "constant",
      ),
    );
    return isComputed || this.analysis.bounds.of(root) === "unknown";
  }

  private ofLoop(step: For<Step>): Reading | undefined {
    const readings: Reading[] = [];
    const jumps: Step[] = [];
    const goesOn = (jump: Step): boolean => jump.kind === "continue" && jump.target === step.target;
    let mayBeSkipped = false;
    for (const inner of step.body) {
      const reading = this.of(inner);
      const known = jumps.length;
      if (reading) {
        if (mayBeSkipped || reading.mayEndEarly || reading.jumps.some(goesOn)) return undefined;
        readings.push(reading);
        append(jumps, reading.jumps);
      } else if (!this.leavesPointer([inner], new Set(), jumps)) return undefined;
      mayBeSkipped ||= jumps.slice(known).some(goesOn);
    }
    if (readings.length === 0 || !this.keepsCounter(step)) return undefined;
    const [start, fixedLimit] = [this.wholeValueOf(step.start, step), this.wholeValueOf(step.limit, step)];
    const stride = step.step ? this.wholeValueOf(step.step, step) : 1;
    const isOpen = Number.isNaN(fixedLimit) && stride > 0 && !step.attempted;
    const limit = isOpen ? this.analysis.ranges.ofLoopPart(step, step.limit).high : fixedLimit;
    const passes = Math.floor((limit - start) / stride) + 1;
    if (!Number.isFinite(passes) || passes < 1 || limit > LARGEST_BOUND) return undefined;
    const pass = joined(readings);
    const isOwn = (jump: Step): boolean => isExit(jump) && jump.target === step.target;
    return {
      ...pass,
      parts: [{ kind: "loop", step, start, stride, passes, parts: pass.parts }],
      count: pass.count * passes,
      mayEndEarly: isOpen || jumps.some((jump) => isOwn(jump) && !goesOn(jump)),
      jumps: jumps.filter((jump) => !isOwn(jump)),
    };
  }

  /** Whether steps leave the pointer alone. The jumps that lead out of them are added to `jumps`. */
  private leavesPointer(steps: Steps, inside: Set<JumpTarget>, jumps: Step[]): boolean {
    return steps.every((step) => {
      if (isExit(step) ? !inside.has(step.target) : step.kind === "leave" || step.kind === "transfer")
        jumps.push(step);
      else if (this.movesPointer(step)) return false;
      if (step.kind === "for" || step.kind === "loop" || step.kind === "block") inside.add(step.target);
      let leaves = true;
      forEachBody(step, (body) => (leaves &&= this.leavesPointer(body, inside, jumps)));
      return leaves;
    });
  }

  private keepsCounter(loop: For<Step>): boolean {
    const { effects, aliases, census } = this.analysis;
    if (loop.counter.kind !== "variable" || aliases.isExposed(loop.counter.variable)) return false;
    const writes = effects.ofLoopBody(loop).writes | effects.interrupting.writes;
    return !census.bits.has(writes, loop.counter.variable);
  }

  /** NaN unless it is known, and has no part that may fail. */
  private wholeValueOf(bound: Expression, { attempted }: For<Step>): number {
    let value = constantNumber(bound);
    const isRisky = (part: Expression): boolean =>
      part.kind === "binary"
        ? attempted === true || (part.operator !== "+" && part.operator !== "-")
        : !["variable", "number", "constant", "unary"].includes(part.kind);
    if (value === undefined && !someExpression(bound, isRisky)) {
      const { low, high } = this.analysis.ranges.of(bound);
      if (low === high) value = low;
    }
    return value !== undefined && Number.isInteger(value) && Math.abs(value) <= LARGEST_BOUND ? value : NaN;
  }
}

/** Visits the READ of each item in turn. */
export function forEachItem(parts: readonly Part[], visit: (read: Assign) => void): void {
  for (const part of parts) {
    if (part.kind === "item") visit(part.step);
    else for (let pass = 0; pass < part.passes; pass++) forEachItem(part.parts, visit);
  }
}
