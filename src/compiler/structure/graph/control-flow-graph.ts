import type { Routine } from "../../model/program.js";
import type { Statement } from "../../model/statements.js";
import type { JumpTarget, Label } from "../../model/symbols.js";
import { isRemark } from "../../model/walk.js";

/** One statement, with what the analyses have found out about it. */
export class Point {
  /** Its position in the routine's text. */
  order = 0;
  readonly next: Point[] = [];
  /** The subroutines and procedures that it runs before going on. */
  readonly callees: Point[] = [];
  /** The label of an ON ERROR, an event trap, a RESUME or a RETURN. */
  named: Point | undefined;
  /** Where RESUME NEXT goes on, if `next` does not lead there already. */
  afterFailure: Point | undefined;
  /** The NEXT or LOOP of a loop. */
  foot: Point | undefined;
  /** The points that lead here, call this or name it. */
  readonly sources: Point[] = [];
  /** Bits of `Exit`. */
  exits = 0;
  /** The RETURN labels by which the running GOSUB may end, as bits in the order of `returnLabels`. */
  returnsTo = 0n;
  /** Bits of `Context`, and above them those of the handlers that may be armed. It is 0 for dead code. */
  context = 0;
  /** The handlers that code from here on may arm. */
  arms = 0;
  /** The handlers that it may leave armed when it returns. */
  leavesArmed = 0;

  /** A NEXT or LOOP has the statement of its loop. The end of the routine has none. */
  constructor(
    readonly graph: ControlFlowGraph,
    readonly statement: Statement | undefined,
  ) {}

  leadTo(target: Point): void {
    this.next.push(target);
    target.sources.push(this);
  }

  call(callee: Point): void {
    this.callees.push(callee);
    callee.sources.push(this);
  }

  name(label: Point): void {
    this.named = label;
    label.sources.push(this);
  }

  get isGosub(): boolean {
    const { statement } = this;
    return statement?.kind === "gosub" || (statement?.kind === "computedJump" && statement.jump === "gosub");
  }
}

/** Whether control simply goes on to the next statement, errors aside. */
export function isPlainAction(statement: Statement): boolean {
  const { kind } = statement;
  return kind === "builtin"
    ? !statement.builtin.traits.stops
    : kind === "assign" || kind === "call" || kind === "input";
}

/** The labels that a statement mentions. */
export function labelsOf(statement: Statement | undefined): readonly Label[] {
  switch (statement?.kind) {
    case "goto":
    case "gosub":
    case "return":
      return statement.label ? [statement.label] : [];
    case "computedJump":
      return statement.labels;
    case "onError":
    case "onEvent":
      return statement.handler ? [statement.handler] : [];
    case "resume":
      return typeof statement.to === "string" ? [] : [statement.to];
    default:
      return [];
  }
}

/** With more RETURN labels than this, a test for each after every GOSUB would grow with the square of the routine. */
const MOST_RETURN_FLAGS = 32;

/** A routine's statements and the ways between them. Its jumps are added by `linkLabels`. */
export class ControlFlowGraph {
  /** In the order of the text. */
  readonly points: Point[] = [];
  readonly entry: Point;
  /** What its RETURNs name. */
  readonly returnLabels: Label[] = [];
  /** If those are many, GOSUBs lead to them all by way of this point, which has no place in the text. */
  junction: Point | undefined;
  private readonly byStatement = new Map<Statement, Point>();
  private readonly loopExits = new Map<JumpTarget, Point>();

  /**
   * `labels` is shared by the whole program, since procedures name handlers in module-level code.
   * Plain actions get points only if `isDetailed`.
   */
  constructor(
    readonly routine: Routine,
    private readonly labels: Map<Label, Point>,
    private readonly isDetailed: boolean,
  ) {
    this.entry = this.addList(routine.body, this.add(undefined));
    this.points.reverse();
    this.points.forEach((point, order) => (point.order = order));
  }

  hasPoint(statement: Statement): boolean {
    return !isRemark(statement) && (this.isDetailed || !isPlainAction(statement));
  }

