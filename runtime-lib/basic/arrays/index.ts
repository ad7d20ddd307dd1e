import type { DoubleArray, IntegerArray, LongArray, SingleArray } from "./number-arrays.js";
import type { FixedStringArray, RecordArray, StringArray } from "./object-arrays.js";

export { type ArraySlice, BasicArray, bytesOf, elementRef, erase, lbound, ubound } from "./basic-array.js";
export * from "./number-arrays.js";
export * from "./object-arrays.js";
export * from "./plain-arrays.js";
export { type Bound, useCompilerRules } from "./shape.js";

/** An array of any element type. */
export type AnyArray =
  IntegerArray | LongArray | SingleArray | DoubleArray | StringArray | FixedStringArray | RecordArray<object>;
