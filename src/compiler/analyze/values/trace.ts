// One forward pass over a function, which finds the definition that each use of a variable reads.
import {
  type AccessListener,
  type BuiltinUse,
  type CallSite,
  walkExpression,
  walkOwn,
} from "../../model/accesses.js";
import type { Expression, Location } from "../../model/expressions.js";
import type { Enter, Step } from "../../model/places.js";
import type { For, Loop, Select } from "../../model/statements.js";
import { append, isJump } from "../../model/steps.js";
import { isScalar, type JumpTarget, type Variable } from "../../model/symbols.js";
import { isNumeric } from "../../model/types.js";
import { someExpression } from "../../model/walk.js";
import type { Census, Unit } from "../census.js";
import type { EffectTable } from "../effects.js";
import { mayResumeInBody } from "../loop-bounds.js";
import { Bindings } from "./bindings.js";
import type { Boundaries } from "./boundaries.js";
import type { Changes } from "./changes.js";
import type { Contents } from "./contents.js";
import { type Definition, type Merge, tested } from "./definition.js";
import { learnFrom, withinCase } from "./tests.js";
import type { Tracker } from "./tracking.js";

/** What tracing needs, and what it fills in. */
export interface Trace {
  readonly census: Census;
  readonly effects: EffectTable;
  readonly tracker: Tracker;
  readonly changes: Changes;
  readonly boundaries: Boundaries;
  readonly contents: Contents;
  /** What each use of a variable reads, and each call of a FUNCTION gives. */
  readonly reaching: Map<Expression, Definition>;
  /** What an assignment or a FOR leaves in its variable, and a call in a variable that it was passed. */
  readonly left: Map<Step | Expression, Definition[]>;
  /** What is read by no use of a variable, such as the copy that goes back into an element. */
  readonly alsoRead: Definition[];
  /** What each CLEAR leaves. */
  readonly cleared: Definition[];
}

/** Undefined where nothing leads. */
type Point = Bindings | undefined;

/** A statement that structuring copied stands in several places. */
function record(table: Map<Expression, Definition>, key: Expression, definition: Definition): void {
  const earlier = table.get(key);
  const { variable } = definition;
  table.set(key, earlier ? { kind: "loop", variable, inputs: [earlier, definition] } : definition);
}

function storedValue(step: Step, target: Location | undefined): Expression | undefined {
  if (step.kind === "swap") return target === step.left ? step.right : step.left;
  return step.kind === "assign" ? step.value : step.kind === "for" ? step.start : undefined;
}

const NO_TARGETS: readonly Location[] = [];

function targetsOf(step: Step): readonly Location[] {
  if (step.kind === "assign") return [step.target];
  if (step.kind === "swap") return [step.left, step.right];
  return step.kind === "input" ? step.targets : step.kind === "for" ? [step.counter] : NO_TARGETS;
}

const hasCall = (expression: Expression): boolean =>
  someExpression(expression, ({ kind }) => kind === "call");

export class Tracer implements AccessListener {
  private point: Point;
  private step!: Step;
  private readonly breaks = new Map<JumpTarget, Point[]>();
  private readonly continues = new Map<JumpTarget, Point[]>();
  /** While code runs that an error may cut short or start again: every value that its variables pass through. */
  private passedThrough: Map<Variable, Merge> | undefined;

  constructor(
    private readonly trace: Trace,
    private readonly unit: Unit,
  ) {
    this.point = Bindings.startingWith((variable) => trace.boundaries.entryOf(unit, variable));
  }

  traceUnit(): void {
    this.traceSteps(this.unit.place.body);
    this.leave();
  }

  read(use: Expression & { readonly variable: Variable }): void {
    if (use.kind === "variable" && isScalar(use.variable))
      record(this.trace.reaching, use, this.current(use.variable));
  }

  write(variable: Variable, _whole: boolean, target?: Location): void {
    if (!isScalar(variable)) return;
    const value = target && storedValue(this.step, target);
    const definition: Definition = value
      ? { kind: "store", variable, value, target }
      : { kind: "unknown", variable, target };
    if (this.step.kind === "assign") this.noteLeft(this.step, definition);
    this.define(definition);
  }

