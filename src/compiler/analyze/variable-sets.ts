import type { Routine } from "../model/program.js";
import type { Variable } from "../model/symbols.js";

/** A set of variables, one bit each. In a huge program it may hold more than were put in it. */
export type VariableSet = bigint;

/** The variables past this many share one bit, so that no set grows with the program. */
const MOST_BITS = 1024n;
const SHARED_LASTING = 1n << (2n * MOST_BITS);
const SHARED_LOCAL = SHARED_LASTING << 1n;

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
  /** By the position of their bits. */
  private readonly lastingVariables: Variable[] = [];
  private readonly localVariables = new Map<Routine, Variable[]>();
  private locals: Variable[] = [];
  private nextLasting = 1n;
  private nextLocal = 2n;

  beginRoutine(routine: Routine): void {
    this.nextLocal = 2n;
    this.localVariables.set(routine, (this.locals = []));
    for (const parameter of routine.parameters) this.of(parameter);
    if (routine.result) this.of(routine.result);
  }

  of(variable: Variable): VariableSet {
    return this.bits.get(variable) ?? this.assign(variable);
  }

  ofAll(variables: Iterable<Variable>): VariableSet {
    let set = 0n;
    for (const variable of variables) set |= this.of(variable);
    return set;
  }

  has(set: VariableSet, variable: Variable): boolean {
    return (set & this.of(variable)) !== 0n;
  }

  /** The variables in a set of this routine's, apart from those that share a bit. */
  variablesIn(set: VariableSet, routine: Routine): Variable[] {
    const digits = set.toString(2);
    const lists = [this.lastingVariables, this.localVariables.get(routine) ?? []];
    const found: Variable[] = [];
    for (let position = 0; position < digits.length; position++) {
      const variable = digits[digits.length - 1 - position] === "1" && lists[position & 1][position >> 1];
      if (variable) found.push(variable);
    }
    return found;
  }

  /** What may be taken out of a set for this variable: nothing, if others share its bit. */
  ownedBy(variable: Variable): VariableSet {
    const bit = this.of(variable);
    return bit < SHARED_LASTING ? bit : 0n;
  }

  private assign(variable: Variable): VariableSet {
    const lasts = outlivesCalls(variable);
    const bit = lasts ? this.nextLasting : this.nextLocal;
    if (lasts) {
      this.lasting |= bit;
      if (bit < SHARED_LASTING) this.nextLasting <<= 2n;
    } else if (bit < SHARED_LOCAL) {
      this.nextLocal <<= 2n;
    }
    if (bit < SHARED_LASTING) (lasts ? this.lastingVariables : this.locals).push(variable);
    this.bits.set(variable, bit);
    return bit;
  }
}
