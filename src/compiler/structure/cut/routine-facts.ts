import type { Routine } from "../../model/program.js";
import type { Statement } from "../../model/statements.js";
import type { Label, Variable } from "../../model/symbols.js";
import { type Dominators, findDominators } from "../graph/dominators.js";
import { Context, LEVELS } from "../graph/contexts.js";
import { Exit, findExits, labelsIn } from "../graph/exits.js";
import type { ControlFlowGraph, Point } from "../graph/control-flow-graph.js";
import { ANY_HANDLER } from "../graph/handlers.js";
import { type ProgramGraph, setsTrap } from "../graph/program-graph.js";
import type { TranspileOptions } from "../../transpile-types.js";
import { findCycles } from "../../model/cycles.js";

export type StructureOptions = Pick<TranspileOptions, "controlFlow" | "compiled">;

const NESTED = Context.gosub | Context.trap;

function successorsOf(point: Point): readonly Point[] {
  return point.isGosub ? [...point.next, ...point.callees] : point.next;
}

const isEntrance = (point: Point): boolean => point.sources.some(({ named }) => named === point);

/** What the graph of the whole program means for the statements of one routine. */
export class RoutineFacts {
  readonly graph: ControlFlowGraph | undefined;
  /** Whether the routine counts its GOSUBs, so that a RETURN can tell if there is one. */
  readonly countsDepth: boolean = false;
  /** Whether a handler that ends in RETURN needs that count too. */
  readonly handlerAsksDepth: boolean = false;
  private readonly hasStrayReturns: boolean = false;
  private cycles: Map<Point, number> | undefined;
  private dominators: Dominators<Point> | undefined;
  private reentered: Set<Point> | undefined;
  /** Counts and attempts wherever that could matter, so that the dispatcher form checks the shortcuts. */
  private readonly isConservative: boolean;

  constructor(
    readonly routine: Routine,
    readonly program: ProgramGraph,
    readonly options: StructureOptions,
  ) {
    this.isConservative = options.controlFlow === "dispatcher";
    this.graph = program.graphs.get(routine);
    if (!this.graph) return;
    const { points, returnLabels } = this.graph;
    const strays = points.filter(
      (point) => point.statement?.kind === "return" && this.isStray(point.statement),
    );
    const isPlain = routine.kind === "main" && returnLabels.length === 0 && !program.handlers.returning;
    const isAttempted = strays.some(({ statement }) => statement && this.isAttempted(statement));
    this.hasStrayReturns = strays.length > 0;
    this.countsDepth = this.hasStrayReturns && (this.isConservative || !isPlain || isAttempted);
    if (this.countsDepth) {
      // A RESUME that fails may go on to any RETURN.
      const failing = points.filter(
        ({ statement }) => statement?.kind === "resume" && this.isResumed(statement),
      );
      for (const point of [...strays, ...failing]) point.exits |= Exit.asksDepth;
      findExits(points, program.canJump);
    }
    this.handlerAsksDepth =
      program.interruptedLevels === (Context.top | Context.gosub) &&
      points.some((point) => point.exits & Exit.returns && this.isNamedBy("onError", point));
  }

  contextOf(statement: Statement): number {
    return this.graph ? this.graph.pointOf(statement).context : Context.top | Context.normal;
  }

  /** The context in which control runs off the end. */
  get finalContext(): number {
    return this.graph?.points.at(-1)?.context ?? Context.top;
  }

  /** What has no label is taken to be reachable. */
  isReachable(label: Label | undefined): boolean {
    return !label || this.graph?.pointAt(label).context !== 0;
  }

  /** Dead code counts only for a label that is dead too. */
  isNamedBy(kind: Statement["kind"], label: Point): boolean {
    return label.sources.some(
      ({ named, statement, context }) =>
        named === label && statement?.kind === kind && (context || !label.context),
    );
  }

  /** Whether some RETURN to the label sets a flag for its caller to act on. */
  isFlagged(label: Label): boolean {
    const point = this.graph!.pointAt(label);
    return point.sources.some(
      ({ named, statement, context }) =>
        named === point && statement?.kind === "return" && context & Context.trap && !this.unwinds(statement),
    );
  }

  /** Whether every way to a loop's NEXT passes its FOR. */
  startsBeforeNext(loop: Statement): boolean {
    const graph = this.graph!;
    this.dominators ??= findDominators([graph.entry, ...graph.points.filter(isEntrance)], successorsOf);
    const point = graph.pointOf(loop);
    return this.dominators.dominates(point, point.foot!);
  }

  /** Whether a GOSUB in a loop's body may run the same FOR again, which overwrites its limit and step. */
  mayRestart(loop: Statement): boolean {
    const { graph } = this;
    if (!graph || !(this.contextOf(loop) & Context.gosub)) return false;
    const point = graph.pointOf(loop);
    const cycles = (this.cycles ??= findCycles(graph.points, successorsOf));
    const leadsBack = (callee: Point): boolean => cycles.get(callee) === cycles.get(point);
    const body = graph.points.slice(point.order, point.foot!.order);
    return cycles.has(point) && body.some(({ isGosub, callees }) => isGosub && callees.some(leadsBack));
  }