  builtin(use: BuiltinUse): void {
    if (!this.trace.census.clears.has(use)) return;
    const blanks = this.trace.changes
      .allLasting()
      .map((variable): Definition => ({ kind: "blank", variable }));
    append(this.trace.cleared, blanks);
    this.bind(blanks);
  }

  call(site: CallSite): void {
    const { census, effects, boundaries, contents, reaching, alsoRead } = this.trace;
    const { routine, args } = site;
    const callee = census.entries.get(routine);
    // An error in these goes on in the caller, with whatever they had done by then.
    const mayBeCutShort =
      this.passedThrough &&
      census.handlers.size > 0 &&
      (routine.kind === "def" || callee?.module !== this.unit.module);
    const resultOf = (variable: Variable): Definition =>
      callee && this.trace.changes.isFollowed(variable)
        ? boundaries.exitOf(callee, variable)
        : { kind: "unknown", variable };
    if (callee) this.run(callee, mayBeCutShort);
    if (routine.result && "type" in site) record(reaching, site, resultOf(routine.result));
    routine.parameters.forEach((parameter, index) => {
      const argument = args[index];
      if (!isScalar(parameter)) return contents.share(argument, parameter);
      const given = boundaries.addOrigin({ kind: "store", variable: parameter, value: argument });
      boundaries.argumentsOf.getOrInsertComputed(parameter, () => []).push(given);
      if (!effects.changesArgument(routine, index)) return;
      const inputs = [resultOf(parameter)];
      if (argument.kind === "element" || argument.kind === "field") {
        alsoRead.push(inputs[0]);
        contents.receive(argument, mayBeCutShort ? { kind: "unknown", variable: parameter } : inputs[0]);
      }
      if (argument.kind !== "variable") return;
      const { variable } = argument;
      if (mayBeCutShort) inputs.push({ kind: "unknown", variable });
      const result: Definition = { kind: "loop", variable, inputs };
      this.noteLeft(argument, result);
      this.define(result);
    });
  }

  private noteLeft(node: Step | Expression, definition: Definition): void {
    this.trace.left.getOrInsertComputed(node, () => []).push(definition);
  }

  private current(variable: Variable): Definition {
    const tracking = this.trace.tracker.of(variable);
    if (tracking === "summarised") return this.trace.boundaries.anywhere(variable);
    return (tracking === "followed" && this.point?.get(variable)) || { kind: "unknown", variable };
  }

  private define(definition: Definition): void {
    const { boundaries, changes, alsoRead, tracker } = this.trace;
    boundaries.addOrigin(definition);
    if (changes.isFollowed(definition.variable)) this.bind([definition]);
    else if (tracker.of(definition.variable) === "opaque") alsoRead.push(definition);
  }

  private bind(definitions: readonly Definition[]): void {
    this.point = this.point?.with(definitions);
    if (!this.passedThrough) return;
    for (const definition of definitions)
      this.passedThrough.get(definition.variable)?.inputs.push(definition);
  }

  private run(callee: Unit, mayBeCutShort = false): void {
    const { boundaries, changes } = this.trace;
    if (this.point) boundaries.gatesOf(callee).callers.push(this.point);
    const after = (variable: Variable): Definition =>
      mayBeCutShort ? boundaries.anywhere(variable) : boundaries.exitOf(callee, variable);
    this.bind(changes.ofUnit(callee).map(after));
  }

  private leave(next?: Unit): void {
    if (this.point) this.trace.boundaries.gatesOf(this.unit).leavings.push({ bindings: this.point, next });
    this.point = undefined;
  }

  private traceSteps(steps: readonly Step[]): void {
    for (let index = 0; index < steps.length; index++) {
      this.traceStep(steps[index]);
      if (steps[index].kind === "enter") this.markEnter(steps, index);
    }
  }

  /** Gives what a place may have changed, and what was assigned just before it, definitions that only this call leaves. */
  private markEnter(steps: readonly Step[], index: number): void {
    const { census, changes } = this.trace;
    const enter = steps[index] as Enter;
    const variables = new Set(changes.ofUnit(census.units.get(enter.place)!));
    for (let step = steps[--index]; step?.kind === "assign"; step = steps[--index]) {
      if (step.target.kind === "variable" && changes.isFollowed(step.target.variable))
        variables.add(step.target.variable);
    }
    const left = [...variables].map((variable): Definition => ({
      kind: "join",
      variable,
      inputs: [this.current(variable)],
    }));
    for (const definition of left) this.noteLeft(enter, definition);
    this.bind(left);
  }

