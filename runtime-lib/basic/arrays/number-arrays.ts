import { double, int, long, single } from "../values/numbers.js";
import { BasicArray } from "./basic-array.js";

type Elements = Int16Array | Int32Array | Float32Array | Float64Array;

interface ElementsType<Data extends Elements> {
  readonly BYTES_PER_ELEMENT: number;
  new (length: number): Data;
  new (buffer: ArrayBufferLike, byteOffset: number, length: number): Data;
}

/** Numbers in a typed array. They are only ever copied as bytes, so sprites survive in floats that are NaN. */
abstract class NumberArray<Data extends Elements> extends BasicArray<number> {
  declare protected data: Data;
  declare private byteView: Uint8Array | undefined;

  protected abstract get type(): ElementsType<Data>;

  get elementSize(): number {
    return this.type.BYTES_PER_ELEMENT;
  }

  bytes(): Uint8Array {
    const { data } = this;
    return (this.byteView ??= new Uint8Array(
      data.buffer,
      data.byteOffset,
      this.shape.length * this.elementSize,
    ));
  }

  getAt(index: number): number {
    return this.data[index];
  }

  protected allocate(count: number): void {
    this.data = new this.type(count);
    this.byteView = undefined;
  }

  protected blank(): void {
    this.data.fill(0);
  }

  protected relocate(target: Uint8Array): void {
    target.set(this.bytes());
    this.data = new this.type(target.buffer, target.byteOffset, this.data.length);
    this.byteView = undefined;
  }
}

/** An array of INTEGER. */
export class IntegerArray extends NumberArray<Int16Array> {
  protected get type(): ElementsType<Int16Array> {
    return Int16Array;
  }

  /** The element at these subscripts. */
  get(...subscripts: number[]): number;
  get(i: number, j?: number, k?: number): number {
    const x = (i - this.first) | 0;
    return this.data[
      j === undefined && i === (i | 0) && x >>> 0 < this.count >>> 0 ? x : this.shape.at(i, j, k)
    ];
  }

  /** Stores the last argument, converted to INTEGER, at the subscripts before it. */
  set(...subscriptsAndValue: number[]): void;
  set(i: number, a: number, b?: number, c?: number): void {
    const value = int(c ?? b ?? a);
    const x = (i - this.first) | 0;
    const index =
      b === undefined && i === (i | 0) && x >>> 0 < this.count >>> 0 ? x : this.shape.before(i, a, b, c);
    this.data[index] = value;
  }

  setAt(index: number, value: number): void {
    this.data[index] = int(value);
  }
}

/** An array of LONG. */
export class LongArray extends NumberArray<Int32Array> {
  protected get type(): ElementsType<Int32Array> {
    return Int32Array;
  }

  /** The element at these subscripts. */
  get(...subscripts: number[]): number;
  get(i: number, j?: number, k?: number): number {
    const x = (i - this.first) | 0;
    return this.data[
      j === undefined && i === (i | 0) && x >>> 0 < this.count >>> 0 ? x : this.shape.at(i, j, k)
    ];
  }

  /** Stores the last argument, converted to LONG, at the subscripts before it. */
  set(...subscriptsAndValue: number[]): void;
  set(i: number, a: number, b?: number, c?: number): void {
    const value = long(c ?? b ?? a);
    const x = (i - this.first) | 0;
    const index =
      b === undefined && i === (i | 0) && x >>> 0 < this.count >>> 0 ? x : this.shape.before(i, a, b, c);
    this.data[index] = value;
  }

  setAt(index: number, value: number): void {
    this.data[index] = long(value);
  }
}

/** An array of SINGLE. */
export class SingleArray extends NumberArray<Float32Array> {
  protected get type(): ElementsType<Float32Array> {
    return Float32Array;
  }

  /** The element at these subscripts. */
  get(...subscripts: number[]): number;
  get(i: number, j?: number, k?: number): number {
    const x = (i - this.first) | 0;
    return this.data[
      j === undefined && i === (i | 0) && x >>> 0 < this.count >>> 0 ? x : this.shape.at(i, j, k)
    ];
  }

  /** Stores the last argument, converted to SINGLE, at the subscripts before it. */
  set(...subscriptsAndValue: number[]): void;
  set(i: number, a: number, b?: number, c?: number): void {
    const value = single(c ?? b ?? a);
    const x = (i - this.first) | 0;
    const index =
      b === undefined && i === (i | 0) && x >>> 0 < this.count >>> 0 ? x : this.shape.before(i, a, b, c);
    this.data[index] = value;
  }

  setAt(index: number, value: number): void {
    this.data[index] = single(value);
  }
}

/** An array of DOUBLE. */
export class DoubleArray extends NumberArray<Float64Array> {
  protected get type(): ElementsType<Float64Array> {
    return Float64Array;
  }

  /** The element at these subscripts. */
  get(...subscripts: number[]): number;
  get(i: number, j?: number, k?: number): number {
    const x = (i - this.first) | 0;
    return this.data[
      j === undefined && i === (i | 0) && x >>> 0 < this.count >>> 0 ? x : this.shape.at(i, j, k)
    ];
  }

  /** Stores the last argument, converted to DOUBLE, at the subscripts before it. */
  set(...subscriptsAndValue: number[]): void;
  set(i: number, a: number, b?: number, c?: number): void {
    const value = double(c ?? b ?? a);
    const x = (i - this.first) | 0;
    const index =
      b === undefined && i === (i | 0) && x >>> 0 < this.count >>> 0 ? x : this.shape.before(i, a, b, c);
    this.data[index] = value;
  }

  setAt(index: number, value: number): void {
    this.data[index] = double(value);
  }
}
