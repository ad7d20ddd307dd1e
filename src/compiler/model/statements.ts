import type { Builtin } from "../dialects/builtin.js";
import type { Span } from "../diagnostic.js";
import type { BuiltinArguments, ComparisonOperator, Expression, Location } from "./expressions.js";
import type { Routine } from "./program.js";
import type { Bounds, DataGroup, JumpTarget, Label, Variable } from "./symbols.js";

export interface StatementBase {
  readonly span: Span;
  /** The comment at the end of its line; for a construct, of its first line. */
  readonly trailing?: string;
  /** What ERL gives for an error here. Set only in programs that read ERL. */
  readonly erl?: number;
}

export interface Assign extends StatementBase {
  readonly kind: "assign";
  readonly target: Location;
  readonly value: Expression;
  /** LSET, RSET and MID$ change the characters where they lie, so a FIELD variable stays attached. */
  readonly inPlace?: boolean;
  /** The value is the target joined with strings that do not change it. */
  readonly appends?: boolean;
}

export interface SubCall extends StatementBase {
  readonly kind: "call";
  readonly routine: Routine;
  readonly args: readonly Expression[];
}

export interface BuiltinStatement extends StatementBase {
  readonly kind: "builtin";
  readonly builtin: Builtin;
  readonly args: BuiltinArguments;
}

/** Keyboard INPUT. LINE INPUT and INPUT # are assignments from built-ins. */
export interface Input extends StatementBase {
  readonly kind: "input";
  /** With its "? " where BASIC adds one. */
  readonly prompt: string;
  /** `INPUT ;` keeps the cursor on the row. */
  readonly sameLine: boolean;
  readonly targets: readonly Location[];
}

export interface Swap extends StatementBase {
  readonly kind: "swap";
  readonly left: Location;
  readonly right: Location;
}

/** DIM or REDIM of a dynamic array. Static arrays and scalars leave no statement. */
export interface Dim extends StatementBase {
  readonly kind: "dim";
  readonly method: "dim" | "redim";
  readonly variable: Variable;
  readonly bounds: readonly Bounds[];
}

export interface Restore extends StatementBase {
  readonly kind: "restore";
  readonly group?: DataGroup;
}

/** What could not be translated; it throws when reached. */
export interface Unsupported extends StatementBase {
  readonly kind: "unsupported";
  readonly reason: string;
}

/** One BASIC statement of several steps, such as `READ a, b`: RESUME treats them as one. */
export interface Sequence extends StatementBase {
  readonly kind: "sequence";
  readonly steps: readonly Action[];
  /** They are constants stored into one element after another, which are to be written as one list. */
  readonly fillsRow?: boolean;
}

/** A statement after which control goes on to the next, unless it is a built-in that `stops`. */
export type Action =
  Assign | SubCall | BuiltinStatement | Input | Swap | Dim | Restore | Unsupported | Sequence;

/** A comment on a line of its own, without its `'` or REM. */
export interface Comment extends StatementBase {
  readonly kind: "comment";
  readonly text: string;
  /** It stood beside the NEXT, LOOP or END of the construct above it. */
  readonly closes?: boolean;
}

export interface BlankLine extends StatementBase {
  readonly kind: "blank";
}

/** ELSEIF is an If that is the only statement of `otherwise`. */
export interface If<Body> extends StatementBase {
  readonly kind: "if";
  readonly condition: Expression;
  readonly consequent: readonly Body[];
  readonly otherwise: readonly Body[];
  /** `THEN 100`, which RESUME NEXT does not take when the test fails. */
  readonly impliedGoto?: boolean;
  /** Written as ELSEIF, which RESUME does not try again. */
  readonly isElseIf?: boolean;
  /** Each branch is one assignment to the same variable, and the two are to be written as one. */
  readonly choosesValue?: boolean;
}

