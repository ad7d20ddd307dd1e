import type { Label } from "../../model/symbols.js";
import { type ControlFlowGraph, type Point, solveBackwards } from "./control-flow-graph.js";

/** How the code from a point on may come to an end, as bits. */
export const Exit = {
  /** By a RETURN that belongs to no GOSUB still to come. */
  returns: 1,
  /** By EXIT SUB, or at END SUB. */
  endsRoutine: 2,
  /** By RESUME or RESUME NEXT. */
  resumes: 4,
  /** By a RESUME to a label from which a RETURN can be reached, if only by way of another error. */
  resumesAndReturns: 8,
  /** By a RETURN that has to ask whether there is a GOSUB to return from. */
  asksDepth: 16,
  /** By a RETURN after an error, for which it arms the handler itself. */
  returnsAfterError: 32,
  /** By a RESUME that tries the statement again. */
  retries: 64,
} as const;

function ownExits({ statement, graph, named }: Point): number {
  switch (statement?.kind) {
    case undefined:
    case "exitRoutine":
      return graph.routine.kind === "main" ? 0 : Exit.endsRoutine;
    case "return":
      return Exit.returns;
    case "resume":
      if (!named) return Exit.resumes | (statement.to === "retry" ? Exit.retries : 0);
      return named.exits & (Exit.returns | Exit.returnsAfterError) ? Exit.resumesAndReturns : 0;
    case "onError":
      return named && named.exits & (Exit.returns | Exit.resumesAndReturns) ? Exit.returnsAfterError : 0;
    default:
      return 0;
  }
}

/** `canJump` says that a handler or trap may leave a subroutine for other code, which may then RETURN in its stead. */
export function findExits(points: readonly Point[], canJump: boolean): void {
  solveBackwards(points, (point) => {
    let exits = point.exits | ownExits(point);
    const goesOn = canJump || point.statement?.kind !== "gosub" || point.callees[0].exits & Exit.returns;
    if (goesOn) for (const next of point.next) exits |= next.exits;
    const passed = ~(Exit.returns | Exit.asksDepth | (point.isGosub ? 0 : Exit.endsRoutine));
    for (const callee of point.callees) exits |= callee.exits & passed;
    if (exits === point.exits) return false;
    point.exits = exits;
    return true;
  });
}

export function labelsIn(graph: ControlFlowGraph, bits: bigint): readonly Label[] {
  if (graph.junction) return bits ? graph.returnLabels : [];
  const digits = bits.toString(2);
  const labels: Label[] = [];
  for (let at = digits.lastIndexOf("1"); at >= 0; at = at > 0 ? digits.lastIndexOf("1", at - 1) : -1) {
    labels.push(graph.returnLabels[digits.length - 1 - at]);
  }
  return labels;
}

/** Leads each GOSUB to the labels that its subroutine may RETURN to. */
export function linkReturnLabels(graph: ControlFlowGraph): void {
  if (graph.returnLabels.length === 0) return;
  const bits = new Map(
    graph.returnLabels.map((label, index) => [label, graph.junction ? 1n : 1n << BigInt(index)]),
  );
  const linked = new Map<Point, bigint>();
  solveBackwards(graph.points, (point) => {
    const { statement } = point;
    if (point.isGosub) {
      const known = linked.get(point) ?? 0n;
      const all = point.callees.reduce((union, callee) => union | callee.returnsTo, known);
      graph.leadToReturnLabels(point, labelsIn(graph, all ^ known));
      linked.set(point, all);
    }
    const own = (statement?.kind === "return" && statement.label && bits.get(statement.label)) || 0n;
    const before = point.returnsTo;
    point.returnsTo = point.next.reduce((union, next) => union | next.returnsTo, own);
    return point.returnsTo !== before;
  });
}
