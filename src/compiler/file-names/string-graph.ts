// Where each string of a program may come from. Order counts only within straight-line code.
import { STATEMENTS } from "../dialects/qbasic/statements.js";
import type { Span } from "../diagnostic.js";
import { addressedArguments, type BuiltinUse, type CallSite } from "../model/accesses.js";
import { type Expression, isLocation } from "../model/expressions.js";
import type { Module } from "../model/program.js";
import type { Statement } from "../model/statements.js";
import type { Label, Variable } from "../model/symbols.js";
import { isRecord, isText, type RecordField, type Type } from "../model/types.js";
import { forEachBody, forEachOperand } from "../model/walk.js";
import { Hole, MOST_PASSED, passedHole } from "./patterns.js";
import { builtinSource, constant, joined, oneOf, type Source } from "./sources.js";

/** All elements of an array are one holder, and so is one field of all records of a type. */
type Holder = Variable | RecordField;

/** A use of a built-in, with the sources of its string arguments. */
export interface StringUse extends BuiltinUse {
  readonly span: Span;
  readonly sources: readonly (Source | undefined)[];
}

function holderOf(expression: Expression): Holder | undefined {
  if (expression.kind === "field") return expression.field;
  return "variable" in expression ? expression.variable : undefined;
}

/** The string fields of a type, at any depth. */
function textFields(type: Type, seen = new Set<Type>()): RecordField[] {
  if (!isRecord(type) || seen.has(type)) return [];
  seen.add(type);
  return type.fields.flatMap((field) => (isText(field.type) ? field : textFields(field.type, seen)));
}

/** A line number that nothing names does not end straight-line code. */
function addJumpTargets(statements: readonly Statement[], targets: Set<Label>): void {
  for (const statement of statements) {
    const { kind } = statement;
    if (kind === "computedJump") for (const label of statement.labels) targets.add(label);
    else if (kind === "resume" && typeof statement.to === "object") targets.add(statement.to);
    else if ("handler" in statement && statement.handler) targets.add(statement.handler);
    else if (kind !== "label" && "label" in statement && statement.label) targets.add(statement.label);
    forEachBody(statement, (body) => addJumpTargets(body, targets));
  }
}

export class StringGraph {
  readonly uses: StringUse[] = [];
  /** The strings of blank COMMON, in order. */
  readonly common: Source[] = [];
  readonly #isWanted: (use: BuiltinUse) => boolean;
  readonly #held = new Map<Holder, Source>();
  /** What is assigned to a holder. Of a parameter, only this flows back to its arguments. */
  readonly #assigned = new Map<Holder, Source>();
  /** The variables whose last assignment is known at this point of the walk. */
  readonly #latest = new Map<Holder, Source>();
  /** The assignments made in the branches that the walk is in. */
  readonly #changed: Holder[] = [];
  readonly #addressed = new Set<Holder>();
  readonly #targets = new Set<Label>();
  #data = constant();
  #span!: Span;