  private traceStep(step: Step): void {
    const { census, boundaries, changes } = this.trace;
    this.step = step;
    for (const target of targetsOf(step))
      if (target.kind !== "variable")
        this.trace.contents.store(target, step.kind === "for" ? undefined : storedValue(step, target));
    switch (step.kind) {
      case "if": {
        const [whenTrue, whenFalse] = this.traceTest(step.condition);
        this.point = Bindings.join([
          this.from(whenTrue, step.consequent),
          this.from(whenFalse, step.otherwise),
        ]);
        return;
      }
      case "select":
        return this.traceSelect(step);
      case "for":
        return this.traceFor(step);
      case "loop":
        return this.traceLoop(step);
      case "block":
        this.traceSteps(step.body);
        return this.arrive(this.breaks, step.target);
      case "sequence":
        return this.traceSteps(step.steps);
      case "attempt": {
        const { action } = step;
        const isOneStore = action.kind === "assign" && ![action.target, action.value].some(hasCall);
        const changed = changes.of((_, visit) => visit([action]));
        return this.tentatively(changed, !isOneStore, () => this.traceStep(action));
      }
      case "break":
      case "continue":
        this.depart(step.kind === "break" ? this.breaks : this.continues, step.target, this.point);
        break;
      case "enter":
        this.run(census.units.get(step.place)!);
        if (step.catchesJumps)
          this.bind(changes.allLasting().map((variable) => boundaries.anywhere(variable)));
        return;
      case "transfer": {
        const next = census.units.get(step.place)!;
        if (this.point) boundaries.gatesOf(next).callers.push(this.point);
        return this.leave(next);
      }
      case "leave":
        return this.leave();
      default:
        walkOwn(step, this);
    }
    if (isJump(step)) this.point = undefined;
  }

  private from(point: Point, steps: readonly Step[]): Point {
    this.point = point;
    this.traceSteps(steps);
    return this.point;
  }

  /** The points after a test has held, and after it has not. */
  private traceTest(test: Expression): [Point, Point] {
    if (test.kind === "not") {
      const [whenTrue, whenFalse] = this.traceTest(test.operand);
      return [whenFalse, whenTrue];
    }
    if (test.kind === "shortCircuit") {
      const [whenTrue, whenFalse] = this.traceTest(test.left);
      this.point = test.operator === "and" ? whenTrue : whenFalse;
      const [rightTrue, rightFalse] = this.traceTest(test.right);
      return test.operator === "and"
        ? [rightTrue, Bindings.join([whenFalse, rightFalse])]
        : [Bindings.join([whenTrue, rightTrue]), rightFalse];
    }
    const before = this.point;
    const walk = (listener: AccessListener): void => walkExpression(test, listener);
    if (test.kind === "guarded") this.tentatively(this.trace.changes.of(walk), true, () => walk(this));
    else walk(this);
    // A variable that a call has changed meanwhile is no longer the one that was compared.
    if (this.point !== before) return [this.point, this.point];
    return [this.assuming(test, true), this.assuming(test, false)];
  }

  private assuming(test: Expression, outcome: boolean): Point {
    let { point } = this;
    learnFrom(test, outcome, (variable, operator, bound) => {
      if (this.trace.changes.isFollowed(variable))
        point = point?.with([tested(point.get(variable), operator, bound)]);
    });
    return point;
  }

  private traceSelect(select: Select<Step>): void {
    const { selector, cases, otherwise } = select;
    const walk = (listener: AccessListener): void => walkOwn(select, listener);
    // Only the tests up to the one that holds are evaluated.
    const changed = this.trace.changes.of(walk);
    this.tentatively(changed, true, () => walk(this));
    const { point } = this;
    const isPlain =
      selector.kind === "variable" &&
      isNumeric(selector.type) &&
      changed.size === 0 &&
      this.trace.changes.isFollowed(selector.variable);
    const ends = cases.map(({ tests, body }) =>
      this.from(isPlain ? point?.with([withinCase(point.get(selector.variable), tests)]) : point, body),
    );
    this.point = Bindings.join([...ends, this.from(point, otherwise)]);
  }

