import { host } from "../../core/host.js";
import { illegalCall } from "../../core/errors.js";
import {
  attachRecord,
  type Backing,
  copyFields,
  loadText,
  type RecordLayout,
  storeValue,
  viewOf,
} from "../values/layout.js";
import { fieldRef, type Ref } from "../values/references.js";
import { fixed, nulls } from "../values/strings.js";
import { BasicArray, elementRef } from "./basic-array.js";
import { createRecords } from "./record-memory.js";
import type { Bound } from "./shape.js";

function filled<T>(count: number, value: T): T[] {
  const elements: T[] = [];
  elements.length = count;
  return elements.fill(value);
}

/** An array of variable-length strings. */
export class StringArray extends BasicArray<string> {
  declare private data: string[];

  get elementSize(): number {
    return 4;
  }

  /** The element at these subscripts. */
  get(...subscripts: number[]): string;
  get(i: number, j?: number, k?: number): string {
    const x = (i - this.first) | 0;
    return this.data[
      j === undefined && i === (i | 0) && x >>> 0 < this.count >>> 0 ? x : this.shape.at(i, j, k)
    ];
  }

  /** Stores the last argument at the subscripts before it. */
  set(...subscriptsAndValue: (number | string)[]): void;
  set(i: number, a: number | string, b?: number | string, c?: number | string): void {
    const value = (c ?? b ?? a) as string;
    const x = (i - this.first) | 0;
    const index =
      b === undefined && i === (i | 0) && x >>> 0 < this.count >>> 0 ? x : this.shape.before(i, a, b, c);
    this.data[index] = value;
    // A short loop that stores long strings could fill the memory before the host has a look.
    if (value.length > 255) host.watchdog?.();
  }

  /** One element as a variable, for FIELD and SADD. */
  ref(...subscripts: number[]): Ref<string> {
    return fieldRef(this.data, this.shape.locate(...subscripts));
  }

  getAt(index: number): string {
    return this.data[index];
  }

  setAt(index: number, value: string): void {
    this.data[index] = value;
  }

  /** The characters lie elsewhere, so such an array has no bytes to show. */
  bytes(): Uint8Array {
    return illegalCall();
  }

  protected allocate(count: number): void {
    this.data = filled(count, "");
  }

  protected blank(): void {
    this.data.fill("");
  }

  protected relocate(): void {}
}

/** Elements that are ordinary JavaScript values until something asks for their bytes. */
abstract class PackableArray<Element> extends BasicArray<Element> {
  declare protected data: Element[];
  /** Where the elements are once they have been packed into bytes. */
  declare protected backing: (Backing & { bytes: Uint8Array }) | undefined;

  protected abstract blankElements(count: number): Element[];
  /** Writes the elements to `backing`, where they stay. */
  protected abstract pack(backing: Backing): void;

  bytes(): Uint8Array {
    return this.backing?.bytes ?? this.relocate(new Uint8Array(this.footprint));
  }

  protected allocate(count: number): void {
    this.data = count === 0 ? [] : this.blankElements(count);
    this.backing = undefined;
  }

  protected blank(): void {
    if (this.backing) this.backing.bytes.fill(0);
    else this.allocate(this.data.length);
  }

  protected relocate(target: Uint8Array): Uint8Array {
    const moved = { view: viewOf(target), bytes: target.subarray(0, this.shape.length * this.elementSize) };
    if (this.backing) {
      target.set(this.backing.bytes);
      Object.assign(this.backing, moved);
    } else {
      this.pack(moved);
      this.backing = moved;
    }
    return moved.bytes;
  }
}

/** An array of `STRING * length`. */
export class FixedStringArray extends PackableArray<string> {
  private readonly stringLength: number;

  constructor(length: number, ...bounds: Bound[]) {
    super();
    this.stringLength = length;
    this.declareBounds(bounds);
  }

  get elementSize(): number {
    return this.stringLength;
  }

  /** The element at these subscripts. */
  get(...subscripts: number[]): string;
  get(i: number, j?: number, k?: number): string {
    return this.getAt(this.shape.at(i, j, k));
  }

  /** Stores the last argument, padded or cut, at the subscripts before it. */
  set(...subscriptsAndValue: (number | string)[]): void;
  set(i: number, a: number | string, b?: number | string, c?: number | string): void {
    this.setAt(this.shape.before(i, a, b, c), (c ?? b ?? a) as string);
  }

  /** One element as a variable. */
  ref(...subscripts: number[]): Ref<string> {
    return elementRef(this, ...subscripts);
  }

  getAt(index: number): string {
    const { backing, stringLength } = this;
    return backing ? loadText(backing.view, index * stringLength, stringLength) : this.data[index];
  }

  setAt(index: number, value: string): void {
    const { backing, stringLength } = this;
    if (backing) storeValue(backing.view, index * stringLength, stringLength, value);
    else this.data[index] = fixed(value, stringLength);
  }

  protected blankElements(count: number): string[] {
    return filled(count, nulls(this.stringLength));
  }

  protected pack({ view }: Backing): void {
    this.data.forEach((text, index) => storeValue(view, index * this.stringLength, this.stringLength, text));
  }
}

/** An array of a TYPE. It takes the function that makes one record, or the layout if its bytes are ever needed. */
export class RecordArray<T extends object> extends PackableArray<T> {
  private readonly create: () => T;
  private readonly layout: RecordLayout<T> | undefined;

  constructor(createOrLayout: (() => T) | RecordLayout<T>, ...bounds: Bound[]) {
    super();
    this.layout = typeof createOrLayout === "function" ? undefined : createOrLayout;
    this.create = typeof createOrLayout === "function" ? createOrLayout : createOrLayout.create;
    this.declareBounds(bounds);
  }

  get elementSize(): number {
    return this.layout?.size ?? 1;
  }

  /** The record at these subscripts: the element itself, not a copy. */
  get(...subscripts: number[]): T;
  get(i: number, j?: number, k?: number): T {
    const x = (i - this.first) | 0;
    return this.data[
      j === undefined && i === (i | 0) && x >>> 0 < this.count >>> 0 ? x : this.shape.at(i, j, k)
    ];
  }

  getAt(index: number): T {
    return this.data[index];
  }

  setAt(index: number, value: T): void {
    copyFields(this.data[index], value);
  }

  protected blankElements(count: number): T[] {
    return createRecords(this.create, count);
  }

  protected pack(backing: Backing): void {
    const layout = this.layout ?? illegalCall();
    this.data.forEach((record, index) => attachRecord(record, layout, backing, index * layout.size));
  }
}
