// What BASIC's statements need of JavaScript's own arrays.
import { ErrorCode, raise } from "../../core/errors.js";
import { type ArraySlice, BasicArray, bytesOf } from "./basic-array.js";

export type TypedArray = Int16Array | Int32Array | Float32Array | Float64Array;

interface TypedSlice {
  readonly array: TypedArray;
  readonly index: number;
}

/** Where a sprite or a palette lies: in an array, from its start or from one of its elements on. */
export type ArrayPart = BasicArray | ArraySlice | TypedArray | TypedSlice;

/** A typed array from this element on, for sprites and palettes. */
export function startingAt(array: TypedArray, index: number): TypedSlice {
  return { array, index };
}

const views = /* @__PURE__ */ new WeakMap<TypedArray, Uint8Array>();

const arrayOf = (part: ArrayPart): BasicArray | TypedArray => ("index" in part ? part.array : part);

/** The bytes of the whole array. They are kept, so that drawing a sprite costs no new view. */
export function wholeBytes(part: ArrayPart): Uint8Array {
  const array = arrayOf(part);
  if (array instanceof BasicArray) return bytesOf(array);
  let bytes = views.get(array);
  if (!bytes) views.set(array, (bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength)));
  return bytes;
}

export function elementSizeOf(part: ArrayPart): number {
  const array = arrayOf(part);
  return array instanceof BasicArray ? array.elementSize : array.BYTES_PER_ELEMENT;
}

/** Where the part begins among its `wholeBytes`. */
export function startOf(part: ArrayPart): number {
  return "index" in part ? part.index * elementSizeOf(part) : 0;
}

/** DIM of a dynamic array that is still there is "Duplicate definition". */
export function requireErased(array: ArrayLike<unknown>): void {
  if (array.length > 0) raise(ErrorCode.DuplicateDefinition);
}

/** Stores a list of values from an element on. Of several subscripts, the last one counts up. */
export function fillFrom<Element>(
  array: BasicArray<Element>,
  start: number | readonly number[],
  values: readonly Element[],
): void;
export function fillFrom<Element>(
  array: Record<number, Element>,
  start: number,
  values: readonly Element[],
): void;
export function fillFrom<Element>(
  array: BasicArray<Element> | Record<number, Element>,
  start: number | readonly number[],
  values: readonly Element[],
): void {
  const row = [start].flat();
  let index = row.pop()!;
  for (const value of values) {
    if (array instanceof BasicArray) array.setAt(array.shape.locate(...row, index++), value);
    else array[index++] = value;
  }
}