  /** Traces code that may stop at any point, and that may be started again if it `restarts`. */
  private tentatively(changed: ReadonlySet<Variable>, restarts: boolean, trace: () => void): void {
    const before = this.point;
    const merges = this.mergesFor(changed);
    const outer = this.passedThrough;
    this.passedThrough = new Map(merges.map((merge) => [merge.variable, merge]));
    if (restarts) this.point = before?.with(merges);
    trace();
    [this.point, this.passedThrough] = [before, outer];
    this.bind(merges);
  }

  private mergesFor(changed: Iterable<Variable>, loop?: For<Step>): Merge[] {
    return [...changed].map((variable) => ({
      kind: "loop",
      variable,
      inputs: [this.current(variable)],
      loop,
    }));
  }

  private closeLoop(heads: readonly Merge[], end: Point): void {
    if (end) for (const head of heads) head.inputs.push(end.get(head.variable));
  }

  private traceLoop(loop: Loop<Step>): void {
    const { test, target } = loop;
    const heads = this.mergesFor(this.trace.changes.of((_, visit) => visit([loop])));
    this.bind(heads);
    const passTest = (condition: Expression): void => {
      const [whenTrue, whenFalse] = this.traceTest(condition);
      this.depart(this.breaks, target, whenFalse);
      this.point = whenTrue;
    };
    if (test?.at === "top") passTest(test.condition);
    this.traceSteps(loop.body);
    this.arrive(this.continues, target);
    if (test?.at === "bottom") passTest(test.condition);
    this.closeLoop(heads, this.point);
    this.point = undefined;
    this.arrive(this.breaks, target);
  }

  private traceFor(loop: For<Step>): void {
    const { changes, reaching, alsoRead } = this.trace;
    const walk = (listener: AccessListener): void => walkOwn(loop, listener);
    const mayResume = mayResumeInBody(loop);
    if (mayResume) this.tentatively(changes.of(walk), true, () => walk(this));
    else walk(this);

    const counter = loop.counter.kind === "variable" ? loop.counter.variable : undefined;
    const changed = changes.of((_, visit) => visit(loop.body));
    const isCounted = counter !== undefined && changes.isFollowed(counter) && !mayResume;
    const isSteady = isCounted && !changed.has(counter);
    if (counter && changes.isFollowed(counter)) changed.add(counter);
    const heads = this.mergesFor(changed, isSteady ? loop : undefined);
    this.bind(heads);
    this.depart(this.breaks, loop.target, this.point);
    const pass: Definition | undefined = isCounted
      ? { kind: "pass", variable: counter, input: this.current(counter), loop, isSteady }
      : undefined;
    if (counter) alsoRead.push(this.current(counter));
    if (pass) this.bind([pass]);

    this.traceSteps(loop.body);
    this.arrive(this.continues, loop.target);
    // After an Overflow at NEXT, RESUME NEXT leaves the loop.
    if (loop.attempted) this.depart(this.breaks, loop.target, this.point);
    if (counter) {
      const input = isSteady ? pass! : this.current(counter);
      record(reaching, loop.counter, input);
      this.define(
        mayResume
          ? { kind: "unknown", variable: counter, target: loop.counter }
          : { kind: "next", variable: counter, input, loop, isSteady },
      );
    }
    this.closeLoop(heads, this.point);
    this.point = undefined;
    this.arrive(this.breaks, loop.target);
    if (!counter || !changes.isFollowed(counter)) return;
    const last: Definition = { kind: "join", variable: counter, inputs: [this.current(counter)] };
    this.noteLeft(loop, last);
    this.define(last);
  }

  private depart(pending: Map<JumpTarget, Point[]>, target: JumpTarget, point: Point): void {
    pending.getOrInsertComputed(target, () => []).push(point);
  }

  private arrive(pending: Map<JumpTarget, Point[]>, target: JumpTarget): void {
    this.point = Bindings.join([this.point, ...(pending.get(target) ?? [])]);
    pending.delete(target);
  }
}
