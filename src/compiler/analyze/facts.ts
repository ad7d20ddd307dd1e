import { type ComparisonOperator, type Expression, isComparison } from "../model/expressions.js";
import type { Step } from "../model/places.js";
import type { For } from "../model/statements.js";
import type { Variable } from "../model/symbols.js";
import { isNumeric } from "../model/types.js";
import { isRemark } from "../model/walk.js";
import {
  type AccessListener,
  type BuiltinUse,
  type CallSite,
  referencedVariable,
  walkOwn,
} from "../model/accesses.js";
import type { Census } from "./census.js";
import type { EffectTable } from "./effects.js";
import { isScalar } from "./placement.js";
import type { VariableSet } from "./variable-sets.js";
import { mayResumeInBody } from "./loop-bounds.js";

/** Something that holds of a variable at one point: it passed a test, or it is counting a loop. */
export type Fact =
  | { readonly variable: Variable; readonly operator: ComparisonOperator; readonly bound: Expression }
  | { readonly variable: Variable; readonly operator: "counts"; readonly loop: For<Step> };

/** One way in which a variable gets a value. With neither `value` nor `loop`, it may get any. */
export interface Store {
  readonly variable: Variable;
  readonly value?: Expression;
  /** The NEXT of this loop. */
  readonly loop?: For<Step>;
}

export interface Facts {
  /** By the node that reads the variable. */
  readonly atUse: ReadonlyMap<Expression, readonly Fact[]>;
  readonly stores: readonly Store[];
}

export const OPPOSITE: Readonly<Record<ComparisonOperator, ComparisonOperator>> = {
  "=": "<>",
  "<>": "=",
  "<": ">=",
  "<=": ">",
  ">": "<=",
  ">=": "<",
};

const MIRRORED: typeof OPPOSITE = { "=": "=", "<>": "<>", "<": ">", "<=": ">=", ">": "<", ">=": "<=" };

/** Only the latest facts are kept, so that a long run of guards stays linear. */
const MOST_FACTS = 12;

function endsInJump(steps: readonly Step[]): boolean {
  const kind = steps.findLast((step) => !isRemark(step))?.kind;
  return kind === "break" || kind === "continue" || kind === "leave" || kind === "transfer";
}

class FactFinder implements Facts, AccessListener {
  readonly atUse = new Map<Expression, readonly Fact[]>();
  readonly stores: Store[] = [];
  private holding: readonly Fact[] = [];
  private readonly seen = new Set<Step>();
  private isRepeat = false;

  constructor(
    private readonly census: Census,
    private readonly effects: EffectTable,
    private readonly boxed: ReadonlySet<Variable>,
  ) {}

  read(use: Expression & { readonly variable: Variable }): void {
    if (this.isRepeat) this.atUse.delete(use);
    else if (this.isKnown(use.variable)) this.atUse.set(use, this.holding);
  }

  write(written: Variable): void {
    if (this.isKnown(written)) this.holding = this.holding.filter(({ variable }) => variable !== written);
  }

  builtin(use: BuiltinUse): void {
    if (this.census.clears.has(use)) this.holding = [];
  }

  call({ routine, args }: CallSite): void {
    this.forget(this.effects.ofRoutine(routine).writes & this.census.bits.lasting);
    for (const [index, parameter] of routine.parameters.entries()) {
      this.store({ variable: parameter, value: args[index] });
      const variable = referencedVariable(args[index]);
      if (!variable || !this.effects.changesArgument(routine, index)) continue;
      this.write(variable);
      this.store({ variable });
    }
  }

  findIn(steps: readonly Step[], holding: readonly Fact[]): readonly Fact[] {
    this.holding = holding;
    for (const step of steps) {
      if (isRemark(step)) continue;
      // A tail that structuring put in two places has the facts of neither.
      const wasRepeat = this.isRepeat;
      const { size } = this.seen;
      if (this.seen.add(step).size === size) this.isRepeat = true;
      this.findInStep(step);
      this.isRepeat = wasRepeat;
    }
    return this.holding;
  }

