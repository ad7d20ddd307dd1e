// What `qb2ts inspect` shows, as plain data. docs/inspector.md describes it as the JSON format.
import type { Diagnostic } from "../diagnostic.js";
import type { PlaceRole } from "../model/places.js";
import type { OutputFile, TranspileResult } from "../transpile-types.js";

/** A line of BASIC. */
export interface Position {
  readonly file: string;
  readonly line: number;
}

/** One function of the TypeScript. */
export interface FunctionFacts extends Position {
  readonly name: string;
  readonly basicName: string;
  readonly role: "main" | "sub" | "function" | "def" | Exclude<PlaceRole, "entry">;
  readonly isAsync: boolean;
  readonly remarks: readonly Remark[];
}

/** `from` and `to` are indexes of `functions`. `handler` is ON ERROR or an event trap. */
export interface Call {
  readonly from: number;
  readonly to: number;
  readonly kind: "call" | "gosub" | "goto" | "handler";
}

/** BASIC statements that run one after another. */
export interface FlowBlock extends Position {
  readonly column: number;
  readonly lastLine: number;
  /** The index of the function that it became a part of. */
  readonly owner: number;
  /** How many recovered loops lie around it. */
  readonly loopDepth: number;
}

/** `from` and `to` are indexes of the routine's blocks. */
export interface FlowEdge {
  readonly from: number;
  readonly to: number;
  readonly kind: "next" | "true" | "false" | "case" | "goto" | "gosub";
}

/** Why the TypeScript has the form that it has here. */
export interface Remark extends Position {
  readonly subject: "loop" | "label" | "scene";
  readonly text: string;
}

/** The control flow of module-level code, or of a procedure. */
export interface RoutineFlow {
  /** The index of the function at which it starts. */
  readonly entry: number;
  /** In the order of the text. It starts at the first. */
  readonly blocks: readonly FlowBlock[];
  readonly edges: readonly FlowEdge[];
}

export interface VariableFacts extends Position {
  /** As the `names` setting spells it. */
  readonly basicName: string;
  readonly basicType: string;
  readonly name: string;
  readonly type: string;
  /** "module", "common", or the functions that declare it. */
  readonly home: string;
}

/** The lines that depend on one thing about the PC. */
export interface ChecklistItem {
  readonly subject: string;
  readonly advice: string;
  readonly lines: readonly Position[];
}

export interface Inspection {
  readonly version: 1;
  readonly status: TranspileResult["status"];
  readonly basic: readonly { readonly name: string; readonly text: string }[];
  readonly typescript: readonly OutputFile[];
  readonly functions: readonly FunctionFacts[];
  readonly calls: readonly Call[];
  readonly routines: readonly RoutineFlow[];
  readonly variables: readonly VariableFacts[];
  readonly checklist: readonly ChecklistItem[];
  readonly diagnostics: readonly Diagnostic[];
}
