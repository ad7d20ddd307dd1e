import type { PlaceRole } from "../../model/places.js";
import type { Statement } from "../../model/statements.js";
import type { Label } from "../../model/symbols.js";
import { forEachBody } from "../../model/walk.js";
import { Context } from "../graph/contexts.js";
import { type ControlFlowGraph, labelsOf, type Point } from "../graph/control-flow-graph.js";
import { isLineNumber, Segment } from "../segments/segment.js";
import type { RoutineFacts } from "./routine-facts.js";

/** The first and last position in the text from which something is jumped to. */
type Origins = readonly [first: number, last: number];

const NOWHERE: Origins = [Infinity, -Infinity];
const FROM_OUTSIDE: Origins = [-1, -1];

function union(a: Origins, b: Origins): Origins {
  return b === NOWHERE ? a : [Math.min(a[0], b[0]), Math.max(a[1], b[1])];
}

function roleGivenBy(source: Point, label: Point): PlaceRole | undefined {
  if (source.isGosub) return source.callees.includes(label) ? "subroutine" : undefined;
  if (source.named !== label) return undefined;
  const kind = source.statement?.kind;
  return kind === "resume" || (kind === "return" && source.context & Context.trap) ? "tail" : undefined;
}

/** The labels of a routine that something leads to, and the constructs that have to be opened for them. */
export class JumpTargets {
  readonly segments = new Map<Label, Segment>();
  /** Constructs that a jump enters. */
  readonly opened = new Set<Statement>();
  /** The labels that stand in no construct. */
  readonly outermost = new Set<Label>();
  private readonly originsOf = new Map<Label, Origins>();

  /** `lifted` labels are to stand at the top level, whatever leads to them. */
  constructor(
    { graph }: RoutineFacts,
    private readonly lifted: (label: Label) => boolean,
  ) {
    if (!graph) return;
    for (const statement of graph.routine.body)
      if (statement.kind === "label") this.outermost.add(statement.label);
    for (const point of graph.points) {
      if (point.statement?.kind === "label") this.takeLabel(point.statement.label, point);
    }
    if (this.segments.size > 0) this.findOpened(graph, graph.routine.body, graph.points.length);
  }

  private takeLabel(label: Label, point: Point): void {
    let origins = NOWHERE;
    let role: PlaceRole | undefined;
    for (const source of point.sources) {
      // Dead code has no say in the shape of reachable code.
      if (point.context && !source.context) continue;
      const given = roleGivenBy(source, point);
      if (role !== "subroutine") role = given ?? role;
      const isReturn = source.statement?.kind === "return";
      const isReturnedTo = source.isGosub && source.next.indexOf(point, 1) > 0;
      if (given || (source.named === point && !isReturn)) origins = union(origins, FROM_OUTSIDE);
      else if (isReturnedTo || (!isReturn && labelsOf(source.statement).includes(label))) {
        origins = union(origins, [source.order, source.order]);
      }
    }
    // A name that nothing uses may still head a room.
    if (origins === NOWHERE && (isLineNumber(label) || !point.context || !this.outermost.has(label))) return;
    const segment = new Segment(label.span, label);
    segment.role = role;
    this.segments.set(label, segment);
    this.originsOf.set(label, this.lifted(label) ? FROM_OUTSIDE : origins);
  }

  /** Gives the origins of all the labels in a list that ends before the position `end`. */
  private findOpened(graph: ControlFlowGraph, statements: readonly Statement[], end: number): Origins {
    let origins = NOWHERE;
    for (let index = statements.length - 1, limit = end; index >= 0; index--) {
      const statement = statements[index];
      if (!graph.hasPoint(statement)) continue;
      if (statement.kind === "label")
        origins = union(origins, this.originsOf.get(statement.label) ?? NOWHERE);
      else if (statement.kind !== "sequence")
        origins = union(origins, this.findInBodies(graph, statement, limit));
      limit = graph.pointOf(statement).order;
    }
    return origins;
  }

  private findInBodies(graph: ControlFlowGraph, construct: Statement, end: number): Origins {
    const bodies: (readonly Statement[])[] = [];
    forEachBody(construct, (body) => bodies.push(body));
    let [origins, limit] = [NOWHERE, end];
    for (const body of bodies.reverse()) {
      const first = body.find((statement) => graph.hasPoint(statement));
      if (!first) continue;
      const start = graph.pointOf(first).order;
      const inner = this.findOpened(graph, body, limit);
      if (inner[0] < start || inner[1] >= limit) this.opened.add(construct);
      [origins, limit] = [union(origins, inner), start];
    }
    return origins;
  }
}
