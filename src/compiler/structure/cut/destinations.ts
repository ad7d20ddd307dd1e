import type { PlaceRole } from "../../model/places.js";
import type { Statement } from "../../model/statements.js";
import type { Label } from "../../model/symbols.js";
import { forEachBody } from "../../model/walk.js";
import { Context } from "../flow/contexts.js";
import { type FlowGraph, labelsOf, type Point } from "../flow/flow-graph.js";
import { isLineNumber, Segment } from "../segment.js";
import type { Circumstances } from "./circumstances.js";

/** The first and last position in the text from which something is jumped to. */
type Reach = readonly [first: number, last: number];

const NOWHERE: Reach = [Infinity, -Infinity];
const FROM_OUTSIDE: Reach = [-1, -1];

function union(a: Reach, b: Reach): Reach {
  return b === NOWHERE ? a : [Math.min(a[0], b[0]), Math.max(a[1], b[1])];
}

function roleGivenBy(source: Point, label: Point): PlaceRole | undefined {
  if (source.isGosub) return source.callees.includes(label) ? "subroutine" : undefined;
  if (source.named !== label) return undefined;
  const kind = source.statement?.kind;
  return kind === "resume" || (kind === "return" && source.context & Context.trap) ? "tail" : undefined;
}

/** The labels of a routine that something leads to, and the constructs that have to be opened for them. */
export class Destinations {
  readonly segments = new Map<Label, Segment>();
  /** Constructs that a jump enters. */
  readonly opened = new Set<Statement>();
  /** The labels that stand in no construct. */
  readonly outermost = new Set<Label>();
  private readonly reaches = new Map<Label, Reach>();

  /** `lifted` labels are to stand at the top level, whatever leads to them. */
  constructor(
    { graph }: Circumstances,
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
    let reach = NOWHERE;
    let role: PlaceRole | undefined;
    for (const source of point.sources) {
      // Dead code has no say in the shape of live code.
      if (point.context && !source.context) continue;
      const given = roleGivenBy(source, point);
      if (role !== "subroutine") role = given ?? role;
      const isReturn = source.statement?.kind === "return";
      const isReturnedTo = source.isGosub && source.next.indexOf(point, 1) > 0;
      if (given || (source.named === point && !isReturn)) reach = union(reach, FROM_OUTSIDE);
      else if (isReturnedTo || (!isReturn && labelsOf(source.statement).includes(label))) {
        reach = union(reach, [source.order, source.order]);
      }
    }
    // A name that nothing uses may still head a room.
    if (reach === NOWHERE && (isLineNumber(label) || !point.context || !this.outermost.has(label))) return;
    const segment = new Segment(label.span, label);
    segment.role = role;
    this.segments.set(label, segment);
    this.reaches.set(label, this.lifted(label) ? FROM_OUTSIDE : reach);
  }

  /** Gives the reach of all the labels in a list that ends before the position `end`. */
  private findOpened(graph: FlowGraph, statements: readonly Statement[], end: number): Reach {
    let reach = NOWHERE;
    for (let index = statements.length - 1, limit = end; index >= 0; index--) {
      const statement = statements[index];
      if (!graph.hasPoint(statement)) continue;
      if (statement.kind === "label") reach = union(reach, this.reaches.get(statement.label) ?? NOWHERE);
      else if (statement.kind !== "sequence")
        reach = union(reach, this.findInBodies(graph, statement, limit));
      limit = graph.pointOf(statement).order;
    }
    return reach;
  }

  private findInBodies(graph: FlowGraph, construct: Statement, end: number): Reach {
    const bodies: (readonly Statement[])[] = [];
    forEachBody(construct, (body) => bodies.push(body));
    let [reach, limit] = [NOWHERE, end];
    for (const body of bodies.reverse()) {
      const first = body.find((statement) => graph.hasPoint(statement));
      if (!first) continue;
      const start = graph.pointOf(first).order;
      const inner = this.findOpened(graph, body, limit);
      if (inner[0] < start || inner[1] >= limit) this.opened.add(construct);
      [reach, limit] = [union(reach, inner), start];
    }
    return reach;
  }
}
