import type { Routine } from "../model/program.js";
import type { Constant, Variable } from "../model/symbols.js";

/** A part of the model while the binder is still filling it in. */
export type Draft<Part> = { -readonly [Key in keyof Part]: Part[Key] };

export interface RoutineDraft extends Draft<Routine> {
  parameters: Variable[];
  variables: Variable[];
  constants: Constant[];
}

export function draftRoutine(kind: Routine["kind"], name: string, span: Routine["span"]): RoutineDraft {
  return { kind, name, parameters: [], result: undefined, variables: [], constants: [], body: [], span };
}
