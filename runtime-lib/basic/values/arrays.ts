import type { DoubleArray, IntegerArray, LongArray, SingleArray } from "./arrays/number-arrays.js";
import type { FixedStringArray, RecordArray, StringArray } from "./arrays/object-arrays.js";

export {
  type ArraySlice,
  BasicArray,
  bytesOf,
  elementRef,
  erase,
  lbound,
  ubound,
} from "./arrays/basic-array.js";
export * from "./arrays/number-arrays.js";
export * from "./arrays/object-arrays.js";
export { type Bound, useCompilerRules } from "./arrays/shape.js";

/** An array of any element type. */
export type AnyArray =
  IntegerArray | LongArray | SingleArray | DoubleArray | StringArray | FixedStringArray | RecordArray<object>;
