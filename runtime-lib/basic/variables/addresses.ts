// Moves variables into the machine's memory when their address is taken. From then on both views agree.
import { type ArraySlice, BasicArray, bytesOf, StringArray } from "../arrays/index.js";
import { followsCompilerRules } from "../arrays/shape.js";
import { fromBytes, storeBytes } from "../../core/code-page.js";
import { attachRecord, attachValue, type Layout, sizeOf } from "../values/layout.js";
import { attachString, homeOf, type Ref, slotOf, type StringHome } from "../values/references.js";
import { DEFAULT_SEGMENT, type FarAddress, ram, ramView } from "../../pc/memory.js";
import { onPowerOn } from "../../core/power.js";
import { type Block, Heap } from "./heap.js";

export const NEAR_BASE = DEFAULT_SEGMENT * 16;
/** The top 4 KiB of the default segment are left for the stack of machine code. */
export const nearHeap = new Heap(NEAR_BASE + 0x1000, NEAR_BASE + 0xf000, 2);
export const farHeap = new Heap(NEAR_BASE + 0x10000, 0xa0000, 16);
/** A larger array would soon have to make way for others there. */
const LARGEST_NEAR_ARRAY = 0x4000;
const ARRAY_ALIGNMENT = 8;
const aligned = (address: number): number => (address + ARRAY_ALIGNMENT - 1) & -ARRAY_ALIGNMENT;
const BACKING = { view: ramView };
const WHOLE_RECORD = Symbol("record");

/** A variable, a record, or an array from one of its elements on. */
export type Location = object;

const cells = new WeakMap<object, Map<PropertyKey, Block>>();
const arrayBlocks = new WeakMap<BasicArray, Block>();
const stringBlocks = new WeakMap<StringHome, Block>();

/** The offset of the cell for `holder[key]` in the default segment. A new cell is given to `moveIn`. */
export function cellFor(
  holder: object,
  key: PropertyKey,
  size: number,
  moveIn: (address: number) => void,
  moveOut: (address: number) => void,
): number {
  const ofHolder = cells.get(holder) ?? new Map<PropertyKey, Block>();
  const known = ofHolder.get(key);
  if (known) return nearHeap.use(known) - NEAR_BASE;
  const block: Block = nearHeap.allocate(size, () => {
    ofHolder.delete(key);
    moveOut(block.address);
  });
  cells.set(holder, ofHolder.set(key, block));
  moveIn(block.address);
  return block.address - NEAR_BASE;
}

export function hasCell(variable: Ref<unknown>): boolean {
  const [holder, key] = slotOf(variable);
  return cells.get(holder)?.has(key) ?? false;
}

function detach(holder: object, key: PropertyKey): void {
  const value: unknown = Reflect.get(holder, key);
  if (typeof value === "object" && value) detachRecord(value);
  else Object.defineProperty(holder, key, { value, writable: true });
}

function detachRecord(record: object): void {
  for (const key of Object.keys(record)) detach(record, key);
}

/** The offset of a string's characters. They stay there until the variable is next assigned. */
export function offsetOfCharacters(variable: Ref<string>): number {
  const oldHome = homeOf(variable);
  const known = oldHome && stringBlocks.get(oldHome);
  if (known) return nearHeap.use(known) - NEAR_BASE;
  const text = variable.value;
  const home: StringHome = {
    read: () => fromBytes(ram, block.address, block.address + text.length),
    write: (next) => storeBytes(next, ram, block.address),
    left: () => nearHeap.free(block),
  };
  const block = nearHeap.allocate(text.length, () => {
    if (homeOf(variable) === home) variable.value = home.read();
  });
  home.write(text);
  stringBlocks.set(home, block);
  // A FIELD variable has to stay part of its file's buffer, so memory gets only a copy of it.
  if (!oldHome) attachString(variable, home);
  return block.address - NEAR_BASE;
}

function offsetOfDescriptor(variable: Ref<string>): number {
  const nothing = (): void => {};
  const offset = cellFor(...slotOf(variable), sizeOf("string"), nothing, nothing);
  ramView.setUint16(NEAR_BASE + offset, variable.value.length, true);
  ramView.setUint16(NEAR_BASE + offset + 2, offsetOfCharacters(variable), true);
  return offset;
}

/** The offset of a Ref or a record in the default segment. */
function offsetOfVariable(variable: object, layout: Layout): number {
  if (layout === "string") return offsetOfDescriptor(variable as Ref<string>);
  if (typeof layout === "object") {
    const moveIn = (address: number): void => attachRecord(variable, layout, BACKING, address);
    return cellFor(variable, WHOLE_RECORD, layout.size, moveIn, () => detachRecord(variable));
  }
  const [holder, key] = slotOf(variable as Ref<unknown>);
  const moveIn = (address: number): void => attachValue(holder, key, layout, BACKING, address);
  return cellFor(holder, key, sizeOf(layout), moveIn, () => detach(holder, key));
}

/** The compiler keeps static arrays in the default segment. Otherwise each starts at offset 0 of a segment of its own. */
export function isInDefaultSegment(array: BasicArray): boolean {
  return followsCompilerRules() && array.isStatic && array.footprint <= LARGEST_NEAR_ARRAY;
}

function addressOfArray(array: BasicArray): number {
  const heap = isInDefaultSegment(array) ? nearHeap : farHeap;
  const known = arrayBlocks.get(array);
  if (known) return aligned(heap.use(known));
  // Raises the error for an array that is not dimensioned.
  bytesOf(array);
  const block = heap.allocate(array.footprint + (heap === nearHeap ? ARRAY_ALIGNMENT : 0), () =>
    array.moveOut(),
  );
  const address = aligned(block.address);
  const bytes = ram.subarray(address, address + array.footprint).fill(0);
  array.moveTo(bytes, () => {
    arrayBlocks.delete(array);
    heap.free(block);
  });
  arrayBlocks.set(array, block);
  return address;
}

export function elementOf(array: StringArray, index: number): Ref<string> {
  let rest = index;
  const subscripts = array.shape.counts.map((count, dimension) => {
    const subscript = array.shape.lowers[dimension] + (rest % count);
    rest = Math.floor(rest / count);
    return subscript;
  });
  return array.ref(...subscripts);
}

export function sliceOf(location: Location): ArraySlice {
  return location instanceof BasicArray ? { array: location, index: 0 } : (location as ArraySlice);
}

/** Where a variable is. Without a layout it is an array or a slice of one. */
export function addressOf(location: Location, layout?: Layout): FarAddress {
  if (layout !== undefined) return { segment: DEFAULT_SEGMENT, offset: offsetOfVariable(location, layout) };
  const { array, index } = sliceOf(location);
  if (array instanceof StringArray) return addressOf(elementOf(array, index), "string");
  const offset = index * array.elementSize;
  if (isInDefaultSegment(array))
    return { segment: DEFAULT_SEGMENT, offset: addressOfArray(array) + offset - NEAR_BASE };
  return { segment: (addressOfArray(array) + (offset & ~0xffff)) >> 4, offset: offset & 0xffff };
}

// The variables of a module outlive a run.
onPowerOn(() => {
  nearHeap.clear();
  farHeap.clear();
});
