import { constantNumber } from "../../model/constant-value.js";
import type { Expression } from "../../model/expressions.js";
import type { Step } from "../../model/places.js";
import type { For, If, Loop, Select, Statement } from "../../model/statements.js";
import type { JumpTarget } from "../../model/symbols.js";
import { forEachBody, isRemark } from "../../model/walk.js";
import { isPlainAction } from "../flow/flow-graph.js";
import { goto, Segment } from "../segment.js";
import { negate, type Steps, trailingComment, when } from "../../model/steps.js";
import type { Circumstances } from "./circumstances.js";
import type { Destinations } from "./destinations.js";
import { headHasHazard, isRisky, mayFail } from "./failures.js";
import { guard, guardArm, guardImpliedGoto, guardSelect } from "./guards.js";
import { openFor } from "./open-for.js";
import { type Entrances, SimpleStatements } from "./simple-statements.js";
import { Track } from "./track.js";

/** Turns the segments of a list inside a construct into steps. `end` is where control runs off that list. */
export type ShapeBody = (segments: Segment[], end: Segment, loop: JumpTarget | undefined) => Steps;

/** Cuts a routine into segments. A construct stays whole unless a jump enters it. */
export class Cutter {
  private readonly simple: SimpleStatements;
  private readonly top: Track;
  private readonly openedLoops = new Map<JumpTarget, Segment>();

  constructor(
    private readonly known: Circumstances,
    private readonly destinations: Destinations,
    entrances: Entrances,
    private readonly shapeBody: ShapeBody,
  ) {
    this.simple = new SimpleStatements(known, destinations, entrances);
    this.top = new Track(known.routine.span);
  }

  /** Gives the segments of the routine's top level, and after them those by which handlers and traps are entered. */
  cutRoutine(): Segment[] {
    const entrances = this.simple.makeEntrances();
    this.top.addAll(this.simple.beginning());
    this.addList(this.known.routine.body, this.top);
    this.top.finish(this.simple.ending());
    this.top.segments[0].role = "entry";
    return [...this.top.segments, ...entrances, ...this.simple.returnJunction()];
  }

