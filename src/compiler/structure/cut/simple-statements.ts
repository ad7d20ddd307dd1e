import { INTERRUPTIONS } from "../../dialects/qbasic/interruptions.js";
import type { Place, Step } from "../../model/places.js";
import type {
  Action,
  Case,
  CaseTest,
  ComputedJump,
  ExitRoutine,
  Jump,
  OnError,
  OnEvent,
  Resume,
  Return,
  Select,
  Statement,
} from "../../model/statements.js";
import type { Label } from "../../model/symbols.js";
import { Context, LEVELS } from "../graph/contexts.js";
import { goto, type Segment } from "../segments/segment.js";
import { type Steps, trailingComment } from "../../model/steps.js";
import type { RoutineFacts } from "./routine-facts.js";
import type { JumpTargets } from "./jump-targets.js";
import { integer } from "../../model/builders.js";
import { actionMayFail } from "./failures.js";
import { attempt, choice, guardComputedJump } from "./guards.js";
import { leave, lostJump, Subroutines } from "./subroutines.js";

/** The places that ON ERROR and the event traps name, which procedures need to know too. */
export interface Entrances {
  readonly handlers: Map<Label, Place>;
  readonly traps: Map<Label, Place>;
}

type Departure = Jump | Return | Resume<Label> | ExitRoutine;
type Arming = OnError<Label> | OnEvent<Label>;

/** Gives the steps for the statements that hold no others. */
export class SimpleStatements {
  private readonly subroutines: Subroutines;

  constructor(
    private readonly facts: RoutineFacts,
    private readonly targets: JumpTargets,
    private readonly entrances: Entrances,
  ) {
    this.subroutines = new Subroutines(facts, targets.segments);
  }

  /** Notes the routine's handlers and traps, and gives the segments that they need besides their own. */
  makeEntrances(): Segment[] {
    const { facts, entrances, subroutines } = this;
    const added: Segment[] = [];
    for (const [label, own] of this.targets.segments) {
      const point = facts.graph!.pointAt(label);
      if (facts.isNamedBy("onEvent", point)) {
        const trap = subroutines.trap(label, point);
        entrances.traps.set(label, trap.place);
        if (trap !== own) added.push(trap);
      }
      if (facts.isNamedBy("onError", point)) {
        const segments = subroutines.handler(label, point);
        entrances.handlers.set(label, segments[0].place);
        added.push(...segments);
      }
    }
    return added;
  }

  /** The segment that leads on from a RETURN to any label, if the routine has come to need one. */
  returnJunction(): Segment[] {
    return this.subroutines.junction ? [this.subroutines.junction] : [];
  }

  /** What comes before the routine's first statement. */
  beginning(): Steps {
    return this.subroutines.countProcedure("+", this.facts.routine.span);
  }

  /** What running off the end of the routine does. */
  ending(): Steps {
    const { routine, finalContext } = this.facts;
    return this.subroutines.endRoutine(finalContext, routine.body.at(-1)?.span ?? routine.span);
  }

  stepsFor(statement: Action | Departure | Arming | ComputedJump): Steps {
    switch (statement.kind) {
      case "goto":
      case "gosub":
      case "return":
      case "resume":
      case "exitRoutine":
        return withTrailing(this.departure(statement), statement);
      case "computedJump":
        return this.computedJump(statement);
      case "onError":
      case "onEvent":
        return this.arming(statement);
      default:
        if (this.endsAtTop(statement)) return withTrailing([leave(statement.span)], statement);
        return this.action(statement);
    }
  }

  private action(action: Action): Steps {
    const { facts } = this;
    const step =
      facts.isAttempted(action) && actionMayFail(action, facts.isForeign) ? attempt(action) : action;
    if (!facts.releasesEvents(action)) return [step];
    return [step, { kind: "builtin", span: action.span, builtin: INTERRUPTIONS["TRAP/take"], args: [] }];
  }

  /** Whether this is an END at which returning from the function ends the program. */
  private endsAtTop(action: Action): boolean {
    const isEnd = action.kind === "builtin" && action.builtin.runtimeName === "end";
    if (!isEnd || this.facts.routine.kind !== "main") return false;
    const context = this.facts.contextOf(action);
    return (context & LEVELS) === Context.top && this.facts.canLeaveToEnd(context);
  }

  private departure(statement: Departure): Steps {
    switch (statement.kind) {
      case "return":
        return this.subroutines.return(statement);
      case "resume":
        return this.subroutines.resume(statement);
      case "exitRoutine":
        return this.subroutines.endRoutine(this.facts.contextOf(statement), statement.span);
      default:
        return this.jump(statement, statement.kind, statement.label);
    }
  }

  private jump(statement: Statement, kind: Jump["kind"], label: Label): Steps {
    if (kind === "gosub") return this.subroutines.gosub(statement, label);
    const { facts, targets } = this;
    const { span } = statement;
    const segment = targets.segments.get(label);
    const isCutOff = !facts.contextOf(statement) && facts.isReachable(label) && !targets.outermost.has(label);
    return segment && !isCutOff ? [goto(segment, span)] : [lostJump("GOTO", label, span), leave(span)];
  }

  private computedJump(statement: ComputedJump): Steps {
    const { span, trailing, erl, labels } = statement;
    const tests = new Map(labels.map((label): [Label, CaseTest[]] => [label, []]));
    labels.forEach((label, index) =>
      tests.get(label)!.push({ kind: "compare", operator: "=", value: integer(index + 1) }),
    );
    const cases = [...tests].map(([label, own]): Case<Step> => ({
      span,
      tests: own,
      body: this.jump(statement, statement.jump, label),
    }));
    const select: Select<Step> = {
      kind: "select",
      span,
      trailing,
      erl,
      selector: choice(statement.index),
      cases,
      otherwise: [],
    };
    return this.facts.isAttempted(statement) ? guardComputedJump(this.facts.routine, select) : [select];
  }

  private arming(statement: Arming): Steps {
    const { kind, handler: label, span } = statement;
    const handler = label && (kind === "onError" ? this.entrances.handlers : this.entrances.traps).get(label);
    if (handler || !label) return [{ ...statement, handler }];
    return withTrailing([lostJump(kind === "onError" ? "ON ERROR GOTO" : "GOSUB", label, span)], statement);
  }
}

/** Gives a statement's comment to the steps that stand for it. A jump may vanish, so there it gets a line of its own. */
function withTrailing(steps: Steps, statement: Statement): Steps {
  const { trailing } = statement;
  if (trailing === undefined) return steps;
  const [first, ...rest] = steps;
  return first.kind === "enter"
    ? [{ ...first, trailing }, ...rest]
    : [...trailingComment(statement), ...steps];
}
