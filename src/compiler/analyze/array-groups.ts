import type { Variable } from "../model/symbols.js";
import type { Census } from "./census.js";

/** Arrays and the parameters that they are passed for. All of one group have to take the same form. */
export type ArrayGroup = readonly Variable[];

/** Gives each array of the program its group. */
export function groupArrays({ units, users, entries }: Census): ReadonlyMap<Variable, ArrayGroup> {
  const partners = new Map<Variable, Variable[]>();
  const partnersOf = (array: Variable): Variable[] => partners.getOrInsertComputed(array, () => []);
  for (const variable of users.keys()) if (variable.array) partnersOf(variable);
  for (const { parameters } of entries.keys())
    for (const parameter of parameters) if (parameter.array) partnersOf(parameter);
  for (const { calls } of units.values()) {
    for (const { routine, args } of calls) {
      args.forEach((argument, index) => {
        if (argument.kind !== "wholeArray") return;
        partnersOf(argument.variable).push(routine.parameters[index]);
        partnersOf(routine.parameters[index]).push(argument.variable);
      });
    }
  }
  const groups = new Map<Variable, ArrayGroup>();
  for (const first of partners.keys()) {
    if (groups.has(first)) continue;
    const members = new Set([first]);
    for (const member of members) for (const partner of partnersOf(member)) members.add(partner);
    const group = [...members];
    for (const member of group) groups.set(member, group);
  }
  return groups;
}
