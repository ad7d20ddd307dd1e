// How values lie in bytes: little-endian, and records without padding.
import { byteOf, fromBytes } from "../../core/code-page.js";
import type { NumberType } from "./numbers.js";

/** The type of a value, for what needs its bytes. A number is the length of a fixed-length string. */
export type Layout = NumberType | "string" | number | RecordLayout;

export interface Field {
  readonly name: string;
  readonly layout: Layout;
  readonly offset: number;
}

/** The bytes of a TYPE. */
export interface RecordLayout<T extends object = object> {
  readonly create: () => T;
  readonly fields: readonly Field[];
  /** What LEN gives for it. */
  readonly size: number;
}

/** Describes a TYPE that meets files, LSET or memory: how to make one, and its fields in order. */
export function recordLayout<T extends object>(
  create: () => T,
  fieldLayouts: Readonly<Record<keyof T, Layout>>,
): RecordLayout<T> {
  const fields: Field[] = [];
  let size = 0;
  for (const [name, layout] of Object.entries<Layout>(fieldLayouts)) {
    fields.push({ name, layout, offset: size });
    size += sizeOf(layout);
  }
  return { create, fields, size };
}

/** A value's size in bytes. That of a variable-length string is its descriptor's. */
export function sizeOf(layout: Layout): number {
  if (typeof layout === "object") return layout.size;
  if (typeof layout === "number") return layout;
  return layout === "integer" ? 2 : layout === "double" ? 8 : 4;
}

export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}

export function loadNumber(view: DataView, offset: number, type: NumberType): number {
  if (type === "integer") return view.getInt16(offset, true);
  if (type === "long") return view.getInt32(offset, true);
  return type === "single" ? view.getFloat32(offset, true) : view.getFloat64(offset, true);
}

export function storeNumber(view: DataView, offset: number, type: NumberType, value: number): void {
  if (type === "integer") view.setInt16(offset, value, true);
  else if (type === "long") view.setInt32(offset, value, true);
  else if (type === "single") view.setFloat32(offset, value, true);
  else view.setFloat64(offset, value, true);
}

export function loadText(view: DataView, offset: number, length: number): string {
  return fromBytes(new Uint8Array(view.buffer, view.byteOffset + offset, length));
}

type Fields = Record<PropertyKey, unknown>;

/** Reads a number or a fixed-length string. */
export function loadScalar(view: DataView, offset: number, layout: NumberType | number): number | string {
  return typeof layout === "number" ? loadText(view, offset, layout) : loadNumber(view, offset, layout);
}

/** Fills a record, and the records inside it, in place. */
export function loadRecord(view: DataView, offset: number, layout: RecordLayout, record: object): void {
  const values = record as Fields;
  for (const field of layout.fields) {
    if (typeof field.layout === "object") {
      loadRecord(view, offset + field.offset, field.layout, values[field.name] as object);
    } else if (field.layout !== "string") {
      values[field.name] = loadScalar(view, offset + field.offset, field.layout);
    }
  }
}

/** Writes a number, a fixed-length string or a record. A variable-length string has no bytes of its own here. */
export function storeValue(view: DataView, offset: number, layout: Layout, value: unknown): void {
  if (typeof layout === "object") {
    for (const field of layout.fields) {
      storeValue(view, offset + field.offset, field.layout, (value as Fields)[field.name]);
    }
  } else if (typeof layout === "number") {
    const text = value as string;
    for (let i = 0; i < layout; i++) {
      view.setUint8(offset + i, i < text.length ? byteOf(text.charCodeAt(i)) : 32);
    }
  } else if (layout !== "string") {
    storeNumber(view, offset, layout, value as number);
  }
}

/** The bytes behind attached values. Replacing `view` moves them all at once. */
export interface Backing {
  view: DataView;
}

/** Copies `holder[key]` to the bytes at `offset`; from then on, reading or writing it reads or writes them. */
export function attachValue(
  holder: object,
  key: PropertyKey,
  layout: Layout,
  backing: Backing,
  offset: number,
): void {
  const value = (holder as Fields)[key];
  if (typeof layout === "object") {
    attachRecord(value as object, layout, backing, offset);
  } else if (layout !== "string") {
    storeValue(backing.view, offset, layout, value);
    Object.defineProperty(holder, key, {
      get: () => loadScalar(backing.view, offset, layout),
      set(newValue: unknown): void {
        storeValue(backing.view, offset, layout, newValue);
      },
      configurable: true,
      enumerable: true,
    });
  }
}

/** Does {@link attachValue} for every field of a record. */
export function attachRecord(record: object, layout: RecordLayout, backing: Backing, offset: number): void {
  for (const field of layout.fields) {
    attachValue(record, field.name, field.layout, backing, offset + field.offset);
  }
}

/** LSET between records: copies as many bytes as the shorter one has. */
export function copyBytes(target: object, targetType: Layout, source: object, sourceType: Layout): void {
  const view = new DataView(new ArrayBuffer(Math.max(sizeOf(targetType), sizeOf(sourceType))));
  storeValue(view, 0, targetType, target);
  storeValue(view, 0, sourceType, source);
  if (typeof targetType === "object") loadRecord(view, 0, targetType, target);
}

/** Gives every field of `target` the value that it has in `source`, matching them by position. */
export function copyFields(target: object, source: object): void {
  const values: unknown[] = Object.values(source);
  Object.keys(target).forEach((name, position) => {
    const [current, value]: unknown[] = [(target as Fields)[name], values[position]];
    if (typeof current !== typeof value) return;
    if (typeof current === "object") copyFields(current as object, value as object);
    else (target as Fields)[name] = value;
  });
}