  private addList(statements: readonly Statement[], track: Track): void {
    for (const statement of statements) this.addStatement(statement, track);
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
        let stays = !this.known.flow.handlers.isUsed;
        forEachBody(statement, (body) => (stays &&= body.every(this.staysAsWritten)));
        return stays;
      }
      default:
        return (
          isPlainAction(statement) &&
          !this.known.isAttempted(statement) &&
          !this.known.releasesEvents(statement)
        );
    }
  };

  private addStatement(statement: Statement, track: Track): void {
    if (statement.kind !== "break" && this.staysAsWritten(statement)) return track.add(statement as Step);
    switch (statement.kind) {
      case "comment":
      case "blank":
        return track.add(statement);
      case "label": {
        const segment = this.destinations.segments.get(statement.label);
        if (segment) track.start(segment);
        else track.passLabel(statement.label);
        return track.addAll(trailingComment(statement));
      }
      case "if":
        if (this.isChained(statement)) return track.addAll(this.chain(statement));
        return this.addBranches(statement, track, (bodyOf) => this.if(statement, bodyOf));
      case "select":
        return this.addBranches(statement, track, (bodyOf) => this.select(statement, bodyOf));
      case "for":
        return this.addFor(statement, track);
      case "loop":
        return this.addLoop(statement, track);
      case "break": {
        const target = this.openedLoops.get(statement.target) ?? statement.target;
        return track.addAll([...trailingComment(statement), { kind: "break", span: statement.span, target }]);
      }
      default:
        if (this.known.isUncountedStray(statement)) this.top.current.strayReturn ??= statement.span;
        // A jump that nothing leads to, with nothing before it, says nothing.
        if (!track.isOpen && statement.kind === "goto") return track.addAll(trailingComment(statement));
        return track.addAll(this.simple.stepsFor(statement));
    }
  }

  private body(statements: readonly Statement[], loop?: JumpTarget): Steps {
    if (statements.length === 0) return [];
    const { span } = statements[statements.length - 1];
    const track = new Track(span);
    this.addList(statements, track);
    const end = track.segments.length > 1 ? new Segment(span) : undefined;
    track.finish(end ? [goto(end, span)] : []);
    return end ? this.shapeBody(track.segments, end, loop) : track.current.steps;
  }

  /** The arms of an IF or SELECT that a jump enters become segments, and the construct jumps to them. */
  private addBranches(construct: Statement, track: Track, build: (bodyOf: BodyOf) => Steps): void {
    if (!this.destinations.opened.has(construct)) return track.addAll(build((body) => this.body(body)));
    const { span } = construct;
    const arms = new Map<Segment, readonly Statement[]>();
    const after = new Segment(span);
    const steps = build((body) => {
      if (body.length === 0) return [];
      const arm = new Segment(body[0].span);
      arms.set(arm, body);
      return [goto(arm, span)];
    });
    track.addAll([...steps, goto(after, span)]);
    for (const [arm, body] of arms) {
      track.start(arm);
      this.addList(body, track);
      track.add(goto(after, span));
    }
    track.start(after);
  }

  private if(statement: If<Statement>, bodyOf: BodyOf): Steps {
    const { condition, consequent, otherwise, impliedGoto } = statement;
    const isGuarded = this.known.isAttempted(statement) && mayFail(condition);
    if (
      isGuarded &&
      impliedGoto &&
      [...consequent.slice(1), ...otherwise].some((other) => !isRemark(other))
    ) {
      const [jump, rest] = [bodyOf(consequent.slice(0, 1)), bodyOf(consequent.slice(1))];
      return guardImpliedGoto(
        this.known.routine,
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
    if (!this.known.isAttempted(written)) return step;
    if (isElseIf && this.known.isRetried(written) && isRisky(condition)) return guardArm(step);
    return { ...step, condition: guard(condition, !impliedGoto, written) };
  }

  private isChained(statement: Statement): statement is If<Statement> & { readonly impliedGoto?: false } {
    return statement.kind === "if" && !statement.impliedGoto && !this.destinations.opened.has(statement);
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
    return this.known.isAttempted(statement)
      ? guardSelect(this.known.routine, select, this.known.isRetried(statement))
      : [select];
  }

  private addFor(loop: For<Statement>, track: Track): void {
    const { known } = this;
    const attempted = known.isAttempted(loop) || known.isAttempted(loop, "foot");
    const isEntered = this.destinations.opened.has(loop);
    const needsAttempts = attempted && headHasHazard(loop);
    const isVariable = [loop.limit, loop.step].some((bound) => bound && constantNumber(bound) === undefined);
    if (!isEntered && !needsAttempts && !(isVariable && known.mayRestart(loop))) {
      return track.add({ ...loop, attempted, body: this.body(loop.body, loop.target) });
    }
    const parts = openFor(known.routine, loop, !isEntered || known.startsBeforeNext(loop), attempted);
    track.addAll([...trailingComment(loop), ...parts.start]);
    if (parts.testsAlike)
      return this.addOpenedLoop(loop, track, { top: parts.enters, advance: parts.advance });
    this.addOpenedLoop(loop, track, { once: parts.enters, advance: parts.advance, bottom: parts.repeats });
  }

  private addLoop(loop: Loop<Statement>, track: Track): void {
    let { test } = loop;
    if (test && this.known.isAttempted(loop, test.at === "top" ? "head" : "foot")) {
      test = { ...test, condition: guard(test.condition, test.at === "top", loop) };
    }
    if (!this.destinations.opened.has(loop))
      return track.add({ ...loop, test, body: this.body(loop.body, loop.target) });
    track.addAll(trailingComment(loop));
    this.addOpenedLoop(loop, track, test ? { [test.at]: test.condition } : {});
  }

  private addOpenedLoop(
    { span, target, body }: Loop<Statement> | For<Statement>,
    track: Track,
    parts: LoopParts,
  ): void {
    const [head, after] = [new Segment(span), new Segment(span)];
    const exitUnless = (test?: Expression): Steps =>
      test ? [when(negate(test), [goto(after, span)], span)] : [];
    this.openedLoops.set(target, after);
    track.addAll(exitUnless(parts.once));
    track.start(head);
    track.addAll(exitUnless(parts.top));
    this.addList(body, track);
    if (track.isOpen) track.addAll([...(parts.advance ?? []), ...exitUnless(parts.bottom), goto(head, span)]);
    track.start(after);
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