/**
 * What a loop needs so that it neither freezes the page nor runs too fast.
 * - `pace`: it awaits on every pass. `delay`: it waits once, after its last pass.
 * - `check`: it only computes, and looks now and then whether it has run for long.
 */
export type LoopPacing = "pace" | "delay" | "check";

/** The pacing that a loop was found to need before any code was moved to another function. */
export interface SettledPacing {
  readonly kind: LoopPacing | undefined;
  /** It comes before the body, not after it. */
  readonly comesFirst: boolean;
}

export interface For<Body> extends StatementBase {
  readonly kind: "for";
  readonly target: JumpTarget;
  readonly counter: Location;
  readonly start: Expression;
  readonly limit: Expression;
  readonly step?: Expression;
  /** A handler that needs to know of it may be armed, should its head or its NEXT overflow. */
  readonly attempted?: boolean;
  /** An attempted loop then waits, for so many empty passes for each that its head asked for. */
  readonly delayPerPass?: number;
  readonly pacing?: SettledPacing;
  readonly body: readonly Body[];
}

/** DO or WHILE. It repeats while the condition holds, and for ever without one. */
export interface Loop<Body> extends StatementBase {
  readonly kind: "loop";
  readonly target: JumpTarget;
  readonly test?: {
    readonly at: "top" | "bottom";
    readonly condition: Expression;
    readonly span: Span;
  };
  readonly pacing?: SettledPacing;
  readonly body: readonly Body[];
}

export type CaseTest =
  | {
      readonly kind: "compare";
      readonly operator: ComparisonOperator;
      readonly value: Expression;
    }
  | {
      readonly kind: "range";
      readonly low: Expression;
      readonly high: Expression;
    };

export interface Case<Body> extends StatementBase {
  readonly tests: readonly CaseTest[];
  readonly body: readonly Body[];
}

export interface Select<Body> extends StatementBase {
  readonly kind: "select";
  readonly selector: Expression;
  readonly cases: readonly Case<Body>[];
  readonly otherwise: readonly Body[];
}

/** Leaves a loop (EXIT FOR, EXIT DO) or a block. */
export interface Break extends StatementBase {
  readonly kind: "break";
  readonly target: JumpTarget;
}

export interface LabelStatement extends StatementBase {
  readonly kind: "label";
  readonly label: Label;
}

export interface Jump extends StatementBase {
  readonly kind: "goto" | "gosub";
  readonly label: Label;
}

export interface Return extends StatementBase {
  readonly kind: "return";
  readonly label?: Label;
}

/** ON n GOTO and ON n GOSUB. */
export interface ComputedJump extends StatementBase {
  readonly kind: "computedJump";
  readonly jump: "goto" | "gosub";
  readonly index: Expression;
  readonly labels: readonly Label[];
}

/** ON ERROR GOTO; there is no handler for GOTO 0. The handler is always module-level code. */
export interface OnError<Destination> extends StatementBase {
  readonly kind: "onError";
  readonly handler?: Destination;
}

/** ON KEY, ON TIMER and their kin; there is no handler for GOSUB 0. The handler is always module-level code. */
export interface OnEvent<Destination> extends StatementBase {
  readonly kind: "onEvent";
  readonly builtin: Builtin;
  readonly args: BuiltinArguments;
  readonly handler?: Destination;
}

export interface Resume<Destination> extends StatementBase {
  readonly kind: "resume";
  readonly to: "retry" | "next" | Destination;
}

/** EXIT SUB, EXIT FUNCTION or EXIT DEF. */
export interface ExitRoutine extends StatementBase {
  readonly kind: "exitRoutine";
}

/** A statement as the author wrote it, jumps included. */
export type Statement =
  | Action
  | Comment
  | BlankLine
  | If<Statement>
  | For<Statement>
  | Loop<Statement>
  | Select<Statement>
  | Break
  | LabelStatement
  | Jump
  | Return
  | ComputedJump
  | OnError<Label>
  | OnEvent<Label>
  | Resume<Label>
  | ExitRoutine;
