import type { Analysis } from "../analyze/analyze-program.js";
import type { Unit } from "../analyze/census.js";
import { converted, type Range } from "../analyze/range.js";
import type { Element, Expression } from "../model/expressions.js";
import type { Place, Step } from "../model/places.js";
import type { Module } from "../model/program.js";
import type { JumpTarget } from "../model/symbols.js";
import { isIntegral, type RecordType, type Type } from "../model/types.js";
import type { TranspileOptions } from "../transpile-types.js";
import * as ts from "../ts-tree/builders.js";
import type * as Ts from "../ts-tree/nodes.js";
import type { Inventory } from "./inventory.js";
import type { Names, RecordHelper } from "./names/names.js";
import { Scope } from "./names/scope.js";
import type { OutputModule } from "./output-file.js";
import { type MachineState, May } from "../analyze/machine-state.js";

/** What holds for the whole of one program's output. */
export interface ProgramContext {
  readonly analysis: Analysis;
  readonly options: TranspileOptions;
  readonly inventory: Inventory;
  readonly names: Names;
  readonly files: ReadonlyMap<Module, OutputModule>;
  /** Where types and shared variables go: the main file, unless there are several. */
  readonly commonFile: OutputModule;
  readonly missingFile: OutputModule;
  /** The functions and layouts that the code has asked for so far. */
  readonly recordHelpers: Map<RecordType, Set<RecordHelper>>;
  /** The types of the arrays whose bytes the runtime may ask for. */
  readonly packedTypes: ReadonlySet<Type>;
  /** The handlers that say how to resume by what they return. */
  readonly plainHandlers: ReadonlySet<Place>;
}

/** Something in the output that may raise an error: an expression, or its conversion to a type. */
export interface Risk {
  readonly expression?: Expression;
  readonly conversion?: Type;
}

/** A statement that `break` can leave. It gets a label once a jump needs one. */
export interface Enclosure {
  readonly kind: "loop" | "switch" | "block";
  readonly target?: JumpTarget;
  label?: string;
  /** Gives what has to run at the end of each pass of a loop, however the pass gets there. */
  readonly endPass?: () => Ts.Statement;
}

/** The state of lowering one function, or the top of one file. The abstract methods tie the recursion together. */
export abstract class Context {
  readonly analysis: Analysis;
  readonly options: TranspileOptions;
  readonly names: Names;
  readonly temporaries: Scope;
  readonly labels = new Scope();
  readonly enclosures: Enclosure[] = [];
  /** The elements that have names of their own here. */
  readonly aliases: { readonly element: Element; readonly name: string }[] = [];
  /** Declarations that have to last as long as the function runs. */
  readonly hoisted: Ts.Statement[] = [];
  // These three only grow, so a caller compares them before and after to learn what some code does.
  readonly risks: Risk[] = [];
  effects = 0;
  awaits = 0;
  isInAttempt = false;
  /** While the present step runs. It is followed only where errors may be trapped. */
  machine: MachineState | undefined;
  /** Some way out of this place returns neither a scene nor how to resume. */
  mayGiveNothing = false;
  /** A division by zero that the conversion around it will report. */
  checkedDivision: Expression | undefined;

  constructor(
    readonly program: ProgramContext,
    readonly file: OutputModule,
    readonly module?: Module,
    readonly unit?: Unit,
  ) {
    ({ analysis: this.analysis, options: this.options, names: this.names } = program);
    this.temporaries = this.names.scopeIn(unit?.routine ?? module?.main);
  }

  /** A handler would see an intermediate result overflow. */
  get isStrict(): boolean {
    const trapsStrays = this.machine !== undefined && (this.machine & May.trapStrayErrors) !== 0n;
    return this.isInAttempt || trapsStrays || this.options.prove === "nothing";
  }

  abstract number(expression: Expression): Ts.Expression;
  abstract text(expression: Expression): Ts.Expression;
  /** A `boolean` that says whether the expression is non-zero, or with `negate` whether it is zero. */
  abstract test(expression: Expression, negate?: boolean): Ts.Expression;
  /** A number, a string, a record or a whole array. */
  abstract value(expression: Expression): Ts.Expression;
  abstract steps(steps: readonly Step[]): Ts.Statement[];

  /** A call of the runtime. */
  call(name: string, ...args: Ts.Expression[]): Ts.Expression {
    return ts.call(this.file.runtime(name), args);
  }

  await(operand: Ts.Expression): Ts.Expression {
    this.awaits++;
    return { kind: "await", operand };
  }

  /** Unchecked code takes it that arithmetic, conversions and subscripts do not fail. A power may be an illegal call. */
  risk(expression?: Expression, conversion?: Type): void {
    const isOwnError =
      !expression ||
      expression.kind === "builtin" ||
      (expression.kind === "binary" && expression.operator === "^");
    if (!this.options.unchecked || (isOwnError && !conversion)) this.risks.push({ expression, conversion });
  }

  /** Evaluates a value now, in `statements`, for use later. */
  hold(name: string, value: Ts.Expression, statements: Ts.Statement[]): Ts.Expression {
    const held = this.temporary(name);
    statements.push(ts.constant(held, value));
    return ts.id(held);
  }

  temporary(name: string): string {
    const claimed = this.temporaries.claim(name);
    this.names.all.add(claimed);
    return claimed;
  }

  /** The values that the lowered expression may have. */
  rangeOf(expression: Expression): Range {
    const range = this.analysis.ranges.of(expression);
    const fitsType = this.isStrict || this.options.unchecked;
    return fitsType && isIntegral(expression.type) ? converted(range, expression.type) : range;
  }

  recordHelper(type: RecordType, helper: RecordHelper): Ts.Expression {
    const { recordHelpers, commonFile } = this.program;
    recordHelpers.set(type, (recordHelpers.get(type) ?? new Set<RecordHelper>()).add(helper));
    return ts.id(this.file.use(commonFile, this.names.helperOf(type, helper)));
  }
}
