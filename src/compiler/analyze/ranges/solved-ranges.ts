import { type Binary, type Expression, isComparison } from "../../model/expressions.js";
import { isIntegral } from "../../model/types.js";
import { type Range, range } from "../range.js";
import type { Definition } from "../values/definition.js";
import type { Definitions } from "../values/definitions.js";
import { Ranges, rangeOfType } from "../ranges.js";
import { type Rules, solveRanges } from "./solver.js";

/** The values that each expression may have where it stands. */
export class SolvedRanges extends Ranges {
  private readonly solved: ReadonlyMap<Definition, Range>;
  /** Lowering asks again at each level of a long expression. */
  private readonly operations = new Map<Binary, Range>();

  constructor(
    private readonly definitions: Definitions,
    rules: Rules,
  ) {
    super(rules.integersWrap, rules.data);
    this.solved = solveRanges(definitions, rules);
  }

  protected ofUse(use: Expression): Range {
    const definition = this.definitions.reaching(use);
    return (definition && this.solved.get(definition)) ?? rangeOfType(use.type);
  }

  protected override ofBinary(operation: Binary): Range {
    if (operation.left.kind !== "binary") return super.ofBinary(operation);
    return this.operations.getOrInsertComputed(operation, () => super.ofBinary(operation));
  }
}

/** For the mode that proves nothing: a variable may hold anything of its type, and arithmetic may give anything. */
export class UnknownRanges extends Ranges {
  protected ofUse({ type }: Expression): Range {
    return rangeOfType(type);
  }

  protected override ofBinary(operation: Binary): Range {
    return isComparison(operation.operator)
      ? super.ofBinary(operation)
      : range(-Infinity, Infinity, isIntegral(operation.type));
  }
}