  constructor(modules: readonly Module[], isWanted: (use: BuiltinUse) => boolean) {
    this.#isWanted = isWanted;
    const common = modules[0].common.flatMap((variable): Holder[] =>
      isText(variable.type) ? [variable] : textFields(variable.type),
    );
    for (const [index, holder] of common.slice(0, MOST_PASSED).entries()) {
      this.#heldBy(holder).inputs.push(constant(passedHole(index)));
      this.common.push(this.#heldBy(holder));
    }
    for (const { main, procedures, data } of modules) {
      for (const { body } of [main, ...procedures]) addJumpTargets(body, this.#targets);
      const items = data.flatMap(({ rows }) => rows.flatMap((row) => row.items));
      this.#data = oneOf([{ inputs: [], evaluate: () => items.map(({ text }) => text.toUpperCase()) }]);
      for (const { body } of [main, ...procedures]) {
        this.#latest.clear();
        this.#walk(body);
      }
    }
  }

  #assignedTo(holder: Holder): Source {
    if (!this.#assigned.has(holder)) this.#assigned.set(holder, oneOf([]));
    return this.#assigned.get(holder)!;
  }

  #heldBy(holder: Holder): Source {
    if (!this.#held.has(holder)) this.#held.set(holder, oneOf([constant(""), this.#assignedTo(holder)]));
    return this.#held.get(holder)!;
  }

  #store(target: Expression, source: Source): void {
    const holder = holderOf(target);
    if (!holder) return;
    if (!isText(target.type)) {
      for (const field of textFields(target.type)) this.#assignedTo(field).inputs.push(source);
      return;
    }
    this.#assignedTo(holder).inputs.push(source);
    if (target.kind !== "variable" || this.#addressed.has(holder)) return;
    this.#latest.set(holder, source);
    this.#changed.push(holder);
  }

  /** Walks an expression, and gives its source if it is a string. */
  readonly #take = (expression: Expression | undefined): Source | undefined => {
    if (!expression) return undefined;
    switch (expression.kind) {
      case "string":
        return constant(expression.value.toUpperCase());
      case "constant":
        return isText(expression.type)
          ? constant(String(expression.constant.value).toUpperCase())
          : undefined;
      case "copy":
        return this.#take(expression.operand);
      case "binary": {
        const [left, right] = [this.#take(expression.left), this.#take(expression.right)];
        return left && right && expression.type === "string" ? joined(left, right) : undefined;
      }
      case "call": {
        this.#call(expression);
        const { result } = expression.routine;
        return result && isText(expression.type) ? this.#heldBy(result) : undefined;
      }
      case "builtin": {
        const sources = this.#builtin(expression);
        return isText(expression.type) ? builtinSource(expression, sources, this.#data) : undefined;
      }
      default: {
        forEachOperand(expression, this.#take);
        const holder = isText(expression.type) ? holderOf(expression) : undefined;
        return holder && (this.#latest.get(holder) ?? this.#heldBy(holder));
      }
    }
  };

  #call({ routine, args }: CallSite): void {
    for (const [index, argument] of args.entries()) {
      const [source, parameter] = [this.#take(argument), routine.parameters[index]];
      if (!source || !parameter) continue;
      this.#heldBy(parameter).inputs.push(source);
      if (!parameter.byValue) this.#store(argument, this.#assignedTo(parameter));
    }
    this.#latest.clear();
  }

  #builtin({ builtin, args }: BuiltinUse): (Source | undefined)[] {
    const use = { builtin, args, span: this.#span, sources: args.map(this.#take) };
    if (this.#isWanted(use)) this.uses.push(use);
    if (builtin === STATEMENTS.FIELD) {
      for (const location of addressedArguments(use)) {
        this.#store(location, constant(Hole.ItemPart));
        this.#addressed.add(holderOf(location)!);
      }
    }
    const filled = builtin.traits.io && args[builtin.parameters.findIndex(({ isFilled }) => isFilled)];
    if (filled && isLocation(filled)) this.#store(filled, constant(Hole.ItemPart));
    if (builtin === STATEMENTS.FIELD || builtin === STATEMENTS["GET/buffer"]) this.#latest.clear();
    return use.sources;
  }

  /** After a branch, what it assigned may or may not have happened. */
  readonly #branch = (body: readonly Statement[]): void => {
    const start = this.#changed.length;
    this.#walk(body);
    for (const holder of this.#changed.splice(start)) this.#latest.delete(holder);
  };

  readonly #walk = (statements: readonly Statement[]): void => {
    for (const statement of statements) {
      this.#span = statement.span;
      this.#own(statement);
      forEachBody(statement, statement.kind === "sequence" ? this.#walk : this.#branch);
    }
  };

  #own(statement: Statement): void {
    switch (statement.kind) {
      case "assign": {
        const source = this.#take(statement.value);
        forEachOperand(statement.target, this.#take);
        return source && this.#store(statement.target, source);
      }
      case "input":
        for (const target of statement.targets) this.#store(target, constant(Hole.Unknown));
        return;
      case "swap": {
        const [left, right] = [this.#take(statement.left), this.#take(statement.right)];
        if (!left || !right) return;
        this.#store(statement.left, right);
        return this.#store(statement.right, left);
      }
      case "call":
        return this.#call(statement);
      case "builtin":
        return void this.#builtin(statement);
      case "if":
        return void this.#take(statement.condition);
      case "select":
        return void this.#take(statement.selector);
      case "for":
        [statement.start, statement.limit, statement.step].forEach(this.#take);
        return this.#latest.clear();
      case "loop":
        this.#latest.clear();
        return void this.#take(statement.test?.condition);
      case "label":
        return this.#targets.has(statement.label) ? this.#latest.clear() : undefined;
      case "gosub":
      case "computedJump":
        return this.#latest.clear();
      default:
    }
  }
}
