// Follows the screen's mode, the segment and the armed handler through a program.
import { STATEMENTS } from "../dialects/qbasic/statements.js";
import { type AccessListener, type BuiltinUse, type CallSite, walkOwn } from "../model/accesses.js";
import type { Place, Step } from "../model/places.js";
import { isJump, type Steps } from "../model/steps.js";
import type { JumpTarget } from "../model/symbols.js";
import { forEachBody, isRemark } from "../model/walk.js";
import type { CallGraph } from "./call-graph.js";
import type { Census, Unit } from "./census.js";
import type { EffectTable } from "./effects.js";
import { ANY_STATE, type Change, changeBy, type MachineState, May, STATE_BITS } from "./machine-state.js";
import { Does } from "./traits.js";

/** A state in terms of that in which the function was called: its own bits, and above them those that it keeps. */
type Flow = bigint;

const SHIFT = BigInt(STATE_BITS);
const UNCHANGED: Flow = ANY_STATE << SHIFT;

/** The state after `flow` has acted on `before`, which may be a flow too. */
function after(flow: Flow, before: Flow): Flow {
  const kept = flow >> SHIFT;
  return before && (before & (kept | (kept << SHIFT))) | (flow & ANY_STATE);
}

const flowOf = ({ ends, starts }: Change): Flow => ((ANY_STATE & ~ends) << SHIFT) | starts;

function add<Key>(table: Map<Key, bigint>, key: Key, bits: bigint): boolean {
  const before = table.get(key) ?? 0n;
  table.set(key, before | bits);
  return (before | bits) !== before;
}

interface Context {
  readonly census: Census;
  /** What a run of each place does to the state. */
  readonly results: Map<Place, Flow>;
  readonly armingOf: (handler: Place | undefined) => Change;
}

/** Works out the flow at each step of one function. It only ever grows, so it can be traced again when a callee's has. */
class Tracer implements AccessListener {
  readonly during = new Map<Step, Flow>();
  readonly callees = new Map<Place, Flow>();
  /** All that the function itself may start. */
  starts: MachineState = 0n;
  private readonly repeats = new Map<JumpTarget, Flow>();
  private readonly exits = new Map<JumpTarget, Flow>();
  private flow: Flow = 0n;
  private result: Flow = 0n;
  private isSettled = false;

  constructor(
    private readonly context: Context,
    private readonly place: Place,
  ) {}

  trace(): Flow {
    do {
      this.isSettled = true;
      this.flow = UNCHANGED;
      this.traceSteps(this.place.body);
      this.result |= this.flow;
    } while (!this.isSettled);
    return this.result;
  }

  read(): void {}
  write(): void {}

  builtin(use: BuiltinUse): void {
    const change = changeBy(use);
    if (change) this.change(change);
  }

  call(site: CallSite): void {
    const entry = this.context.census.entries.get(site.routine);
    // A test may skip the call of a FUNCTION.
    const skipped = "type" in site ? this.flow : 0n;
    if (entry) this.run(entry.place);
    else this.change({ ends: 0n, starts: ANY_STATE & ~May.trapStrayErrors });
    this.flow |= skipped;
  }

  private change(change: Change): void {
    this.starts |= change.starts;
    this.flow = after(flowOf(change), this.flow);
  }

  private run(place: Place): void {
    add(this.callees, place, this.flow);
    this.flow = after(this.context.results.get(place) ?? 0n, this.flow);
  }

  private readonly traceSteps = (steps: Steps): void => {
    for (const step of steps) if (!isRemark(step)) this.traceStep(step);
  };

  private traceOwn(step: Step): void {
    const before = this.flow;
    walkOwn(step, this);
    add(this.during, step, before | this.flow);
  }