  private findInStep(step: Step): void {
    const { kind } = step;
    if (kind === "loop") return this.findInLoop(step);
    walkOwn(step, this);
    switch (kind) {
      case "assign":
        if (step.target.kind === "variable")
          this.store({ variable: step.target.variable, value: step.value });
        return;
      case "input":
      case "swap":
        for (const target of kind === "input" ? step.targets : [step.left, step.right]) {
          if (target.kind === "variable") this.store({ variable: target.variable });
        }
        return;
      case "if":
        return this.findInBranches([
          [step.consequent, this.assuming(step.condition, true)],
          [step.otherwise, this.assuming(step.condition, false)],
        ]);
      case "select":
        return this.findInBranches(
          [...step.cases.map(({ body }) => body), step.otherwise].map((body) => [body, this.holding]),
        );
      case "for":
        return this.findInFor(step);
      case "block": {
        const before = this.holding;
        this.findIn(step.body, before);
        this.holding = before;
        return before.length > 0 ? this.forget(this.effects.ofSteps(step.body).writes) : undefined;
      }
      case "sequence":
        this.findIn(step.steps, this.holding);
        return;
      case "attempt":
        return this.findInStep(step.action);
      case "enter":
        return this.holding.length > 0 ? this.forget(this.effects.ofSteps([step]).writes) : undefined;
      default:
    }
  }

  private findInBranches(branches: readonly (readonly [readonly Step[], readonly Fact[]])[]): void {
    let common: readonly Fact[] | undefined;
    for (const [body, before] of branches) {
      const after = this.findIn(body, before);
      if (!endsInJump(body))
        common = !common || common === after ? after : common.filter((fact) => after.includes(fact));
    }
    this.holding = common ?? [];
  }

  private findInLoop(loop: Extract<Step, { kind: "loop" }>): void {
    this.forget(this.effects.ofLoop(loop).writes);
    const throughout = this.holding;
    walkOwn(loop, this);
    this.findIn(loop.body, loop.test?.at === "top" ? this.assuming(loop.test.condition, true) : throughout);
    this.holding = throughout;
  }

  private findInFor(loop: For<Step>): void {
    this.forget(this.effects.ofLoop(loop).writes);
    const throughout = this.holding;
    let inside = throughout;
    if (loop.counter.kind === "variable") {
      const { variable } = loop.counter;
      const isSteady =
        !mayResumeInBody(loop) &&
        this.isTracked(variable) &&
        !this.census.bits.has(this.effects.ofLoopBody(loop).writes, variable);
      if (isSteady) inside = [...throughout, { variable, operator: "counts", loop }];
      if (isSteady) this.atUse.set(loop.counter, inside);
      this.store({ variable, value: loop.start });
      this.store({ variable, loop });
    }
    this.findIn(loop.body, inside);
    this.holding = throughout;
  }

  private assuming(test: Expression, outcome: boolean): readonly Fact[] {
    const learned: Fact[] = [];
    this.learn(test, outcome, learned);
    if (learned.length === 0 || this.effects.ofExpression(test).writes !== 0n) return this.holding;
    return [...this.holding, ...learned].slice(-MOST_FACTS);
  }

  private learn(test: Expression, outcome: boolean, learned: Fact[]): void {
    if (test.kind === "not") return this.learn(test.operand, !outcome, learned);
    if (test.kind !== "binary" && test.kind !== "shortCircuit") return;
    const { operator, left, right } = test;
    if (outcome ? operator === "AND" || operator === "and" : operator === "OR" || operator === "or") {
      this.learn(left, outcome, learned);
      this.learn(right, outcome, learned);
    } else if (test.kind === "binary" && isComparison(test.operator)) {
      const holds = outcome ? test.operator : OPPOSITE[test.operator];
      if (holds === "<>") return;
      if (left.kind === "variable" && this.isTracked(left.variable)) {
        learned.push({ variable: left.variable, operator: holds, bound: right });
      }
      if (right.kind === "variable" && this.isTracked(right.variable)) {
        learned.push({ variable: right.variable, operator: MIRRORED[holds], bound: left });
      }
    }
  }

  private isKnown(variable: Variable): boolean {
    for (const fact of this.holding) if (fact.variable === variable) return true;
    return false;
  }

  private isTracked(variable: Variable): boolean {
    const interrupted = this.effects.interrupting.writes & this.census.bits.lasting;
    return (
      isNumeric(variable.type) && !this.boxed.has(variable) && !this.census.bits.has(interrupted, variable)
    );
  }

  private forget(written: VariableSet): void {
    if (written === 0n || this.holding.length === 0) return;
    this.holding = this.holding.filter(({ variable }) => !this.census.bits.has(written, variable));
  }

  private store(store: Store): void {
    if (isNumeric(store.variable.type) && isScalar(store.variable)) this.stores.push(store);
  }
}

export function findFacts(census: Census, effects: EffectTable, boxed: ReadonlySet<Variable>): Facts {
  const finder = new FactFinder(census, effects, boxed);
  for (const place of census.units.keys()) finder.findIn(place.body, []);
  return finder;
}
