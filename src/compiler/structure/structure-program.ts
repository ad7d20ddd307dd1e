import type { StructuredProgram } from "../model/places.js";
import type { Program } from "../model/program.js";
import { RoutineFacts } from "./cut/routine-facts.js";
import type { Entrances } from "./cut/simple-statements.js";
import { routinesOf, buildProgramGraph } from "./graph/program-graph.js";
import { type Form, structureRoutine } from "./structure-routine.js";

/** Turns every routine's jumps into loops, branches and places. */
export function structureProgram(program: Program, form: Form, compiled = false): StructuredProgram {
  const graph = buildProgramGraph(program);
  const entrances: Entrances = { handlers: new Map(), traps: new Map() };
  return new Map(
    routinesOf(program).map((routine) => {
      const facts = new RoutineFacts(routine, graph, { controlFlow: form, compiled });
      return [routine, { routine, places: structureRoutine(facts, entrances, form) }];
    }),
  );
}
