// Divides the functions that use a variable into sets between which none of its values ever passes.
import type { Variable } from "../model/symbols.js";
import type { Analysis } from "./analyze-program.js";
import type { Unit } from "./census.js";

export interface Web {
  /** Those that mention the variable, and those that its values only pass through. */
  readonly units: readonly Unit[];
  /** The functions that its values go into or come out of. */
  readonly gates: readonly Unit[];
}

type Links = Map<Unit, Unit[]>;

function link(links: Links, a: Unit, b: Unit): void {
  links.getOrInsertComputed(a, () => []).push(b);
  links.getOrInsertComputed(b, () => []).push(a);
}

/** The shared numbers and strings of the main module that have more than one web, in order of first mention. */
export function findWebs(analysis: Analysis): Map<Variable, Web[]> {
  const { census, graph, program } = analysis;
  const candidates = new Map<Variable, { links: Links; gates: Set<Unit> }>();
  for (const [variable, users] of census.users) {
    if (variable.storage !== "module" || variable.temporary || users.length < 2) continue;
    if (users.every(({ module }) => module === program.modules[0]) && isDivisible(variable, analysis))
      candidates.set(variable, { links: new Map(), gates: new Set() });
  }
  const webs = new Map<Variable, Web[]>();
  if (candidates.size === 0) return webs;

  // The places of a procedure share what it declares.
  const functionOf = (unit: Unit): Unit =>
    unit.routine.kind === "main" ? unit : census.entries.get(unit.routine)!;
  const callers = new Map<Unit, Unit[]>();
  for (const unit of census.units.values())
    for (const callee of graph.calleesOf(unit)) callers.getOrInsertComputed(callee, () => []).push(unit);
  for (const unit of census.units.values()) {
    if (functionOf(unit) !== unit) continue;
    const { definitions } = analysis;
    for (const variable of new Set([...definitions.comingInto(unit), ...definitions.goingOutOf(unit)])) {
      const candidate = candidates.get(variable);
      if (!candidate) continue;
      candidate.gates.add(unit);
      for (const caller of callers.get(unit) ?? []) link(candidate.links, unit, functionOf(caller));
    }
  }

  for (const [variable, { links, gates }] of candidates) {
    const users = census.users.get(variable)!;
    for (const user of users) link(links, user, functionOf(user));
    const found = componentsOf(users, links);
    if (found.length > 1)
      webs.set(
        variable,
        found.map((units) => ({ units, gates: units.filter((unit) => gates.has(unit)) })),
      );
  }
  return webs;
}

function isDivisible(variable: Variable, { definitions, passing }: Analysis): boolean {
  return (
    definitions.isFollowed(variable) &&
    (definitions.crossesFunctions(variable) || definitions.needsClearing(variable)) &&
    !definitions.crossesInterruptions(variable) &&
    !passing.boxed.has(variable)
  );
}

function componentsOf(starts: readonly Unit[], links: Links): Unit[][] {
  const seen = new Set<Unit>();
  const components: Unit[][] = [];
  for (const start of starts) {
    if (seen.has(start)) continue;
    const members = new Set([start]);
    for (const member of members) {
      seen.add(member);
      for (const next of links.get(member)!) members.add(next);
    }
    components.push([...members]);
  }
  return components;
}
