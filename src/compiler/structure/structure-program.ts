import type { StructuredProgram } from "../model/places.js";
import type { Program } from "../model/program.js";
import { Circumstances } from "./cut/circumstances.js";
import type { Entrances } from "./cut/simple-statements.js";
import { routinesOf, traceProgram } from "./flow/program-flow.js";
import { structureRoutine } from "./structure-routine.js";

/** Turns every routine's jumps into loops, branches and places. */
export function structureProgram(program: Program, form: "structured" | "dispatcher"): StructuredProgram {
  const flow = traceProgram(program);
  const entrances: Entrances = { handlers: new Map(), traps: new Map() };
  return new Map(
    routinesOf(program).map((routine) => {
      const known = new Circumstances(routine, flow, form === "dispatcher");
      return [routine, { routine, places: structureRoutine(known, entrances, form) }];
    }),
  );
}
