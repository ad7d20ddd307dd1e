import type { Step } from "../model/places.js";
import type { JumpTarget, Variable } from "../model/symbols.js";
import {
  type AccessListener,
  type BuiltinUse,
  type CallSite,
  referencedVariable,
  walkOwn,
} from "../model/accesses.js";
import type { Census, Unit } from "./census.js";
import type { Effects, EffectTable } from "./effects.js";
import { isEmptyLoop } from "./empty-loop.js";
import type { VariableSet } from "./variable-sets.js";
import { mayResumeInBody } from "./loop-bounds.js";

/** Where the values that a function reads come from. */
export interface Flow {
  /** Variables that it may read with a value which its caller, another function or an earlier call left there. */
  readonly imported: VariableSet;
  /** Variables that it may read after an incidental write (see Effects). */
  readonly observed: VariableSet;
}

/** The variables that may hold a value from elsewhere, and those that may hold an incidental one. */
interface State {
  readonly foreign: VariableSet;
  readonly incidental: VariableSet;
}

const UNREACHED: State = { foreign: 0n, incidental: 0n };

function merge(a: State, b: State): State {
  if (a === UNREACHED) return b;
  return { foreign: a.foreign | b.foreign, incidental: a.incidental | b.incidental };
}

/** One forward pass. It needs no second round for loops, since their effects are known beforehand. */
class FlowTracer implements Flow, AccessListener {
  imported = 0n;
  observed = 0n;
  private incidental = 0n;
  private certain = true;
  private readonly exits = new Map<JumpTarget, State>();
  private readonly repeats = new Map<JumpTarget, State>();

  constructor(
    private readonly census: Census,
    private readonly effects: EffectTable,
    private foreign: VariableSet,
  ) {}

  read({ variable }: { readonly variable: Variable }): void {
    const bit = this.census.bits.of(variable);
    this.imported |= this.foreign & bit;
    if (this.incidental) this.observed |= this.incidental & bit;
  }

  write(variable: Variable, whole: boolean): void {
    if (!whole || !this.certain) return;
    const others = ~this.census.bits.ownedBy(variable);
    this.foreign &= others;
    if (this.incidental) this.incidental &= others;
  }

  builtin(use: BuiltinUse): void {
    if (this.census.clears.has(use)) this.foreign |= this.census.bits.lasting;
  }

  call({ routine, args }: CallSite): void {
    this.foreign |= this.effects.ofRoutine(routine).writes & this.census.bits.lasting;
    for (let index = 0; index < args.length; index++) {
      const variable = referencedVariable(args[index]);
      if (variable && this.effects.changesArgument(routine, index))
        this.incidental |= this.census.bits.of(variable);
    }
  }

  trace(steps: readonly Step[]): void {
    for (const step of steps) this.traceStep(step);
  }

  /** The caller sees each parameter as it is now. */
  leave(): void {
    this.imported |= this.foreign & ~this.census.bits.lasting;
    this.state = UNREACHED;
  }

  private get state(): State {
    return { foreign: this.foreign, incidental: this.incidental };
  }

  private set state({ foreign, incidental }: State) {
    this.foreign = foreign;
    this.incidental = incidental;
  }

  private traceStep(step: Step): void {
    const { kind } = step;
    const { certain } = this;
    this.certain &&= !(kind === "for" && mayResumeInBody(step));
    if (kind !== "loop") walkOwn(step, this);
    this.certain = certain;
    switch (kind) {
      case "if":
        return this.traceBranches([step.consequent, step.otherwise]);
      case "select":
        return this.traceBranches([...step.cases.map(({ body }) => body), step.otherwise]);
      case "for":
      case "loop":
        return this.traceLoop(step);
      case "block":
        this.trace(step.body);
        return this.arrive(this.exits, step.target);
      case "sequence":
        return this.trace(step.steps);
      case "attempt":
        this.certain = false;
        this.traceStep(step.action);
        this.certain = true;
        return;
      case "enter":
        return this.suffer(this.effects.ofSteps([step]));
      case "break":
        return this.jump(this.exits, step.target);
      case "continue":
        return this.jump(this.repeats, step.target);
      case "leave":
      case "transfer":
        this.leave();
        return;
      default:
    }
  }

  private traceBranches(bodies: readonly (readonly Step[])[]): void {
    const before = this.state;
    let after = UNREACHED;
    for (const body of bodies) {
      this.state = before;
      this.trace(body);
      after = merge(after, this.state);
    }
    this.state = after;
  }

  private traceLoop(loop: Extract<Step, { kind: "for" | "loop" }>): void {
    const testedAt = loop.kind === "for" ? "top" : loop.test?.at;
    const testAndLeave = (): void => {
      if (loop.kind === "loop") walkOwn(loop, this);
      else if (loop.counter.kind === "variable") this.read(loop.counter);
      this.exits.set(loop.target, merge(this.exits.get(loop.target) ?? UNREACHED, this.state));
    };
    if (isEmptyLoop(loop)) return this.suffer(this.effects.ofLoop(loop));
    this.suffer(this.effects.ofLoop(loop));
    if (testedAt === "top") testAndLeave();
    this.trace(loop.body);
    this.arrive(this.repeats, loop.target);
    if (testedAt === "bottom") testAndLeave();
    this.state = UNREACHED;
    this.arrive(this.exits, loop.target);
  }

  private suffer({ remoteWrites, incidentalWrites }: Effects): void {
    this.foreign |= remoteWrites;
    this.incidental |= incidentalWrites;
  }

  private jump(pending: Map<JumpTarget, State>, target: JumpTarget): void {
    pending.set(target, merge(pending.get(target) ?? UNREACHED, this.state));
    this.state = UNREACHED;
  }

  private arrive(pending: Map<JumpTarget, State>, target: JumpTarget): void {
    const arriving = pending.get(target);
    if (!arriving) return;
    this.state = merge(this.state, arriving);
    pending.delete(target);
  }
}

export function traceFlow(unit: Unit, census: Census, effects: EffectTable): Flow {
  const startsProgram = unit.routine.kind === "main" && unit.place.role === "entry";
  let foreign = startsProgram ? 0n : census.bits.lasting;
  for (const parameter of unit.routine.parameters) foreign |= census.bits.of(parameter);
  const tracer = new FlowTracer(census, effects, foreign);
  tracer.trace(unit.place.body);
  tracer.leave();
  return tracer;
}
