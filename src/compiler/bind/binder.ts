import { kindOf, type Span } from "../diagnostic.js";
import type { Expression, Location } from "../model/expressions.js";
import type { Statement } from "../model/statements.js";
import type { JumpTarget, Label, Variable } from "../model/symbols.js";
import { isNumeric, isText } from "../model/types.js";
import { asRefusal, diagnosticAt, type Refusal } from "../parse/refusal.js";
import type * as Syntax from "../parse/syntax.js";
import type { Draft } from "./draft.js";
import { typeMismatch } from "./refusals.js";
import type { ModuleScope, RoutineScope } from "./scopes.js";

/** The rules that call each other, as the grammar does. They are handed in, so that no import goes round. */
export interface Rules {
  statement(binder: Binder, syntax: Syntax.Statement): void;
  expression(binder: Binder, syntax: Syntax.Expression): Expression;
  array(binder: Binder, syntax: Syntax.Expression): Expression;
  target(binder: Binder, syntax: Syntax.Expression | undefined): Location;
}

/** A loop of a listing that is no block, spelled out with jumps. */
export interface UnnestedLoop {
  readonly top: Label;
  readonly after: Label;
  /** The limit and step of a FOR, where they need a variable to keep their first value. */
  readonly kept: Partial<Record<"limit" | "step", Variable>>;
}

/** The place that binding has reached in one routine. The rules reach each other through it. */
export class Binder {
  /** The statements so far of the block being bound. */
  output: Draft<Statement>[] = [];
  /** The comment that ends the current statement's line, until something takes it. */
  trailing: string | undefined = undefined;
  /** Of the current statement. */
  span: Span;
  /** Where the output stood at the end of the last procedure. */
  afterProcedure: number | undefined = undefined;
  innermostFor: JumpTarget | undefined = undefined;
  innermostDo: JumpTarget | undefined = undefined;
  /** Control cannot fall through to here, and no label stands between. */
  isUnreachable = false;
  private depth = 0;
  private isBelowLabel = false;
  readonly unnestedLoops = new Map<Syntax.Statement, UnnestedLoop>();

  constructor(
    private readonly rules: Rules,
    readonly module: ModuleScope,
    readonly scope: RoutineScope,
  ) {
    this.span = scope.routine.span;
  }

  get isListing(): boolean {
    return this.module.syntax.isListing;
  }

  /** What ERL would give here, in a program that reads it. */
  get erl(): number | undefined {
    return this.module.program.readsErl ? this.module.lineNumber : undefined;
  }

  /** Whether the current statement runs at most once each time its routine does. */
  get runsOnce(): boolean {
    return this.depth === 1 && !this.isBelowLabel;
  }

  enter(scope: RoutineScope): Binder {
    return new Binder(this.rules, this.module, scope);
  }

  expression(syntax: Syntax.Expression): Expression {
    return this.rules.expression(this, syntax);
  }

  number(syntax: Syntax.Expression): Expression {
    const expression = this.rules.expression(this, syntax);
    if (!isNumeric(expression.type)) throw typeMismatch("a number", expression.type, syntax);
    return expression;
  }

  text(syntax: Syntax.Expression): Expression {
    const expression = this.rules.expression(this, syntax);
    if (!isText(expression.type)) throw typeMismatch("a string", expression.type, syntax);
    return expression;
  }

  array(syntax: Syntax.Expression): Expression {
    return this.rules.array(this, syntax);
  }

  target(syntax: Syntax.Expression | undefined): Location {
    return this.rules.target(this, syntax);
  }

  body(statements: readonly Syntax.Statement[]): Statement[] {
    return this.collect(() => {
      for (const statement of statements) this.statement(statement);
    });
  }

  /** What `bind` emits, as a block of its own. */
  collect(bind: () => void): Statement[] {
    const { output: outer, trailing, span } = this;
    const output: Statement[] = (this.output = []);
    this.isUnreachable = false;
    this.depth++;
    bind();
    this.depth--;
    this.isUnreachable = false;
    if (output.at(-1)?.kind === "blank") output.pop();
    this.output = outer;
    this.trailing = trailing;
    this.span = span;
    return output;
  }

  /** Adds a statement to the block. The first of a line takes its comment. */
  emit<Emitted extends Draft<Statement>>(statement: Emitted): Emitted {
    if (this.trailing !== undefined) statement.trailing = this.trailing;
    if (this.module.program.readsErl) statement.erl = this.module.lineNumber;
    this.trailing = undefined;
    const isLabel = statement.kind === "label";
    this.isBelowLabel ||= isLabel;
    this.isUnreachable = (this.isUnreachable && !isLabel) || leavesForGood(statement);
    this.output.push(statement);
    return statement;
  }

  /** Binds a part of a construct. After a refusal the rest is still bound, for its labels and its own faults. */
  attempt<Part>(span: Span, bind: () => Part): Part | undefined {
    try {
      return bind();
    } catch (thrown) {
      this.refuse(span, asRefusal(thrown));
      return undefined;
    }
  }

  /** Runs a declaration, which has no place in the output. */
  check(span: Span, declare: () => void): void {
    this.collect(() => this.attempt(span, declare));
  }

  private statement(statement: Syntax.Statement): void {
    const { span } = statement;
    this.span = span;
    this.trailing = statement.trailing;
    try {
      this.rules.statement(this, statement);
    } catch (thrown) {
      this.refuse(span, asRefusal(thrown));
    }
    if (this.trailing !== undefined) this.output.push({ kind: "comment", span, text: this.trailing });
  }

  /** A fault waits until it is reached in a listing, and where a missing include may be its cause. */
  refuse(span: Span, refusal: Refusal, reason = refusal.message): void {
    const { program, syntax } = this.module;
    const { code, message, hint } = refusal;
    const isUnsupported = kindOf(refusal) === "unsupported";
    if (isUnsupported || ((syntax.isListing || syntax.lacksInclude) && code !== "syntax-limit")) {
      const warning = this.isUnreachable
        ? "unreachable-statement"
        : isUnsupported
          ? code
          : "unsupported-statement";
      program.warn(
        refusal.span ?? span,
        warning,
        message,
        this.isUnreachable ? "It is never reached." : hint,
      );
      const cause = isUnsupported ? undefined : syntax.includeFault;
      this.emit({ kind: "unsupported", span, reason: cause ? `${reason}. ${cause}` : reason });
    } else program.diagnostics.push(diagnosticAt(refusal.span ?? span, "error", refusal));
  }
}

function leavesForGood(statement: Statement): boolean {
  const { kind } = statement;
  return kind === "builtin" ? statement.builtin.traits.stops : kind === "goto" || kind === "return";
}
