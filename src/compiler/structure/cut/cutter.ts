import { constantNumber } from "../../model/constant-value.js";
import type { Expression } from "../../model/expressions.js";
import type { Step } from "../../model/places.js";
import type { For, If, Loop, Select, Statement } from "../../model/statements.js";
import type { JumpTarget } from "../../model/symbols.js";
import { forEachBody, isRemark } from "../../model/walk.js";
import { isPlainAction } from "../graph/control-flow-graph.js";
import { goto, Segment } from "../segments/segment.js";
import { negate, type Steps, trailingComment, when } from "../../model/steps.js";
import type { RoutineFacts } from "./routine-facts.js";
import type { JumpTargets } from "./jump-targets.js";
import { headHasHazard, headMayFail, isRisky, mayFail } from "./failures.js";
import { guard, guardArm, guardImpliedGoto, guardSelect } from "./guards.js";
import { openFor } from "./open-for.js";
import { type Entrances, SimpleStatements } from "./simple-statements.js";
import { SegmentList } from "../segments/segment-list.js";

/** Turns the segments of a list inside a construct into steps. `end` is where control runs off that list. */
export type ShapeBody = (segments: Segment[], end: Segment, loop: JumpTarget | undefined) => Steps;

/** Cuts a routine into segments. A construct stays whole unless a jump enters it. */
export class Cutter {
  private readonly simple: SimpleStatements;
  private readonly top: SegmentList;
  private readonly openedLoops = new Map<JumpTarget, Segment>();

  constructor(
    private readonly facts: RoutineFacts,
    private readonly targets: JumpTargets,
    entrances: Entrances,
    private readonly shapeBody: ShapeBody,
  ) {
    this.simple = new SimpleStatements(facts, targets, entrances);
    this.top = new SegmentList(facts.routine.span);
  }

  /** Gives the segments of the routine's top level, and after them those by which handlers and traps are entered. */
  cutRoutine(): Segment[] {
    const entrances = this.simple.makeEntrances();
    this.top.addAll(this.simple.beginning());
    this.addList(this.facts.routine.body, this.top);
    this.top.finish(this.simple.ending());
    this.top.segments[0].role = "entry";
    return [...this.top.segments, ...entrances, ...this.simple.returnJunction()];
  }

  private addList(statements: readonly Statement[], list: SegmentList): void {
    for (const statement of statements) this.addStatement(statement, list);
  }

  /** Whether a statement is a step already: it has no jumps but its own EXITs, and needs no attempts. */
  private readonly staysAsWritten = (statement: Statement): boolean => {
    switch (statement.kind) {
      case "comment":
      case "blank":
        return true;
      case "break":
        return !this.openedLoops.has(statement.target);
      case "if":
      case "select":
      case "for":
      case "loop": {
        let stays = !this.facts.program.handlers.isUsed;
        forEachBody(statement, (body) => (stays &&= body.every(this.staysAsWritten)));
        return stays;
      }
      default:
        return (
          isPlainAction(statement) &&
          !this.facts.isAttempted(statement) &&
          !this.facts.releasesEvents(statement)
        );
    }
  };

  private addStatement(statement: Statement, list: SegmentList): void {
    if (statement.kind !== "break" && this.staysAsWritten(statement)) return list.add(statement as Step);
    switch (statement.kind) {
      case "comment":
      case "blank":
        return list.add(statement);
      case "label": {
        const segment = this.targets.segments.get(statement.label);
        if (segment) list.start(segment);
        else list.passLabel(statement.label);
        return list.addAll(trailingComment(statement));
      }
      case "if":
        if (this.isChained(statement)) return list.addAll(this.chain(statement));
        return this.addBranches(statement, list, (bodyOf) => this.if(statement, bodyOf));
      case "select":
        return this.addBranches(statement, list, (bodyOf) => this.select(statement, bodyOf));
      case "for":
        return this.addFor(statement, list);
      case "loop":
        return this.addLoop(statement, list);
      case "break": {
        const target = this.openedLoops.get(statement.target) ?? statement.target;
        return list.addAll([...trailingComment(statement), { kind: "break", span: statement.span, target }]);
      }
      default:
        if (this.facts.isUncountedStray(statement)) this.top.current.strayReturn ??= statement.span;
        // A jump that nothing leads to, with nothing before it, says nothing.
        if (!list.isOpen && statement.kind === "goto") return list.addAll(trailingComment(statement));
        return list.addAll(this.simple.stepsFor(statement));
    }
  }

  private body(statements: readonly Statement[], loop?: JumpTarget): Steps {
    if (statements.length === 0) return [];
    const { span } = statements[statements.length - 1];
    const list = new SegmentList(span);
    this.addList(statements, list);
    const end = list.segments.length > 1 ? new Segment(span) : undefined;
    list.finish(end ? [goto(end, span)] : []);
    return end ? this.shapeBody(list.segments, end, loop) : list.current.steps;
  }

  /** The arms of an IF or SELECT that a jump enters become segments, and the construct jumps to them. */
  private addBranches(construct: Statement, list: SegmentList, build: (bodyOf: BodyOf) => Steps): void {
    if (!this.targets.opened.has(construct)) return list.addAll(build((body) => this.body(body)));
    const { span } = construct;
    const arms = new Map<Segment, readonly Statement[]>();
    const after = new Segment(span);
    const steps = build((body) => {
      if (body.length === 0) return [];
      const arm = new Segment(body[0].span);
      arms.set(arm, body);
      return [goto(arm, span)];
    });
    list.addAll([...steps, goto(after, span)]);
    for (const [arm, body] of arms) {
      list.start(arm);
      this.addList(body, list);
      list.add(goto(after, span));
    }
    list.start(after);
  }

