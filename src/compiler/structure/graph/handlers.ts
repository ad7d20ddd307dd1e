import { Exit } from "./exits.js";
import { type Point, solveBackwards } from "./control-flow-graph.js";

const FIRST_BIT = 8;
/** Handlers past this many share bits, which errs on the safe side. */
const BIT_COUNT = 22;
export const ANY_HANDLER = (2 ** BIT_COUNT - 1) << FIRST_BIT;
/** In `leavesArmed`: whatever was armed before. */
const UNCHANGED = 1;

function applied(change: number, before: number): number {
  return change & UNCHANGED ? (change & ANY_HANDLER) | before : change;
}

/** The program's error handlers as bits, and what each statement does to the set that may be armed. */
export class Handlers {
  /** Those that may go back to the statement that failed. */
  readonly resuming: number = 0;
  /** Those of them that may try it again. */
  readonly retrying: number = 0;
  /** Those after which a RETURN may end the GOSUB that the error happened in. */
  readonly returning: number = 0;
  /** Those of them that may get to that RETURN without a RESUME. */
  readonly returningUnresumed: number = 0;
  /** Those that an event trap may arm at any moment. */
  readonly armedByTraps: number = 0;
  private readonly bits = new Map<Point, number>();
  private readonly running = new Map<Point, number>();

  /** `areSeparate`: several modules have handlers, and an ON ERROR in one leaves those of the others armed. */
  constructor(
    points: readonly Point[],
    private readonly areSeparate: boolean,
  ) {
    for (const { statement, named } of points) {
      if (statement?.kind !== "onError" || !named || this.bits.has(named)) continue;
      const bit = 1 << (FIRST_BIT + (this.bits.size % BIT_COUNT));
      this.bits.set(named, bit);
      this.markRunning(named, bit);
      if (named.exits & Exit.resumes) this.resuming |= bit;
      if (named.exits & Exit.retries) this.retrying |= bit;
      if (named.exits & Exit.returns) this.returningUnresumed |= bit;
      if (named.exits & (Exit.returns | Exit.resumesAndReturns)) this.returning |= bit;
    }
    if (this.bits.size === 0) return;
    solveBackwards(points, (point) => this.updateArms(point));
    for (const { statement, named } of points) {
      if (statement?.kind === "onEvent" && named) this.armedByTraps |= named.arms;
    }
    solveBackwards(points, (point) => this.updateLeavesArmed(point));
  }

  get isUsed(): boolean {
    return this.bits.size > 0;
  }

  /** What may be armed once a point has run. */
  armedAfter(point: Point, before: number): number {
    return applied(this.changeBy(point), before) | this.armedByTraps;
  }

  /** What may be armed at some time while a point runs. */
  armedDuring(point: Point): number {
    return point.callees.reduce((armed, callee) => armed | callee.arms, point.context & ANY_HANDLER);
  }

  /** The handlers that may be running when a RESUME to a label is reached, if a RETURN can follow it. */
  runningAt(resume: Point): number {
    return this.running.get(resume) ?? 0;
  }

  private markRunning(handler: Point, bit: number): void {
    const pending = [handler];
    for (let point = pending.pop(); point; point = pending.pop()) {
      if (!(point.exits & Exit.resumesAndReturns) || this.runningAt(point) & bit) continue;
      this.running.set(point, this.runningAt(point) | bit);
      for (const next of [...point.next, ...point.callees]) pending.push(next);
    }
  }

  /** A handler that comes back may have armed another, so that one counts as armed with it. */
  private armedBy(handler: Point | undefined): number {
    if (!handler) return 0;
    const comesBack = handler.exits & (Exit.resumes | Exit.resumesAndReturns | Exit.returns);
    return (this.bits.get(handler) ?? 0) | (comesBack ? handler.arms : 0);
  }

  private changeBy(point: Point): number {
    if (point.statement?.kind === "onError")
      return this.armedBy(point.named) | (this.areSeparate ? UNCHANGED : 0);
    // A GOSUB surely runs its callee, unless a handler cuts that short. A call may be in a test that is skipped.
    const isSure = point.statement?.kind === "call" || (point.statement?.kind === "gosub" && !this.returning);
    let change = isSure && point.callees.length === 1 ? 0 : UNCHANGED;
    for (const callee of point.callees) change |= callee.leavesArmed;
    return change;
  }

  private updateArms(point: Point): boolean {
    const { statement, named, arms } = point;
    if (statement?.kind === "onError") point.arms |= this.armedBy(named);
    if (statement?.kind === "resume" && named && point.exits & Exit.resumesAndReturns)
      point.arms |= named.arms;
    if (statement?.kind === "return" && named) point.arms |= named.arms;
    for (const next of point.next) point.arms |= next.arms;
    for (const callee of point.callees) point.arms |= callee.arms;
    return point.arms !== arms;
  }

  private updateLeavesArmed(point: Point): boolean {
    const { statement, leavesArmed } = point;
    const isLast = !statement || statement.kind === "return" || statement.kind === "exitRoutine";
    const mayEndInside = point.isGosub && point.exits & Exit.endsRoutine;
    const later = point.next.reduce((union, next) => union | next.leavesArmed, 0);
    point.leavesArmed |= applied(isLast || mayEndInside ? later | UNCHANGED : later, this.changeBy(point));
    if (this.returning) point.leavesArmed |= this.leftByHandlers(point);
    return point.leavesArmed !== leavesArmed;
  }

  /** What may be armed when a handler has led to the RETURN. */
  private leftByHandlers({ statement, named, callees, isGosub }: Point): number {
    if (named && statement?.kind === "onError") return applied(named.leavesArmed, this.armedBy(named));
    if (named && statement?.kind === "resume") return named.leavesArmed;
    return isGosub ? 0 : callees.reduce((armed, callee) => armed | callee.arms, 0);
  }
}