  private traceStep(step: Step): void {
    const before = this.flow;
    if (step.kind === "for" || step.kind === "loop") return this.traceLoop(step);
    this.traceOwn(step);
    switch (step.kind) {
      case "if":
      case "select":
        return this.traceBranches(step);
      case "block":
        this.traceSteps(step.body);
        this.flow |= this.exits.get(step.target) ?? 0n;
        return;
      case "sequence":
        return this.traceSteps(step.steps);
      case "attempt":
        this.traceStep(step.action);
        add(this.during, step, this.flow);
        if (!isSureChange(step.action)) this.flow |= before;
        return;
      case "onError":
        return this.change(this.context.armingOf(step.handler));
      case "enter":
        this.run(step.place);
        if (step.catchesJumps) this.flow |= ANY_STATE;
        return;
      case "transfer":
        this.run(step.place);
        this.result |= this.flow;
        break;
      case "leave":
        this.result |= this.flow;
        break;
      case "break":
        add(this.exits, step.target, this.flow);
        break;
      case "continue":
        this.repeat(step.target);
        break;
      default:
    }
    if (isJump(step)) this.flow = 0n;
  }

  private traceBranches(step: Step): void {
    const before = this.flow;
    let joined = 0n;
    forEachBody(step, (body) => {
      this.flow = before;
      this.traceSteps(body);
      joined |= this.flow;
    });
    this.flow = joined;
  }

  /** The test is taken to stand at both ends. */
  private traceLoop(loop: Extract<Step, { kind: "for" | "loop" }>): void {
    const { target } = loop;
    this.traceOwn(loop);
    add(this.repeats, target, this.during.get(loop)!);
    this.flow = this.repeats.get(target)!;
    this.traceOwn(loop);
    this.traceSteps(loop.body);
    this.repeat(target);
    const ends = loop.kind === "for" || loop.test !== undefined;
    this.flow = (ends ? this.during.get(loop)! : 0n) | (this.exits.get(target) ?? 0n);
  }

  private repeat(target: JumpTarget): void {
    if (add(this.repeats, target, this.flow)) this.isSettled = false;
  }
}

/** Whether a step changes the state, and cannot fail before it has: each mode that a constant names is there. */
function isSureChange(step: Step): boolean {
  if (
    step.kind !== "builtin" ||
    (step.builtin !== STATEMENTS.SCREEN && step.builtin !== STATEMENTS["DEF SEG"])
  )
    return false;
  const [first, ...others] = step.args;
  const fits = !first || (first.kind === "number" && first.value <= 0xffff);
  return fits && others.every((other) => !other);
}

/** The state in which each step may run. */
export class MachineFlow {
  private readonly states = new Map<Step, MachineState>();
  private readonly ever: MachineState;

  constructor(census: Census, graph: CallGraph, effects: EffectTable, main: Unit, atStart: MachineState) {
    const resumes = (handler: Place): boolean => (effects.ofPlace(handler).traits & Does.resume) !== 0;
    // Each module has a handler of its own.
    const isAlone = census.units.values().every(({ module }) => module === main.module);
    const context: Context = {
      census,
      results: new Map(),
      armingOf: (handler) => ({
        ends: isAlone ? May.trapStrayErrors : 0n,
        starts: handler && !resumes(handler) ? May.trapStrayErrors : 0n,
      }),
    };
    const tracers = new Map(census.units.keys().map((place) => [place, new Tracer(context, place)]));
    graph.settle(({ place }) => add(context.results, place, tracers.get(place)!.trace()));

    const startedBy = (places: Iterable<Place>): MachineState => {
      const reached = new Set(places);
      for (const place of reached)
        for (const callee of tracers.get(place)!.callees.keys()) reached.add(callee);
      return reached.values().reduce((state, place) => state | tracers.get(place)!.starts, 0n);
    };
    const ever = (this.ever = atStart | startedBy(tracers.keys()));
    const atAnyTime = startedBy([...census.traps, ...census.handlers.values().filter(resumes)]);
    const entries = new Map([[main.place, census.used.has(STATEMENTS.RUN) ? ever : atStart]]);
    for (const place of [...census.handlers, ...census.traps, ...census.jumpTargets])
      add(entries, place, ever);
    graph.settle(({ place }) => {
      let hasGrown = false;
      for (const [callee, flow] of tracers.get(place)!.callees)
        hasGrown = add(entries, callee, after(flow, entries.get(place) ?? 0n)) || hasGrown;
      return hasGrown;
    });
    for (const [place, { during }] of tracers) {
      for (const [step, flow] of during)
        add(this.states, step, ((after(flow, entries.get(place) ?? 0n) || ever) & ever) | atAnyTime);
    }
  }

  /** Of a step's own expressions, from their start to its end. */
  during(step: Step): MachineState {
    return this.states.get(step) ?? this.ever;
  }
}
