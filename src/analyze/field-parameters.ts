import type { Variable } from "../model/symbols.js";
import type { CallSite } from "../model/accesses.js";

type Handover = readonly [from: Variable, to: Variable];

function reachable(starts: Iterable<Variable>, handovers: readonly Handover[]): Set<Variable> {
  const next = new Map<Variable, Variable[]>();
  for (const [from, to] of handovers) (next.get(from) ?? next.set(from, []).get(from)!).push(to);
  const reached = new Set(starts);
  for (const variable of reached) for (const other of next.get(variable) ?? []) reached.add(other);
  return reached;
}

/** The parameters by which a FIELD variable gets to an LSET, RSET or MID$, which must write its file's record. */
export function fieldParameters(
  calls: readonly CallSite[],
  addressed: ReadonlySet<Variable>,
  overwritten: ReadonlySet<Variable>,
): Variable[] {
  const handovers = calls.flatMap(({ routine, args }) =>
    args.flatMap((argument, index): Handover[] => {
      const parameter = routine.parameters[index];
      const isString = argument.kind === "variable" && argument.type === "string";
      return isString && parameter && !parameter.byValue ? [[argument.variable, parameter]] : [];
    }),
  );
  const leadToWrite = reachable(
    overwritten,
    handovers.map(([from, to]) => [to, from]),
  );
  return [...reachable(addressed, handovers)].filter((variable) => leadToWrite.has(variable));
}
