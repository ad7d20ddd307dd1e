import type { Builtin } from "../../dialects/builtin.js";
import { walkOwn } from "../../model/accesses.js";
import type { Step } from "../../model/places.js";
import type { Module, Program, Routine } from "../../model/program.js";
import type { BuiltinStatement, Statement } from "../../model/statements.js";
import type { Label, Variable } from "../../model/symbols.js";
import { forEachBody, routinesIn } from "../../model/walk.js";
import { temporary } from "../../model/builders.js";
import { append } from "../../model/steps.js";
import { Context, Contexts } from "./contexts.js";
import { Exit, findExits, linkReturnLabels } from "./exits.js";
import { ControlFlowGraph, type Point } from "./control-flow-graph.js";
import { ANY_HANDLER, Handlers } from "./handlers.js";

/** Where control may go in a whole program, and in which contexts each statement runs. */
export interface ProgramGraph {
  /** Routines without jumps have none, unless the program traps errors or events. */
  readonly graphs: ReadonlyMap<Routine, ControlFlowGraph>;
  readonly handlers: Handlers;
  /** Whether a handler or a trap may abandon the code that it interrupted. */
  readonly canJump: boolean;
  /** Whether a trap may RETURN to a label from which another RETURN can be reached. */
  readonly trapsReturn: boolean;
  /** The levels of `Context` at which an error may lead to a RETURN. */
  readonly interruptedLevels: number;
  /** Counts the running procedures, where a RESUME to a label has to know of them in order to forget the GOSUBs. */
  readonly procedureDepth: Variable | undefined;
  readonly moduleOf: ReadonlyMap<Routine, Module>;
  /** The routines of the modules, other than the main one, that have an ON ERROR. */
  readonly guardedLibraries: ReadonlySet<Routine>;
  /** The trap statements that the program uses with STOP. */
  readonly stoppedTraps: ReadonlySet<Builtin>;
}

const JUMPS: readonly Statement["kind"][] = ["goto", "gosub", "return", "computedJump", "resume", "onEvent"];

export function setsTrap({ builtin, args }: BuiltinStatement, state: "on" | "stop"): boolean {
  const word = args.at(-1);
  return word?.kind === "word" && word.word === state && builtin.traits.setsTrap && !builtin.traits.inert;
}

/** Also adds to `stoppedTraps`. */
function kindsIn(routine: Routine, stoppedTraps: Set<Builtin>): Set<Statement["kind"]> {
  const kinds = new Set<Statement["kind"]>();
  const scan = (statements: readonly Statement[]): void => {
    for (const statement of statements) {
      const { kind } = statement;
      if (kind === "builtin" && setsTrap(statement, "stop")) stoppedTraps.add(statement.builtin);
      if (kind === "assign" || kind === "builtin" || kind === "comment" || kind === "blank") continue;
      kinds.add(kind);
      forEachBody(statement, scan);
    }
  };
  scan(routine.body);
  return kinds;
}

function linkCalls(points: readonly Point[], graphs: ReadonlyMap<Routine, ControlFlowGraph>): void {
  let caller: Point;
  const ignore = (): void => {};
  const call = ({ routine }: { routine: Routine }): void => caller.call(graphs.get(routine)!.entry);
  const listener = { read: ignore, write: ignore, builtin: ignore, call };
  for (caller of points) {
    const { statement } = caller;
    if (statement?.kind === "sequence") for (const step of statement.steps) walkOwn(step, listener);
    else if (statement?.kind !== "computedJump") walkOwn((statement ?? {}) as Step, listener);
  }
}

function findInterruptions(
  points: readonly Point[],
  canJump: boolean,
  areSeparate: boolean,
): Pick<ProgramGraph, "handlers" | "trapsReturn"> {
  findExits(points, canJump);
  const handlers = new Handlers(points, areSeparate);
  const mayReturnLater = ({ graph }: Point): boolean =>
    handlers.returning !== 0 || graph.returnLabels.some((label) => graph.pointAt(label).exits & Exit.returns);
  const trapsReturn = points.some(
    ({ statement, named }) => statement?.kind === "onEvent" && named?.returnsTo && mayReturnLater(named),
  );
  return { handlers, trapsReturn };
}

export function routinesOf(program: Program): Routine[] {
  return program.modules.flatMap(routinesIn);
}

/** `everyRoutine` asks for the graphs of routines without jumps too. */
export function buildProgramGraph(program: Program, everyRoutine = false): ProgramGraph {
  const stoppedTraps = new Set<Builtin>();
  const kinds = new Map(routinesOf(program).map((routine) => [routine, kindsIn(routine, stoppedTraps)]));
  const libraries = program.modules.slice(1).map(routinesIn);
  const guardedLibraries = new Set(
    libraries.filter((routines) => routines.some((routine) => kinds.get(routine)!.has("onError"))).flat(),
  );
  const uses = (kind: Statement["kind"]): boolean => kinds.values().some((used) => used.has(kind));
  const [trapsErrors, trapsEvents] = [uses("onError"), uses("onEvent")];
  const labels = new Map<Label, Point>();
  const graphs = new Map<Routine, ControlFlowGraph>();
  for (const [routine, used] of kinds) {
    const isTrapped = trapsErrors || (trapsEvents && routine.kind === "main");
    if (everyRoutine || isTrapped || JUMPS.some((kind) => used.has(kind))) {
      graphs.set(routine, new ControlFlowGraph(routine, labels, everyRoutine || trapsErrors));
    }
  }
  if (trapsErrors)
    for (const routine of program.missing) graphs.set(routine, new ControlFlowGraph(routine, labels, true));

  const all = [...graphs.values()];
  const points: Point[] = [];
  for (const graph of all) append(points, graph.points);
  for (const graph of all) graph.linkLabels();
  for (const graph of all) linkReturnLabels(graph);
  if (trapsErrors) linkCalls(points, graphs);
  const hasReturnLabels = all.some(({ returnLabels }) => returnLabels.length > 0);
  const canJump = trapsErrors || (trapsEvents && hasReturnLabels);
  let { handlers, trapsReturn } = findInterruptions(points, canJump, guardedLibraries.size > 0);
  if ((trapsReturn || handlers.returning) && hasReturnLabels) {
    for (const graph of all) linkAllReturnLabels(graph);
    ({ handlers, trapsReturn } = findInterruptions(points, canJump, guardedLibraries.size > 0));
  }
  const contexts = new Contexts(handlers, trapsReturn);
  contexts.spread(all, points);
  const interruptedLevels = contexts.interruptedLevels(ANY_HANDLER);
  const forgetsGosubs =
    interruptedLevels & Context.gosub &&
    points.some(
      (point) => point.statement?.kind === "resume" && handlers.runningAt(point) & contexts.armedInProcedure,
    );
  const { main } = program.modules[0];
  return {
    graphs,
    handlers,
    canJump,
    trapsReturn,
    interruptedLevels,
    procedureDepth: forgetsGosubs ? temporary(main, "procedureDepth", "double", main.span) : undefined,
    moduleOf: new Map(
      program.modules.flatMap((module) => routinesIn(module).map((routine) => [routine, module])),
    ),
    guardedLibraries,
    stoppedTraps,
  };
}

/** Once a handler or trap has left a subroutine, any RETURN may end it. */
function linkAllReturnLabels(graph: ControlFlowGraph): void {
  for (const point of graph.returnLabels.length > 0 ? graph.points : []) {
    if (point.isGosub) graph.leadToReturnLabels(point, graph.returnLabels);
  }
}