  pointOf(statement: Statement): Point {
    return this.byStatement.get(statement)!;
  }

  pointAt(label: Label): Point {
    return this.labels.get(label)!;
  }

  linkLabels(): void {
    const returnLabels = new Set<Label>();
    for (const point of this.points) {
      const kind = point.statement?.kind;
      for (const label of labelsOf(point.statement)) {
        const target = this.pointAt(label);
        if (point.isGosub) point.call(target);
        else if (kind === "goto" || kind === "computedJump") point.leadTo(target);
        else point.name(target);
        if (kind === "return") returnLabels.add(label);
      }
    }
    for (const label of returnLabels) this.returnLabels.push(label);
    if (returnLabels.size > MOST_RETURN_FLAGS) this.addJunction();
  }

  leadToReturnLabels(gosub: Point, labels: readonly Label[]): void {
    if (!this.junction) for (const label of labels) gosub.leadTo(this.pointAt(label));
    else if (labels.length > 0) gosub.leadTo(this.junction);
  }

  private addJunction(): void {
    const { routine, returnLabels: labels } = this;
    const index = { kind: "number", type: "integer", value: 0 } as const;
    this.junction = new Point(this, {
      kind: "computedJump",
      span: routine.span,
      jump: "goto",
      index,
      labels,
    });
    this.junction.order = -1;
    for (const label of labels) this.junction.leadTo(this.pointAt(label));
  }

  private add(statement: Statement | undefined): Point {
    const point = new Point(this, statement);
    this.points.push(point);
    return point;
  }

  /** Works backwards, so that what follows a statement is there to link to. */
  private addList(statements: readonly Statement[], follower: Point): Point {
    let first = follower;
    for (let index = statements.length - 1; index >= 0; index--) {
      if (this.hasPoint(statements[index])) first = this.addStatement(statements[index], first);
    }
    return first;
  }

  private addStatement(statement: Statement, follower: Point): Point {
    const foot = statement.kind === "for" || statement.kind === "loop" ? this.add(statement) : undefined;
    const successors = this.addSuccessors(statement, follower, foot ?? follower);
    const point = this.add(statement);
    this.byStatement.set(statement, point);
    for (const successor of successors) point.leadTo(successor);
    point.afterFailure = follower;
    if (statement.kind === "label") this.labels.set(statement.label, point);
    if (statement.kind === "if") point.afterFailure = successors[0].afterFailure;
    if (foot) {
      point.foot = foot;
      const isTested =
        statement.kind === "for" || (statement.kind === "loop" && statement.test?.at === "bottom");
      foot.leadTo(isTested && successors[0] !== foot ? successors[0] : point);
      if (isTested) foot.leadTo(follower);
    }
    return point;
  }

  private addSuccessors(statement: Statement, follower: Point, foot: Point): Point[] {
    switch (statement.kind) {
      case "if": {
        const otherwise = this.addList(statement.otherwise, follower);
        return [this.addList(statement.consequent, follower), otherwise];
      }
      case "select":
        return [statement.otherwise, ...statement.cases.map(({ body }) => body).reverse()].map((body) =>
          this.addList(body, follower),
        );
      case "for":
      case "loop": {
        this.loopExits.set(statement.target, follower);
        const body = this.addList(statement.body, foot);
        return statement.kind === "for" || statement.test?.at === "top" ? [body, follower] : [body];
      }
      case "break":
        return [this.loopExits.get(statement.target)!];
      case "builtin":
        return statement.builtin.traits.stops ? [] : [follower];
      case "goto":
      case "return":
      case "resume":
      case "exitRoutine":
        return [];
      default:
        return [follower];
    }
  }
}

/** Calls `update` on every point, last first, and again on the sources of each one that it reports as changed. */
export function solveBackwards(points: readonly Point[], update: (point: Point) => boolean): void {
  const pending = [...points];
  for (let point = pending.pop(); point; point = pending.pop()) {
    if (update(point)) for (const source of point.sources) pending.push(source);
  }
}