  private if(statement: If<Statement>, bodyOf: BodyOf): Steps {
    const { condition, consequent, otherwise, impliedGoto } = statement;
    const isGuarded = this.facts.isAttempted(statement) && mayFail(condition);
    if (
      isGuarded &&
      impliedGoto &&
      [...consequent.slice(1), ...otherwise].some((other) => !isRemark(other))
    ) {
      const [jump, rest] = [bodyOf(consequent.slice(0, 1)), bodyOf(consequent.slice(1))];
      return guardImpliedGoto(
        this.facts.routine,
        { ...statement, consequent: rest, otherwise: bodyOf(otherwise) },
        jump,
      );
    }
    return [
      this.guardTest(
        { ...statement, consequent: bodyOf(consequent), otherwise: bodyOf(otherwise) },
        statement,
      ),
    ];
  }

  private guardTest(step: If<Step>, written: If<Statement>): If<Step> {
    const { condition, impliedGoto, isElseIf } = written;
    if (!this.facts.isAttempted(written)) return step;
    if (isElseIf && this.facts.isRetried(written) && isRisky(condition)) return guardArm(step);
    return { ...step, condition: guard(condition, !impliedGoto, written) };
  }

  private isChained(statement: Statement): statement is If<Statement> & { readonly impliedGoto?: false } {
    return statement.kind === "if" && !statement.impliedGoto && !this.targets.opened.has(statement);
  }

  /** An IF and its ELSEIFs. They lie within one another, and may be too many to take by recursion. */
  private chain(first: If<Statement>): Steps {
    const arms: [If<Statement>, Steps][] = [];
    let rest: readonly Statement[] = [first];
    for (let [arm] = rest; rest.length === 1 && this.isChained(arm); [arm] = rest) {
      arms.push([arm, this.body(arm.consequent)]);
      rest = arm.otherwise;
    }
    return arms.reduceRight(
      (otherwise: Steps, [arm, consequent]) => [this.guardTest({ ...arm, consequent, otherwise }, arm)],
      this.body(rest),
    );
  }

  private select(statement: Select<Statement>, bodyOf: BodyOf): Steps {
    const cases = statement.cases.map((arm) => ({ ...arm, body: bodyOf(arm.body) }));
    const select = { ...statement, cases, otherwise: bodyOf(statement.otherwise) };
    const { facts } = this;
    if (!facts.isAttempted(statement)) return [select];
    // The compiler tries the first CASE again.
    const resumeLeaves = (index: number): boolean =>
      facts.isRetried(statement) && (index > 0 || !facts.options.compiled);
    return guardSelect(facts.routine, select, resumeLeaves);
  }

  private addFor(loop: For<Statement>, list: SegmentList): void {
    const { facts } = this;
    const attempted = facts.isAttempted(loop) || facts.isAttempted(loop, "foot");
    const isEntered = this.targets.opened.has(loop);
    // A head that fails leaves the last limit and step, which a `for` remembers only until its function returns.
    const needsAttempts =
      attempted &&
      (headHasHazard(loop) ||
        (facts.isResumed(loop) && headMayFail(loop) && facts.mayRunInSeveralCalls(loop)));
    const isVariable = [loop.limit, loop.step].some((bound) => bound && constantNumber(bound) === undefined);
    if (!isEntered && !needsAttempts && !(isVariable && facts.mayRestart(loop))) {
      return list.add({ ...loop, attempted, body: this.body(loop.body, loop.target) });
    }
    const parts = openFor(facts.routine, loop, {
      startsFirst: !isEntered || facts.startsBeforeNext(loop),
      attempted,
      hasHandlers: facts.program.handlers.isUsed,
      compiled: facts.options.compiled ?? false,
    });
    list.addAll([...trailingComment(loop), ...parts.start]);
    if (parts.testsAlike)
      return this.addOpenedLoop(loop, list, { top: parts.enters, advance: parts.advance });
    this.addOpenedLoop(loop, list, { once: parts.enters, advance: parts.advance, bottom: parts.repeats });
  }

  private addLoop(loop: Loop<Statement>, list: SegmentList): void {
    let { test } = loop;
    if (test && this.facts.isAttempted(loop, test.at === "top" ? "head" : "foot")) {
      test = { ...test, condition: guard(test.condition, test.at === "top", loop) };
    }
    if (!this.targets.opened.has(loop))
      return list.add({ ...loop, test, body: this.body(loop.body, loop.target) });
    list.addAll(trailingComment(loop));
    this.addOpenedLoop(loop, list, test ? { [test.at]: test.condition } : {});
  }

  private addOpenedLoop(
    { span, target, body }: Loop<Statement> | For<Statement>,
    list: SegmentList,
    parts: LoopParts,
  ): void {
    const [head, after] = [new Segment(span), new Segment(span)];
    const exitUnless = (test?: Expression): Steps =>
      test ? [when(negate(test), [goto(after, span)], span)] : [];
    this.openedLoops.set(target, after);
    list.addAll(exitUnless(parts.once));
    list.start(head);
    list.addAll(exitUnless(parts.top));
    this.addList(body, list);
    if (list.isOpen) list.addAll([...(parts.advance ?? []), ...exitUnless(parts.bottom), goto(head, span)]);
    list.start(after);
  }
}

type BodyOf = (statements: readonly Statement[]) => Steps;

/** The tests of an opened loop, by where they stand, and what comes before the one at the bottom. */
interface LoopParts {
  readonly once?: Expression;
  readonly top?: Expression;
  readonly advance?: Steps;
  readonly bottom?: Expression;
}
