import { FUNCTIONS } from "../../dialects/qbasic/functions.js";
import { STATEMENTS } from "../../dialects/qbasic/statements.js";
import type { Span } from "../../diagnostic.js";
import type { Expression } from "../../model/expressions.js";
import type { Step } from "../../model/places.js";
import type { Case, Resume, Return, Statement } from "../../model/statements.js";
import type { Label, Variable } from "../../model/symbols.js";
import { Context, isProcedure, LEVELS } from "../graph/contexts.js";
import { Exit } from "../graph/exits.js";
import type { Point } from "../graph/control-flow-graph.js";
import { goto, Segment } from "../segments/segment.js";
import { type Steps, when } from "../../model/steps.js";
import type { RoutineFacts } from "./routine-facts.js";
import { assign, binary, integer, raise, setFlag, temporary, use } from "../../model/builders.js";

export const RETURN_WITHOUT_GOSUB = 3;
const NO_RESUME = 19;
const RESUME_WITHOUT_ERROR = 20;

/** What stands for a jump from dead code that has no place to go to. */
export function lostJump(keyword: string, label: Label, span: Span): Step {
  return { kind: "comment", span, text: ` ${keyword} ${label.name}` };
}

const OWN_VARIABLES = {
  exit: ["exiting", "integer"],
  depth: ["gosubDepth", "double"],
  label: ["returnTo", "long"],
} as const;

type Purpose = Label | keyof typeof OWN_VARIABLES;

/** GOSUB and all the ways out of a subroutine, a handler or a routine. */
export class Subroutines {
  /** Where there are too many RETURN labels for a flag each, they are numbered, and this goes to the one that is set. */
  junction: Segment | undefined;
  private readonly flags = new Map<Purpose, Variable>();
  private readonly labelNumbers: ReadonlyMap<Label, number>;

  constructor(
    private readonly facts: RoutineFacts,
    private readonly segments: ReadonlyMap<Label, Segment>,
  ) {
    const numbered = facts.graph?.junction ? facts.graph.returnLabels : [];
    this.labelNumbers = new Map(numbered.map((label, index) => [label, index + 1]));
  }

  gosub(statement: Statement, label: Label): Steps {
    const { span } = statement;
    const { facts } = this;
    const segment = this.segments.get(label);
    if (!segment?.role || !facts.graph) return [lostJump("GOSUB", label, span)];
    const [point, subroutine] = [facts.graph.pointOf(statement), facts.graph.pointAt(label)];
    if (facts.isOneWay(point, subroutine)) return [goto(segment, span)];
    const catchesJumps = facts.catchesJumps(point);
    const steps = this.enter(segment, subroutine, span, catchesJumps);
    const destinations = point.context ? facts.returnLabelsOf(subroutine, catchesJumps) : [];
    if (!facts.graph.junction) {
      for (const to of destinations)
        steps.push(this.afterReturnTo(to, [goto(this.segments.get(to)!, span)], span));
    } else if (destinations.length > 0) {
      this.junction ??= this.makeJunction();
      steps.push(when(use(this.flag("label")), [goto(this.junction, span)], span));
    }
    if (subroutine.exits & Exit.endsRoutine) steps.push(when(use(this.flag("exit")), [leave(span)], span));
    return steps;
  }

  return(statement: Return): Steps {
    const { facts } = this;
    const { span, label } = statement;
    const context = facts.contextOf(statement);
    const failure = this.failure(RETURN_WITHOUT_GOSUB, statement);
    if ((context & LEVELS) === Context.top) return failure;
    const back: Step[] = [leave(span)];
    if (label && facts.unwinds(statement)) back.splice(0, 1, ...this.leaveTrap(label, span));
    else if (label && context) back.unshift(this.noteReturnTo(label, span));
    else if (label) back.unshift(lostJump("RETURN", label, span));
    if (!facts.countsDepth || !facts.isStray(statement)) return back;
    return [when(this.isInGosub(), back, span), ...failure];
  }

  resume(statement: Resume<Label>): Steps {
    const { span, to } = statement;
    const context = this.facts.contextOf(statement);
    const failure = this.failure(RESUME_WITHOUT_ERROR, statement);
    if (context && !(context & Context.handling)) return failure;
    const segment = typeof to === "string" ? undefined : this.segments.get(to);
    if (typeof to !== "string" && !segment?.role) return [lostJump("RESUME", to, span), leave(span)];
    const resume: Step = { kind: "resume", span, to: segment?.place ?? (to as "next" | "retry") };
    const steps = segment ? [...this.leaveProcedures(span), resume] : [resume];
    if (!(context & Context.normal) || !this.facts.isAttempted(statement)) return steps;
    return [when(isHandlingError(), steps, span), ...failure];
  }

  /** Notes that a procedure starts or ends, where anything asks. */
  countProcedure(by: "+" | "-", span: Span): Steps {
    const { procedureDepth, routine } = this.facts;
    return procedureDepth && isProcedure(routine) ? [count(procedureDepth, by, span)] : [];
  }

  /** EXIT SUB and its kin, or running off the end. */
  endRoutine(context: number, span: Span): Steps {
    const uncount = this.countProcedure("-", span);
    if (this.facts.canLeaveToEnd(context)) return [...uncount, leave(span)];
    if (this.facts.routine.kind !== "main")
      return [...uncount, setFlag(this.flag("exit"), true, span), leave(span)];
    const end: Step = { kind: "builtin", span, builtin: STATEMENTS.END, args: [] };
    return context & Context.handling
      ? [when(isHandlingError(), [raise(NO_RESUME, { span })], span), end]
      : [end];
  }

