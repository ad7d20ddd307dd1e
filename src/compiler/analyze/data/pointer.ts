// Follows a module's DATA pointer through the program.
import type { Step } from "../../model/places.js";
import type { Module } from "../../model/program.js";
import { isJump, type Steps } from "../../model/steps.js";
import { forEachBody, someStep } from "../../model/walk.js";
import type { Analysis } from "../analyze-program.js";
import type { Unit } from "../census.js";
import type { DataItems } from "./items.js";
import { type Reading, Readings, readsItem } from "./readings.js";

/** The positions that the pointer may have, and a bit for each RESTORE that may have been the last. */
interface Pointer {
  readonly low: number;
  readonly high: number;
  readonly restores: bigint;
}

/** There is no pointer where control does not come. */
type State = Pointer | undefined;

/** A reading, with the items from `low` up to `end` that it may take. It has `values` if it is sure to take them in order. */
export interface Slice {
  readonly reading: Reading;
  readonly low: number;
  readonly end: number;
  readonly restores: bigint;
  readonly values: readonly (number | string)[] | undefined;
}

export interface DataUse {
  /** Of every reading that can be reached. */
  readonly slices: ReadonlyMap<Step, Slice>;
  /** The bit of every RESTORE that can be reached. */
  readonly restores: ReadonlyMap<Step, bigint>;
}

const START: Pointer = { low: 0, high: 0, restores: 0n };
/** A pointer that still advances after so many rounds may go to the end. */
const EXACT_ROUNDS = 2;
const MOST_ROUNDS = 24;
/** Deeper calls wait for their turn in the round, which spares the stack. */
const DEEPEST_CALL = 100;

function join(a: State, b: State): State {
  if (!a || !b || a === b) return a ?? b;
  return { low: Math.min(a.low, b.low), high: Math.max(a.high, b.high), restores: a.restores | b.restores };
}

class PointerTracker implements DataUse {
  readonly slices = new Map<Step, Slice>();
  readonly restores = new Map<Step, bigint>();
  /** The units that may move the pointer, by themselves or through others. */
  private readonly movers = new Set<Unit>();
  private readonly readings: Readings;
  private readonly anywhere: Pointer;
  /** By unit, loop target or reading. */
  private readonly entries = new Map<object, Pointer>();
  /** By unit or jump target. */
  private readonly exits = new Map<object, Pointer>();
  private readonly passEnds = new Map<object, Pointer>();
  private readonly visited = new Set<Unit>();
  private unit!: Unit;
  private depth = 0;
  private round = 0;
  private hasChanged = true;

  constructor(
    private readonly analysis: Analysis,
    private readonly module: Module,
    private readonly items: DataItems,
  ) {
    this.anywhere = { low: 0, high: items.all.length, restores: -1n };
    this.readings = new Readings(analysis, this.movesPointer);
  }

  /** Whether it could be followed. */
  track(): boolean {
    const { census, graph, program } = this.analysis;
    for (this.unit of census.units.values())
      if (someStep(this.unit.place.body, this.movesPointer)) this.movers.add(this.unit);
    graph.settle(
      (unit) =>
        !this.movers.has(unit) &&
        graph.calleesOf(unit).some((callee) => this.movers.has(callee)) &&
        this.movers.add(unit).has(unit),
    );
    // These run in the middle of other statements.
    for (const { place, routine } of this.movers)
      if (routine.result || census.handlers.has(place) || census.traps.has(place)) return false;

    this.entries.set(census.entries.get(program.modules[0].main)!, START);
    for (const place of census.jumpTargets) this.entries.set(census.units.get(place)!, this.anywhere);
    const order = graph.order.filter((unit) => this.movers.has(unit)).reverse();
    for (; this.hasChanged && this.round < MOST_ROUNDS; this.round++) {
      this.hasChanged = false;
      this.visited.clear();
      for (const unit of order) this.visit(unit);
    }
    return !this.hasChanged;
  }

  private readonly movesPointer = (step: Step): boolean => {
    if (step.kind === "restore" || readsItem(step)) return this.unit.module === this.module;
    if (step.kind === "builtin") return this.analysis.census.clears.has(step);
    const callee = this.calleeOf(step);
    return (step.kind === "enter" && step.catchesJumps === true) || (!!callee && this.movers.has(callee));
  };

