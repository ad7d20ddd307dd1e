import { rootOf } from "../model/expressions.js";
import { type AccessListener, referencedVariable, walkOwn } from "../model/accesses.js";
import type { Assign } from "../model/statements.js";
import { forEachStep } from "../model/steps.js";
import { isScalar, type Variable } from "../model/symbols.js";
import type { Aliases } from "./aliases.js";
import type { CallGraph } from "./call-graph.js";
import type { Census, Unit } from "./census.js";
import type { Definitions } from "./values/definitions.js";

/** What the author wrote and never used. Passing a variable counts as reading it, and as assigning it. */
export class Usage {
  /** Assigned somewhere, and read nowhere. */
  readonly neverRead: ReadonlySet<Variable>;
  /** Read somewhere, and assigned nowhere. */
  readonly neverAssigned: ReadonlySet<Variable>;
  /** The units that the program's start, a handler or a trap may lead to. */
  readonly reached: ReadonlySet<Unit>;
  private readonly hasHandlers: boolean;

  constructor(
    census: Census,
    graph: CallGraph,
    aliases: Aliases,
    /** Costly, and needed only for dead stores. */
    private readonly definitions: () => Definitions,
    start: Unit,
  ) {
    this.hasHandlers = census.handlers.size > 0;
    const [read, assigned] = [new Set<Variable>(), new Set<Variable>()];
    const listener: AccessListener = {
      read: ({ variable }) => read.add(variable),
      write: (variable) => assigned.add(variable),
      builtin: () => {},
      call: ({ args }) => {
        for (const variable of args.map(referencedVariable)) if (variable) assigned.add(variable);
      },
    };
    for (const { place } of census.units.values()) {
      forEachStep(place.body, (step) => {
        walkOwn(step, listener);
        if (step.kind === "for") read.add(rootOf(step.counter).variable);
      });
    }
    const isOwn = (variable: Variable): boolean =>
      variable.storage !== "parameter" && variable.storage !== "result" && !aliases.isExposed(variable);
    this.neverRead = new Set(assigned.difference(read).values().filter(isOwn));
    this.neverAssigned = new Set(read.difference(assigned).values().filter(isOwn));
    const interrupting = [...census.handlers, ...census.traps, ...census.jumpTargets];
    this.reached = graph.reachedFrom(
      start,
      interrupting.map((place) => census.units.get(place)!),
    );
  }

  /** Whether nothing reads what an assignment stores. What only an absent caller would read still counts as read. */
  isDeadStore(step: Assign, unit: Unit): boolean {
    const { variable } = rootOf(step.target);
    if (this.neverRead.has(variable)) return true;
    // A trapped error may cut a procedure short, and its caller then sees what had been stored by then.
    const outlastsCall = variable.storage !== "local" && unit.routine.kind !== "main";
    if (this.hasHandlers && outlastsCall) return false;
    return isScalar(variable) && this.reached.has(unit) && !this.definitions().isReadAfter(step);
  }
}
