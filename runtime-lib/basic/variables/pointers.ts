// VARPTR$: a type byte and an offset, through which PLAY and DRAW read a variable.
import { byteOf, glyphOf } from "../../core/code-page.js";
import { ErrorCode, illegalCall, raise } from "../../core/errors.js";
import type { Layout } from "../values/layout.js";
import { type Ref, slotOf } from "../values/references.js";
import { DEFAULT_SEGMENT } from "../../pc/memory.js";
import { cellFor, type Location, sliceOf } from "./addresses.js";

export const POINTER_LENGTH = 3;
const TYPE_BYTES: Readonly<Record<string, number>> = {
  integer: 2,
  string: 3,
  single: 4,
  double: 8,
  long: 20,
};

/** A pointer names a cell that stands for its variable, so the variable itself need not move. */
const readers = new Map<number, () => unknown>();

function pointerTo(holder: object, key: PropertyKey, type: number, read: () => unknown): string {
  const moveIn = (address: number): void => void readers.set(address, read);
  const moveOut = (address: number): void => void readers.delete(address);
  const offset = cellFor(holder, `pointer to ${String(key)}`, 2, moveIn, moveOut);
  return glyphOf(type) + glyphOf(offset & 0xff) + glyphOf(offset >> 8);
}

export function makePointer(location: Location, layout?: Layout): string {
  if (layout === undefined) {
    const { array, index } = sliceOf(location);
    const type = typeof array.getAt(index) === "string" ? TYPE_BYTES.string : array.elementSize;
    return pointerTo(array, index, type, () => array.getAt(index));
  }
  const variable = location as Ref<unknown>;
  const type = TYPE_BYTES[typeof layout === "string" ? layout : "string"];
  return pointerTo(...slotOf(variable), type, () => variable.value);
}

/** The value of the variable that a VARPTR$ points to. DRAW and PLAY are older than LONG, and refuse it. */
function resolvePointer(pointer: string): number | string {
  if (pointer.length !== POINTER_LENGTH || byteOf(pointer.charCodeAt(0)) === TYPE_BYTES.long) illegalCall();
  const offset = byteOf(pointer.charCodeAt(1)) | (byteOf(pointer.charCodeAt(2)) << 8);
  const value = readers.get(DEFAULT_SEGMENT * 16 + offset)?.();
  return typeof value === "number" || typeof value === "string" ? value : illegalCall();
}

/** What `=` takes from a variable. A string or a DOUBLE counts as 0. */
export function numberAt(pointer: string): number {
  const value = resolvePointer(pointer);
  return typeof value === "string" || byteOf(pointer.charCodeAt(0)) === TYPE_BYTES.double ? 0 : value;
}

/** What `X` takes from a variable. */
export function commandsAt(pointer: string): string {
  const value = resolvePointer(pointer);
  return typeof value === "string" ? value : raise(ErrorCode.TypeMismatch);
}