  /** Whether one run of the routine may come to a statement in two calls of the function that it ends up in. */
  mayRunInSeveralCalls(statement: Statement): boolean {
    const graph = this.graph!;
    this.reentered ??= this.findReentered(graph);
    return this.isNested(this.contextOf(statement)) || this.reentered.has(graph.pointOf(statement));
  }

  /** The points that a handler or a trap leads to, and those on a cycle through a label, which may become scenes. */
  private findReentered({ points }: ControlFlowGraph): Set<Point> {
    const reached = new Set(points.filter(isEntrance));
    for (const point of reached) for (const next of point.next) reached.add(next);
    const cycles = (this.cycles ??= findCycles(points, successorsOf));
    const labels = points.filter(({ statement }) => statement?.kind === "label");
    const labelled = new Set(labels.flatMap((label) => cycles.get(label) ?? []));
    return reached.union(new Set(points.filter((point) => labelled.has(cycles.get(point) ?? NaN))));
  }

  isNested(context: number): boolean {
    return (context & NESTED) !== 0;
  }

  /** Whether returning from the function ends the program. Where code runs into a subroutine, it may be taken for a RETURN. */
  canLeaveToEnd(context: number): boolean {
    return !this.isNested(context) && (!this.hasStrayReturns || this.countsDepth);
  }

  /** Whether a RETURN may run both with and without a GOSUB to return from. */
  isStray(statement: Statement): boolean {
    const context = this.contextOf(statement);
    return this.isNested(context) && (context & Context.top) !== 0;
  }

  /** Whether this is such a RETURN, and the code that runs into it has to raise the error for it. */
  isUncountedStray(statement: Statement): boolean {
    return statement.kind === "return" && !this.countsDepth && this.isStray(statement);
  }

  /** Whether a RETURN to a label only ever ends a trap, and so can go there by itself. */
  unwinds(statement: Statement): boolean {
    return (this.contextOf(statement) & LEVELS) === Context.trap && !this.countsDepth;
  }

  /** Whether a handler that goes back to it, or that asks for its line, may be armed when it runs. */
  isAttempted(statement: Statement, part: "head" | "foot" = "head"): boolean {
    const { handlers } = this.program;
    if (!this.graph || !handlers.isUsed) return false;
    const head = this.graph.pointOf(statement);
    const point = part === "foot" ? head.foot! : head;
    if (this.isConservative && handlers.resuming) return point.context !== 0;
    const armedByCalls =
      point.isGosub || (statement.kind === "call" && !this.isForeign(statement.routine))
        ? 0
        : handlers.armedAfter(point, 0);
    // An error outside any attempt goes to the main module's handler.
    const isAsked = statement.erl !== undefined || this.program.guardedLibraries.has(this.routine);
    const asking = isAsked ? ANY_HANDLER : handlers.resuming;
    return (point.context & Context.normal) !== 0 && ((point.context | armedByCalls) & asking) !== 0;
  }

  /** Whether RESUME NEXT may carry on after it, should it fail. */
  isResumed(statement: Statement): boolean {
    const context = this.contextOf(statement);
    return (context & Context.normal) !== 0 && (context & this.program.handlers.resuming) !== 0;
  }

  /** Whether RESUME may go back to it, should it fail. */
  isRetried(statement: Statement): boolean {
    return (this.contextOf(statement) & this.program.handlers.retrying) !== 0;
  }

  /** The count of running procedures, if there is one and it belongs to this routine's module. */
  get procedureDepth(): Variable | undefined {
    const { procedureDepth, moduleOf } = this.program;
    return moduleOf.get(this.routine) === moduleOf.values().next().value ? procedureDepth : undefined;
  }

  readonly isForeign = (procedure: Routine): boolean => {
    const { moduleOf } = this.program;
    return moduleOf.has(procedure) && moduleOf.get(procedure) !== moduleOf.get(this.routine);
  };

  /** Whether it turns on a trap that may have been stopped, whose event is then taken at once. */
  releasesEvents(statement: Statement): boolean {
    return (
      statement.kind === "builtin" &&
      this.program.stoppedTraps.has(statement.builtin) &&
      setsTrap(statement, "on")
    );
  }

  /** Whether code that a handler or trap jumps to may RETURN from this GOSUB. */
  catchesJumps(gosub: Point): boolean {
    const { handlers, trapsReturn } = this.program;
    if (this.routine.kind !== "main" || !(gosub.context & Context.normal)) return false;
    return trapsReturn || (handlers.armedDuring(gosub) & handlers.returning) !== 0;
  }

  /** The labels that a subroutine may RETURN to. */
  returnLabelsOf(subroutine: Point, catchesJumps: boolean): readonly Label[] {
    return catchesJumps ? subroutine.graph.returnLabels : labelsIn(subroutine.graph, subroutine.returnsTo);
  }

  /** Whether a GOSUB would only pile one more return address on another that is never used. */
  isOneWay(gosub: Point, subroutine: Point): boolean {
    const isAbandoned = (gosub.context & Context.abandoned) !== 0 && !(subroutine.exits & Exit.returns);
    return (
      isAbandoned &&
      !this.hasStrayReturns &&
      !this.isConservative &&
      !this.program.trapsReturn &&
      !this.program.handlers.returning
    );
  }
}
