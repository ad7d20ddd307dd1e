// The steps with which a program sets itself up: each runs once, and before anything else that names its variable.
import type { Analysis } from "../analyze/analyze-program.js";
import type { Unit } from "../analyze/census.js";
import { type AccessListener, walkOwn } from "../model/accesses.js";
import type { Step } from "../model/places.js";
import type { Assign, Dim } from "../model/statements.js";
import { forEachStep } from "../model/steps.js";
import type { Variable } from "../model/symbols.js";
import { someStep } from "../model/walk.js";

const MOST_DEPTH = 16;

/** The assignments and DIMs that are sure to be the first use of their variables, in the order in which they run. */
export function findFirstSteps({ census, graph, program }: Analysis): (Assign | Dim)[] {
  const found: (Assign | Dim)[] = [];
  const named = new Set<Variable>();
  const seen = new Set<Unit>();
  const calls = new Map<Unit | undefined, number>();
  for (const unit of census.units.values()) {
    const callees = [
      ...unit.calls.map(({ routine }) => census.entries.get(routine)),
      ...unit.successors.map((place) => census.units.get(place)),
    ];
    for (const callee of callees) calls.set(callee, (calls.get(callee) ?? 0) + 1);
  }
  const interrupters = [...census.handlers, ...census.traps, ...census.jumpTargets];
  for (const place of interrupters) calls.delete(census.units.get(place));

  function mayRun(first: Unit | undefined): void {
    const pending = first ? [first] : [];
    for (const unit of pending) {
      if (seen.has(unit)) continue;
      seen.add(unit);
      for (const variable of unit.variables) named.add(variable);
      for (const callee of graph.calleesOf(unit)) pending.push(callee);
    }
  }
  const naming: AccessListener = {
    read: ({ variable }) => void named.add(variable),
    write: (variable) => void named.add(variable),
    builtin() {},
    call: ({ routine }) => mayRun(census.entries.get(routine)),
  };
  function pass(step: Step): void {
    walkOwn(step, naming);
    if ("place" in step) mayRun(census.units.get(step.place));
    // What a handler leads to may run from here on.
    if (step.kind === "onError" || step.kind === "onEvent")
      for (const place of interrupters.splice(0)) mayRun(census.units.get(place));
  }
  function calleeOf(step: Step): Unit | undefined {
    if (step.kind === "call") return step.args.length === 0 ? census.entries.get(step.routine) : undefined;
    return step.kind === "enter" || step.kind === "transfer" ? census.units.get(step.place) : undefined;
  }
  function visit(step: Step, depth: number): void {
    if (step.kind === "attempt" && step.action.kind !== "call") return visit(step.action, depth);
    if (step.kind === "sequence") return step.steps.forEach((action) => visit(action, depth));
    const variable =
      step.kind === "dim"
        ? step.variable
        : step.kind === "assign" && step.target.kind === "variable" && step.target.variable;
    if (variable && !named.has(variable)) found.push(step as Assign | Dim);
    const callee = calleeOf(step);
    if (callee && calls.get(callee) === 1 && depth < MOST_DEPTH) follow(callee, depth + 1);
    else forEachStep([step], pass);
  }
  function follow(unit: Unit, depth: number): void {
    for (const step of unit.place.body) {
      visit(step, depth);
      // Its caller may go on without the rest.
      if (depth > 0 && someStep([step], ({ kind }) => kind === "leave" || kind === "transfer")) break;
    }
    mayRun(unit);
  }
  follow(census.entries.get(program.modules[0].main)!, 0);
  return found;
}
