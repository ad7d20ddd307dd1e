import type { Routine } from "../model/program.js";
import type { Variable } from "../model/symbols.js";

/** A set of variables, one bit each. */
export type VariableSet = bigint;

export function outlivesCalls(variable: Variable): boolean {
  return variable.storage === "module" || variable.storage === "static";
}

/**
 * Gives each variable its bit. Variables that outlive calls take the even bits. Those of a procedure take odd
 * ones, which every procedure uses afresh, so sets stay short however many procedures there are.
 */
export class VariableBits {
  /** All the variables that outlive calls. */
  lasting: VariableSet = 0n;
  private readonly bits = new Map<Variable, VariableSet>();
  private nextLasting = 1n;
  private nextLocal = 2n;

  beginRoutine(routine: Routine): void {
    this.nextLocal = 2n;
    for (const parameter of routine.parameters) this.of(parameter);
    if (routine.result) this.of(routine.result);
  }

  of(variable: Variable): VariableSet {
    return this.bits.get(variable) ?? this.assign(variable);
  }

  has(set: VariableSet, variable: Variable): boolean {
    return (set & this.of(variable)) !== 0n;
  }

  private assign(variable: Variable): VariableSet {
    const lasts = outlivesCalls(variable);
    const bit = lasts ? this.nextLasting : this.nextLocal;
    if (lasts) {
      this.lasting |= bit;
      this.nextLasting <<= 2n;
    } else {
      this.nextLocal <<= 2n;
    }
    this.bits.set(variable, bit);
    return bit;
  }
}
