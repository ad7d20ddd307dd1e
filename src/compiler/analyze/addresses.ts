// Which variables can be reached without their names: through memory, or as part of a file's record.
import { STATEMENTS } from "../dialects/qbasic/statements.js";
import { referencedVariable } from "../model/accesses.js";
import { isLocation, rootOf } from "../model/expressions.js";
import type { Variable } from "../model/symbols.js";
import { someStep } from "../model/walk.js";
import type { Census } from "./census.js";
import type { VariableSet } from "./variable-sets.js";

type Edge = readonly [from: Variable, to: Variable];

function reach(starts: Iterable<Variable>, edges: () => readonly Edge[]): Set<Variable> {
  const reached = new Set(starts);
  if (reached.size === 0) return reached;
  const leaving = Map.groupBy(edges(), ([from]) => from);
  for (const variable of reached) for (const [, to] of leaving.get(variable) ?? []) reached.add(to);
  return reached;
}

/** Which variables are passed by address for which parameters. */
export class Handovers {
  constructor(private readonly census: Census) {}

  /** These variables, and the parameters that they may be. */
  forward(starts: Iterable<Variable>): Set<Variable> {
    return reach(starts, () => this.edges());
  }

  /** These variables, and the arguments that they may be. */
  backward(starts: Iterable<Variable>): Set<Variable> {
    return reach(starts, () => this.edges().map(([argument, parameter]) => [parameter, argument]));
  }

  private edges(): Edge[] {
    const calls = [...this.census.units.values()].flatMap((unit) => unit.calls);
    return calls.flatMap(({ routine, args }) =>
      args.flatMap((argument, index): Edge[] => {
        const [variable, parameter] = [referencedVariable(argument), routine.parameters[index]];
        const isCopied = parameter.byValue || (isLocation(argument) && rootOf(argument).kind === "element");
        return variable && !isCopied ? [[variable, parameter]] : [];
      }),
    );
  }
}

export interface Addresses {
  /** The variables that may be given an address or a place in a record, here or in a procedure that gets them. */
  readonly taken: ReadonlySet<Variable>;
  /** Those, and the parameters that they are passed for. */
  readonly reachable: ReadonlySet<Variable>;
  readonly reachableBits: VariableSet;
}

/** SWAP hands a string's place in a record to the other string. */
function stringSwaps({ used, units }: Census): Edge[] {
  const swaps: Edge[] = [];
  if (!used.has(STATEMENTS.FIELD)) return swaps;
  for (const { body } of units.keys()) {
    someStep(body, (step) => {
      if (step.kind === "swap" && step.left.type === "string" && step.right.type === "string")
        swaps.push([rootOf(step.left).variable, rootOf(step.right).variable]);
      return false;
    });
  }
  return swaps;
}

export function findAddresses(census: Census, handovers: Handovers): Addresses {
  const swaps = stringSwaps(census);
  for (let taken = handovers.backward(census.addressed); ;) {
    const reachable = handovers.forward(taken);
    const partners = swaps.filter((pair) => pair.some((variable) => reachable.has(variable))).flat();
    if (partners.every((variable) => taken.has(variable)))
      return { taken, reachable, reachableBits: census.bits.ofAll(reachable) };
    taken = handovers.backward([...taken, ...partners]);
  }
}