  /** The segments by which the runtime enters a handler. The first is the one to arm. */
  handler(label: Label, point: Point): Segment[] {
    const { span } = label;
    const target = this.segments.get(label)!;
    if (!(point.exits & Exit.returns)) return [entrance(label, "handler", [goto(target, span)])];
    // Its RETURN ends the GOSUB that the error happened in.
    target.role = "subroutine";
    const back = entrance(label, "tail", [leave(span)]);
    const unwind: Step = { kind: "unwind", span, place: back.place };
    const failure = [raise(RETURN_WITHOUT_GOSUB, { span }), leave(span)];
    let ending: Steps = this.facts.program.interruptedLevels & Context.gosub ? [unwind] : failure;
    if (this.facts.handlerAsksDepth) ending = [when(this.isInGosub(), [unwind], span), ...failure];
    return [entrance(label, "handler", [{ kind: "enter", span, place: target.place }, ...ending]), back];
  }

  /** The segment by which the runtime enters an event trap. */
  trap(label: Label, point: Point): Segment {
    const { span } = label;
    const target = this.segments.get(label)!;
    const destinations = this.facts.returnLabelsOf(point, false).filter((to) => this.facts.isFlagged(to));
    if (destinations.length === 0 && !(point.exits & Exit.asksDepth)) {
      target.role ??= "trap";
      return target;
    }
    target.role = "subroutine";
    const checks = destinations.map((to) => this.afterReturnTo(to, this.leaveTrap(to, span), span));
    return entrance(label, "trap", [...this.enter(target, point, span, false), ...checks, leave(span)]);
  }

  private enter({ place }: Segment, subroutine: Point, span: Span, catchesJumps: boolean): Step[] {
    const enter: Step = { kind: "enter", span, place, catchesJumps };
    const { countsDepth, handlerAsksDepth } = this.facts;
    const isCounted = catchesJumps ? countsDepth || handlerAsksDepth : subroutine.exits & Exit.asksDepth;
    if (!isCounted) return [enter];
    const depth = this.flag("depth");
    return [count(depth, "+", span), enter, count(depth, "-", span)];
  }

  /** A RESUME to a label that abandons procedures forgets the module's GOSUBs too. */
  private leaveProcedures(span: Span): Steps {
    const { procedureDepth } = this.facts;
    if (!procedureDepth) return [];
    const resets = [procedureDepth, this.flag("depth")].map((depth) => assign(use(depth), integer(0), span));
    return [when(binary(use(procedureDepth), ">", integer(0)), resets, span)];
  }

  /** A trap's RETURN to a label, which abandons any procedure that it interrupted. */
  private leaveTrap(label: Label, span: Span): Steps {
    const { procedureDepth } = this.facts;
    const unwind: Step = { kind: "unwind", span, place: this.segments.get(label)!.place };
    return procedureDepth ? [assign(use(procedureDepth), integer(0), span), unwind] : [unwind];
  }

  private noteReturnTo(label: Label, span: Span): Step {
    const number = this.labelNumbers.get(label);
    return number
      ? assign(use(this.flag("label")), integer(number), span)
      : setFlag(this.flag(label), true, span);
  }

  private afterReturnTo(label: Label, jump: Steps, span: Span): Step {
    const number = this.labelNumbers.get(label);
    const flag = this.flag(number ? "label" : label);
    const isSet = number ? binary(use(flag), "=", integer(number)) : use(flag);
    return when(isSet, [setFlag(flag, false, span), ...jump], span);
  }

  private makeJunction(): Segment {
    const { span } = this.facts.routine;
    const flag = this.flag("label");
    const cases = [...this.labelNumbers].map(([label, number]): Case<Step> => ({
      span,
      tests: [{ kind: "compare", operator: "=", value: integer(number) }],
      body: [setFlag(flag, false, span), goto(this.segments.get(label)!, span)],
    }));
    const junction = new Segment(span);
    junction.steps = [
      { kind: "select", span, selector: use(flag), cases: cases.slice(0, -1), otherwise: cases.at(-1)!.body },
    ];
    return junction;
  }

  private isInGosub(): Expression {
    return binary(use(this.flag("depth")), ">", integer(0));
  }

  private failure(code: number, statement: Statement): Steps {
    const action = raise(code, statement);
    const { span, erl } = statement;
    const step: Step = this.facts.isAttempted(statement) ? { kind: "attempt", span, erl, action } : action;
    return this.facts.isResumed(statement) ? [step] : [step, leave(span)];
  }

  private flag(purpose: Purpose): Variable {
    let flag = this.flags.get(purpose);
    if (!flag) {
      const { routine } = this.facts;
      const [name, type] =
        typeof purpose === "string"
          ? OWN_VARIABLES[purpose]
          : [`returnTo.${purpose.name}`, "integer" as const];
      flag = temporary(routine, name, type, routine.span);
      this.flags.set(purpose, flag);
    }
    return flag;
  }
}

function count(depth: Variable, by: "+" | "-", span: Span): Step {
  return assign(use(depth), binary(use(depth), by, integer(1), "double"), span);
}

function isHandlingError(): Expression {
  return binary({ kind: "builtin", type: "integer", builtin: FUNCTIONS.ERR, args: [] }, "<>", integer(0));
}

export function leave(span: Span): Step {
  return { kind: "leave", span };
}

function entrance(label: Label, role: "handler" | "trap" | "tail", steps: Steps): Segment {
  return Object.assign(new Segment(label.span, label), { role, steps });
}
