import { host } from "../../core/host.js";
import { ErrorCode, raise } from "../../core/errors.js";
import { int } from "../values/numbers.js";
import type { Ref } from "../values/references.js";
import { nulls } from "../values/strings.js";
import { type Bound, Shape } from "./shape.js";

/** The most elements, and the most bytes, that one array may have. More is "Out of memory". */
const MAX_ARRAY_ELEMENTS = 2 ** 22;
const MAX_ARRAY_BYTES = 2 ** 25;

const ABSENT = /* @__PURE__ */ new Shape([]);

/** An array from one of its elements on. */
export interface ArraySlice {
  readonly array: BasicArray;
  /** How many elements lie before that one. */
  readonly index: number;
}

/** The bounds and the elements that an array once had. */
export class ArraySnapshot {
  readonly shape: Shape;
  readonly elements: readonly unknown[];

  constructor(shape: Shape, elements: readonly unknown[]) {
    this.shape = shape;
    this.elements = elements;
  }
}

/**
 * What arrays of all types share. Each type writes out its own `get` and `set`: one inherited method would see
 * every kind of storage, and run some twenty times slower. They compare without a sign, so that one test covers both
 * bounds.
 */
export abstract class BasicArray<Element = unknown> {
  declare shape: Shape;
  declare isStatic: boolean;
  /** The lower bound and the length of an array of one dimension. For any other the length is 0. */
  declare protected first: number;
  declare protected count: number;
  /** Tells whoever lent the array memory that it no longer uses it. */
  declare private onMoveOut: (() => void) | undefined;

  /** With bounds the array is static; without, it is dynamic and absent until `dim` or `redim`. */
  constructor(...bounds: Bound[]) {
    this.declareBounds(bounds);
  }

  /** The size of one element in BASIC's memory. */
  abstract get elementSize(): number;

  /** The elements' bytes, live in both directions until the array is moved, erased or dimensioned again. */
  abstract bytes(): Uint8Array;

  /** The element with this index, counted from 0 through all dimensions. */
  abstract getAt(index: number): Element;
  abstract setAt(index: number, value: Element): void;

  /** Replaces the storage by this many blank elements. */
  protected abstract allocate(count: number): void;
  /** Blanks the elements where they are. */
  protected abstract blank(): void;
  /** Copies the elements into `target`, and keeps them there. */
  protected abstract relocate(target: Uint8Array): void;

  /** The bytes that `moveTo` needs: those of the elements and of the spare one that takes unchecked overruns. */
  get footprint(): number {
    return (this.shape.length + 1) * this.elementSize;
  }

  /** DIM of a dynamic array, which must not be there yet. */
  dim(...bounds: Bound[]): void {
    if (this.shape !== ABSENT) raise(ErrorCode.DuplicateDefinition);
    this.reshape(new Shape(bounds));
  }

  /** REDIM: gives a dynamic array new bounds and blank elements. */
  redim(...bounds: Bound[]): void {
    if (this.isStatic) raise(ErrorCode.DuplicateDefinition);
    this.erase();
    this.dim(...bounds);
  }

  /** ERASE: blanks a static array, and frees a dynamic one. */
  erase(): void {
    if (this.isStatic) this.blank();
    else this.reshape(ABSENT);
  }

  /** The array from this element on, for sprites, palettes and VARPTR. */
  from(...subscripts: number[]): ArraySlice {
    const x = subscripts[0] - this.first;
    const isPlain = subscripts.length === 1 && x === (x & 0xffff) && x < this.count;
    return { array: this, index: isPlain ? x | 0 : this.shape.locate(...subscripts) };
  }

  /**
   * Keeps the elements in `target` from now on: `footprint` bytes that start at a multiple of 8. `onMoveOut` is
   * called when the array leaves them again, by `moveOut`, another move, REDIM or ERASE.
   */
  moveTo(target: Uint8Array, onMoveOut?: () => void): void {
    this.relocate(target);
    this.onMoveOut?.();
    this.onMoveOut = onMoveOut;
  }

  /** Takes the elements back into memory of the array's own. */
  moveOut(): void {
    this.moveTo(new Uint8Array(this.footprint));
  }