  private calleeOf(step: Step): Unit | undefined {
    const { entries, units } = this.analysis.census;
    if (step.kind === "call") return entries.get(step.routine);
    return step.kind === "enter" || step.kind === "transfer" ? units.get(step.place) : undefined;
  }

  private merge(states: Map<object, Pointer>, key: object, state: State): State {
    const old = states.get(key);
    let merged = join(old, state);
    if (!merged || (merged.low === old?.low && merged.high === old.high && merged.restores === old.restores))
      return old;
    if (old && merged.high > old.high && this.round >= EXACT_ROUNDS)
      merged = { ...merged, high: this.anywhere.high };
    states.set(key, merged);
    this.hasChanged = true;
    return merged;
  }

  private visit(unit: Unit): void {
    const entry = this.entries.get(unit);
    if (!entry || this.visited.has(unit) || this.depth > DEEPEST_CALL) return;
    this.visited.add(unit);
    const caller = this.unit;
    this.unit = unit;
    this.depth++;
    this.merge(this.exits, unit, this.afterSteps(unit.place.body, entry));
    this.depth--;
    this.unit = caller;
  }

  private afterCall(step: Step, state: Pointer): State {
    const callee = this.calleeOf(step);
    if (!callee || !this.movers.has(callee)) return state;
    this.merge(this.entries, callee, state);
    this.visit(callee);
    return this.exits.get(callee);
  }

  private afterSteps(steps: Steps, state: State): State {
    for (const step of steps) state &&= this.after(step, state);
    return state;
  }

  private afterReading(step: Step, reading: Reading, state: Pointer): Pointer {
    const { low, high, restores } = this.merge(this.entries, step, state)!;
    const last = this.anywhere.high;
    const values = low === high ? this.items.valuesAt(low, reading) : undefined;
    const mayStray = !values && reading.isAttempted;
    const end = mayStray ? last : Math.min(high + reading.count, last);
    this.slices.set(step, { reading, low, end, restores, values });
    for (const jump of reading.jumps) this.after(jump, { low, high: end, restores });
    return {
      low: mayStray || reading.mayEndEarly ? low : Math.min(low + reading.count, last),
      high: end,
      restores,
    };
  }

  private after(step: Step, state: Pointer): State {
    const isOwn = this.unit.module === this.module;
    const reading = isOwn ? this.readings.of(step) : undefined;
    if (reading) return this.afterReading(step, reading, state);
    switch (step.kind) {
      case "restore": {
        if (!isOwn) return state;
        const position = this.items.starts.get(step.group)!;
        const bit = this.restores.getOrInsertComputed(step, () => 1n << BigInt(this.restores.size));
        return { low: position, high: position, restores: bit };
      }
      case "call":
        return this.afterCall(step, state);
      case "enter": {
        const returned = this.afterCall(step, state);
        return step.catchesJumps ? this.anywhere : returned;
      }
      case "transfer":
      case "leave":
        return void this.merge(this.exits, this.unit, this.afterCall(step, state));
      case "break":
        return void this.merge(this.exits, step.target, state);
      case "continue":
        return void this.merge(this.passEnds, step.target, state);
      case "block":
        return this.merge(this.exits, step.target, this.afterSteps(step.body, state));
      case "for":
      case "loop": {
        const first = this.merge(this.entries, step.target, state);
        const passEnd = this.merge(this.passEnds, step.target, this.afterSteps(step.body, first));
        const head = this.merge(this.entries, step.target, passEnd);
        const testedAt = step.kind === "for" ? "top" : step.test?.at;
        return this.merge(this.exits, step.target, testedAt && (testedAt === "top" ? head : passEnd));
      }
      case "attempt": {
        const done = this.after(step.action, state);
        // An error may leave a procedure of another module half done.
        const mayBeLeft = this.analysis.program.modules.length > 1 && someStep([step], this.movesPointer);
        return mayBeLeft ? this.anywhere : join(state, done);
      }
      case "sequence":
        return this.afterSteps(step.steps, state);
      case "if":
      case "select": {
        let joined: State;
        forEachBody(step, (body) => (joined = join(joined, this.afterSteps(body, state))));
        return joined;
      }
      default:
        return isJump(step) ? undefined : this.movesPointer(step) ? START : state;
    }
  }
}

/** Gives nothing if the pointer cannot be followed. */
export function findDataUse(analysis: Analysis, module: Module, items: DataItems): DataUse | undefined {
  const tracker = new PointerTracker(analysis, module, items);
  return tracker.track() ? tracker : undefined;
}
