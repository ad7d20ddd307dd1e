import type { Routine } from "../../model/program.js";
import { Exit } from "./exits.js";
import type { ControlFlowGraph, Point } from "./control-flow-graph.js";
import { ANY_HANDLER, type Handlers } from "./handlers.js";

/** The contexts in which a statement may run, as bits. */
export const Context = {
  // What a RETURN there would go back to.
  top: 1,
  gosub: 2,
  trap: 4,
  handler: 8,
  // Whether an error is being handled.
  normal: 16,
  handling: 32,
  /** Inside a GOSUB that cannot return. */
  abandoned: 64,
} as const;

export const LEVELS = Context.top | Context.gosub | Context.trap | Context.handler;

export const isProcedure = ({ kind }: Routine): boolean => kind === "sub" || kind === "function";

function canFail({ statement }: Point): boolean {
  return statement !== undefined && !["label", "goto", "gosub", "onError"].includes(statement.kind);
}

/** Spreads contexts and armed handlers forwards from the start of the program. */
export class Contexts {
  private readonly pending: Point[] = [];
  private armedAtTop = 0;
  private armedInGosub = 0;
  /** The handlers, of those that may lead to a RETURN, that an error in a SUB or FUNCTION may start. */
  armedInProcedure = 0;

  /** `trapsReturn`: a trap may RETURN to a label from which another RETURN can be reached. */
  constructor(
    private readonly handlers: Handlers,
    private readonly trapsReturn: boolean,
  ) {}

  spread(graphs: readonly ControlFlowGraph[], points: readonly Point[]): void {
    // A procedure that nothing calls is structured as if something did.
    for (const { entry, routine } of graphs) {
      if (entry.context === 0 || routine.kind === "main") {
        this.reach(entry, Context.top | Context.normal | this.handlers.armedByTraps);
      }
      this.drain();
    }
    while (this.widenInterruptedLevels(points)) {
      for (const point of points) if (point.context && point.named) this.pending.push(point);
      this.drain();
    }
  }

  /** The levels at which an error may start one of these handlers, for those that may lead to a RETURN. */
  interruptedLevels(handlers: number): number {
    return (
      (handlers & this.armedAtTop ? Context.top : 0) | (handlers & this.armedInGosub ? Context.gosub : 0)
    );
  }

  private widenInterruptedLevels(points: readonly Point[]): boolean {
    const { handlers, armedAtTop, armedInGosub, armedInProcedure } = this;
    if (!handlers.returning) return false;
    for (const point of points) {
      const { graph, context, isGosub } = point;
      if (!(context & Context.normal) || !canFail(point)) continue;
      const armed = (isGosub ? context : handlers.armedDuring(point)) & handlers.returning;
      if (isProcedure(graph.routine)) this.armedInProcedure |= armed;
      if (graph.routine.kind !== "main") continue;
      if (context & (Context.top | Context.trap)) this.armedAtTop |= armed;
      if (context & (Context.gosub | Context.trap)) this.armedInGosub |= armed;
    }
    return (
      this.armedAtTop !== armedAtTop ||
      this.armedInGosub !== armedInGosub ||
      this.armedInProcedure !== armedInProcedure
    );
  }

  private reach(point: Point, context: number): void {
    if ((point.context | context) === point.context) return;
    point.context |= context;
    this.pending.push(point);
  }

  private drain(): void {
    for (let point = this.pending.pop(); point; point = this.pending.pop()) {
      const { context, named, afterFailure } = point;
      const after = (context & ~ANY_HANDLER) | this.handlers.armedAfter(point, context & ANY_HANDLER);
      const mayBeHandling =
        point.isGosub && this.handlers.armedDuring(point) & this.handlers.returningUnresumed;
      for (const next of point.next) this.reach(next, mayBeHandling ? after | Context.handling : after);
      for (const callee of point.callees) this.reach(callee, this.insideCall(point, callee));
      if (named) this.reach(named, this.atNamedLabel(point, named, after));
      if (afterFailure && context & this.handlers.resuming && context & Context.normal) {
        this.reach(afterFailure, this.afterFailure(point));
      }
    }
  }

  private insideCall(point: Point, callee: Point): number {
    const inherited = point.context & ~LEVELS;
    // An earlier call in the same statement may have armed something.
    if (!point.isGosub) {
      const armed = point.callees.length > 1 ? this.handlers.armedDuring(point) : 0;
      return (inherited & ~Context.abandoned) | Context.top | armed;
    }
    return inherited | Context.gosub | (callee.exits & Exit.returns ? 0 : Context.abandoned);
  }

  private atNamedLabel(point: Point, label: Point, after: number): number {
    const { statement, context } = point;
    const returns = label.exits & Exit.returns;
    const anyLevel = Context.top | Context.gosub;
    const levelsAfterJump = this.trapsReturn || this.handlers.returning ? anyLevel : Context.top;
    const goingOn = Context.normal | (context & ANY_HANDLER);
    switch (statement?.kind) {
      case "onError":
        return (returns ? Context.gosub : Context.handler) | Context.handling | (after & ANY_HANDLER);
      case "onEvent":
        return Context.trap | Context.normal | ANY_HANDLER;
      case "resume": {
        const running = this.handlers.runningAt(point);
        // After an error in a procedure, it forgets the GOSUBs.
        const levels = this.interruptedLevels(running) | (running & this.armedInProcedure ? Context.top : 0);
        return goingOn | (returns ? levels : levelsAfterJump);
      }
      default:
        return context & Context.trap ? goingOn | levelsAfterJump : 0;
    }
  }

  private afterFailure({ statement, context }: Point): number {
    switch (statement?.kind) {
      case "return":
        return context & Context.top ? (context & ~LEVELS) | Context.top : 0;
      case "resume":
        return context & ~(Context.handling | Context.handler);
      case "if":
        return statement.impliedGoto ? context : 0;
      case "select":
        return context;
      default:
        return 0;
    }
  }
}