  /** Takes the bounds and the elements of another array, as COMMON does after CHAIN. */
  restore({ shape, elements }: ArraySnapshot): void {
    this.reshape(shape);
    elements.forEach((element, index) => this.setAt(index, element as Element));
  }

  protected declareBounds(bounds: readonly Bound[]): void {
    this.isStatic = bounds.length > 0;
    this.reshape(this.isStatic ? new Shape(bounds) : ABSENT);
  }

  private reshape(shape: Shape): void {
    if (shape.length > MAX_ARRAY_ELEMENTS || shape.length * this.elementSize > MAX_ARRAY_BYTES) {
      raise(
        ErrorCode.OutOfMemory,
        `an array may have ${MAX_ARRAY_ELEMENTS} elements and ${MAX_ARRAY_BYTES} bytes`,
      );
    }
    // A few large arrays fill the memory before any loop has let the host look.
    if (shape.length > 0xffff) host.watchdog?.();
    this.allocate(shape === ABSENT ? 0 : shape.length + 1);
    this.shape = shape;
    this.first = shape.lowers[0] ?? 0;
    this.count = shape.counts.length === 1 ? shape.length : 0;
    this.onMoveOut?.();
    this.onMoveOut = undefined;
    if (shape.counts.length > 3) this.acceptAnyRank();
  }

  /** The usual `get` and `set` take three subscripts at most, so that they need no list of arguments. */
  private acceptAnyRank(): void {
    Object.assign(this, {
      get: (...subscripts: number[]): Element => this.getAt(this.shape.locate(...subscripts)),
      set: (...args: unknown[]): void => {
        const value = args.pop() as Element;
        this.setAt(this.shape.locate(...(args as number[])), value);
      },
    });
  }
}

/** The live bytes of an array, or of a slice up to the array's end. Ask again for each use. */
export function bytesOf(source: BasicArray | ArraySlice): Uint8Array {
  const array = source instanceof BasicArray ? source : source.array;
  if (array.shape === ABSENT) raise(ErrorCode.SubscriptOutOfRange);
  const start = source instanceof BasicArray ? 0 : source.index * array.elementSize;
  return start === 0 ? array.bytes() : array.bytes().subarray(start);
}

/** One element of an array as a shared variable: writing it changes the array. */
export function elementRef<Element>(array: BasicArray<Element>, ...subscripts: number[]): Ref<Element> {
  const index = array.shape.locate(...subscripts);
  return {
    get value(): Element {
      return array.getAt(index);
    },
    set value(value: Element) {
      array.setAt(index, value);
    },
  };
}

function dimensionOf({ shape }: BasicArray, dimension: number): number {
  const index = int(dimension) - 1;
  return index >= 0 && index < shape.counts.length ? index : raise(ErrorCode.SubscriptOutOfRange);
}

/** LBOUND: the lowest subscript of a dimension. */
export function lbound(array: BasicArray, dimension = 1): number {
  return array.shape.lowers[dimensionOf(array, dimension)];
}

/** UBOUND: the highest subscript of a dimension. */
export function ubound(array: BasicArray, dimension = 1): number {
  const index = dimensionOf(array, dimension);
  return array.shape.lowers[index] + array.shape.counts[index] - 1;
}

type PlainArray = Int16Array | Int32Array | Float32Array | Float64Array | readonly (object | string)[];

/** Works on arrays and records alike. A string in a record has a fixed length, and one in an array has none. */
function blankAll(holder: object): void {
  if (ArrayBuffer.isView(holder))
    return void new Uint8Array(holder.buffer, holder.byteOffset, holder.byteLength).fill(0);
  if (Array.isArray(holder) && typeof holder[0] === "string") return void holder.fill("");
  for (const [key, value] of Object.entries(holder) as [string, object | string | number][]) {
    if (typeof value === "object") blankAll(value);
    else Reflect.set(holder, key, typeof value === "string" ? nulls(value.length) : 0);
  }
}

/** ERASE: blanks static arrays and JavaScript's own, and frees dynamic ones. */
export function erase(...arrays: (BasicArray | PlainArray)[]): void {
  for (const array of arrays) {
    if (array instanceof BasicArray) array.erase();
    else blankAll(array);
  }
}
