import type { StructuredProgram } from "../model/places.js";
import type { Program } from "../model/program.js";

/** Turns every routine's jumps into loops, branches and places. */
export function structureProgram(program: Program, form: "structured" | "dispatcher"): StructuredProgram {
  throw new Error(`Cannot yet give the ${form} form of ${program.modules[0].file}`);
}
