import type { Expression, Location } from "../model/expressions.js";
import type { Case, CaseTest, For, If, Loop, Select, Statement } from "../model/statements.js";
import { isNumeric, isRecord, isText } from "../model/types.js";
import { Refusal } from "../parse/refusal.js";
import type * as Syntax from "../parse/syntax.js";
import type { Binder } from "./binder.js";
import type { Draft } from "./draft.js";
import { negation, wholeNumber } from "./operators.js";
import { bindTarget } from "./references.js";
import { misplaced, typeMismatch } from "./refusals.js";

// A construct is emitted before its bodies are bound, so that it has its own line's comment and number.

export function bindTest(binder: Binder, { condition, until, span }: Syntax.Test): Expression {
  const test = binder.attempt(span, () => binder.number(condition)) ?? wholeNumber(0);
  return until ? negation(test) : test;
}

export function bindIf(binder: Binder, syntax: Syntax.If): void {
  let statement = bindArm(binder, syntax.arms[0]);
  if (syntax.impliedGoto) statement.impliedGoto = true;
  for (const arm of syntax.arms.slice(1)) {
    const previous = statement;
    previous.otherwise = binder.collect(() => {
      binder.trailing = arm.trailing;
      statement = bindArm(binder, arm);
      statement.isElseIf = true;
    });
  }
  if (syntax.otherwise.length > 0) statement.otherwise = binder.body(syntax.otherwise);
}

function bindArm(binder: Binder, { span, condition: written, body }: Syntax.Arm): Draft<If<Statement>> {
  const condition = bindTest(binder, { condition: written, until: false, span });
  const statement = binder.emit<Draft<If<Statement>>>({
    kind: "if",
    span,
    condition,
    consequent: [],
    otherwise: [],
  });
  statement.consequent = binder.body(body);
  return statement;
}

export function bindCounter(binder: Binder, syntax: Syntax.Reference): Location {
  const counter = bindTarget(binder, syntax);
  if (!isNumeric(counter.type)) throw typeMismatch("a numeric variable", counter.type, syntax);
  if (counter.kind === "variable") return counter;
  throw new Refusal(
    "variable-required",
    "Simple variable required",
    "An element or a field cannot count a loop.",
    syntax.span,
  );
}

export function bindFor(binder: Binder, syntax: Syntax.For): void {
  const { span } = syntax;
  const target = {};
  const statement =
    binder.attempt(span, () => {
      const counter = bindCounter(binder, syntax.counter);
      const start = binder.number(syntax.start);
      const limit = binder.number(syntax.limit);
      const step = syntax.step && binder.number(syntax.step);
      return binder.emit<Draft<For<Statement>>>({
        kind: "for",
        span,
        target,
        counter,
        start,
        limit,
        step,
        body: [],
      });
    }) ?? binder.emit<Draft<Loop<Statement>>>({ kind: "loop", span, target, body: [] });
  const outer = binder.innermostFor;
  binder.innermostFor = target;
  statement.body = binder.body(syntax.body);
  binder.innermostFor = outer;
}

export function bindLoop(binder: Binder, { kind, span, top, bottom, body }: Syntax.Loop): void {
  const target = {};
  const test = top && { at: "top" as const, condition: bindTest(binder, top), span: top.span };
  const statement = binder.emit<Draft<Loop<Statement>>>({ kind: "loop", span, target, test, body: [] });
  const outer = binder.innermostDo;
  if (kind === "do") binder.innermostDo = target;
  const steps = binder.body(body);
  binder.innermostDo = outer;
  if (bottom) {
    steps.push(
      ...binder.collect(
        () => (statement.test = { at: "bottom", condition: bindTest(binder, bottom), span: bottom.span }),
      ),
    );
  }
  statement.body = steps;
}

export function bindSelect(binder: Binder, syntax: Syntax.Select): void {
  const { span } = syntax;
  const selector = binder.attempt(span, () => bindSelector(binder, syntax.selector));
  const tests = syntax.cases.map(
    (arm) =>
      selector &&
      binder.attempt(arm.span, () => arm.tests.map((test) => bindCaseTest(binder, selector, test))),
  );
  const statement = binder.emit<Draft<Select<Statement>>>({
    kind: "select",
    span,
    selector: selector ?? wholeNumber(0),
    cases: [],
    otherwise: [],
  });
  statement.cases = syntax.cases.map(({ span, trailing, body }, index): Case<Statement> => ({
    span,
    trailing,
    erl: binder.erl,
    tests: tests[index] ?? [
      {
        kind: "compare",
        operator: "=",
        value:
          selector && isText(selector.type) ? { kind: "string", type: "string", value: "" } : wholeNumber(0),
      },
    ],
    body: binder.body(body),
  }));
  statement.otherwise = binder.body(syntax.otherwise);
}

function bindSelector(binder: Binder, syntax: Syntax.Expression): Expression {
  const selector = binder.expression(syntax);
  if (isRecord(selector.type)) throw typeMismatch("a number or a string", selector.type, syntax);
  return selector;
}

function bindCaseTest(binder: Binder, selector: Expression, test: Syntax.CaseTest): CaseTest {
  const bind = (value: Syntax.Expression): Expression =>
    isText(selector.type) ? binder.text(value) : binder.number(value);
  return test.operator === "TO"
    ? { kind: "range", low: bind(test.value), high: bind(test.high) }
    : { kind: "compare", operator: test.operator, value: bind(test.value) };
}

export function bindExit(binder: Binder, block: string): void {
  const { span, scope } = binder;
  if (block === "FOR" || block === "DO") {
    const target = block === "FOR" ? binder.innermostFor : binder.innermostDo;
    if (!target)
      throw misplaced(
        `EXIT not within ${block === "FOR" ? "FOR...NEXT" : "DO...LOOP"}`,
        `No ${block} loop is open here.`,
      );
    binder.emit({ kind: "break", span, target });
  } else if (scope.routine.kind === block.toLowerCase()) binder.emit({ kind: "exitRoutine", span });
  else throw misplaced(`EXIT ${block} not within ${block}`, `This line is not inside a ${block}.`);
}
