import type { Span } from "../diagnostic.js";
import type { Expression } from "./expressions.js";
import { isRecord, type Comments, type Type } from "./types.js";

/**
 * - `module`: of module-level code, whether or not procedures share it. Modules that meet in COMMON share one Variable.
 * - `static`: of a procedure, and kept between calls.
 * - `result`: what a FUNCTION or DEF FN assigns to its own name.
 */
export type Storage = "module" | "local" | "static" | "parameter" | "result";

export interface ArrayShape {
  /** Inclusive bounds of a static array. A dynamic array, or an array parameter, has none. */
  readonly bounds?: readonly Bounds[];
}

/** The lower bound is left out when it is 0 by default; OPTION BASE 1 fills it in. */
export interface Bounds {
  readonly lower?: Expression;
  readonly upper: Expression;
}

/** One object per variable: expressions refer to it, so names never need looking up again. */
export interface Variable {
  /** As the author first spelled it, without a type suffix. */
  readonly name: string;
  /** Of the variable, or of its elements. */
  readonly type: Type;
  readonly storage: Storage;
  readonly array?: ArrayShape;
  /** A DEF FN or BYVAL parameter. */
  readonly byValue?: boolean;
  /** Made by the converter rather than the author. */
  readonly temporary?: boolean;
  /** The author's variable, some of whose uses this one took over. */
  readonly original?: Variable;
  /** The keys by which the user named the uses that this one took over. */
  readonly useKeys?: readonly string[];
  readonly span: Span;
  readonly comments?: Comments;
}

export interface Constant {
  readonly name: string;
  readonly type: Type;
  /** Already converted to the type. */
  readonly value: number | string;
  readonly expression: Expression;
  /** The runtime's object that it is a member of, if it is not the program's own. */
  readonly group?: string;
  readonly span: Span;
  readonly comments?: Comments;
}

/** A line label or line number. A number's name has no leading zeros. */
export interface Label {
  readonly name: string;
  readonly span: Span;
}

/** Identifies a loop or block to the statements that leave or repeat it. */
export interface JumpTarget {
  /** The BASIC label that it stands for, if any. */
  readonly name?: string;
}

export interface DataItem {
  readonly text: string;
  readonly quoted: boolean;
}

/** One DATA statement. */
export interface DataRow {
  readonly items: readonly DataItem[];
  readonly span: Span;
  readonly comments?: Comments;
}

/** The DATA from one place that RESTORE names up to the next. It may be empty. */
export interface DataGroup {
  /** Absent only for a first group that no RESTORE names. */
  readonly label?: Label;
  readonly rows: readonly DataRow[];
}

export function isScalar(variable: Variable): boolean {
  return !variable.array && !isRecord(variable.type);
}
