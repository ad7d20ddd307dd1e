// What CALL ABSOLUTE pushes for each kind of argument.
import { type ArraySlice, BasicArray, bytesOf, StringArray } from "../arrays/index.js";
import { type Layout, loadScalar, sizeOf, storeValue } from "../values/layout.js";
import type { NumberType } from "../values/numbers.js";
import type { Ref } from "../values/references.js";
import { DEFAULT_SEGMENT, type FarAddress, ram, ramView } from "../../pc/memory.js";
import {
  addressOf,
  elementOf,
  hasCell,
  isInDefaultSegment,
  NEAR_BASE,
  nearHeap,
  offsetOfCharacters,
} from "./addresses.js";

/** A variable that machine code gets the address of. */
export interface ByRef {
  readonly variable: object;
  readonly layout: Layout;
}

/** A number that is pushed as all of its bytes. */
export interface ByVal {
  readonly value: number;
  readonly type: NumberType;
}

/** An argument of `callAbsolute`: a word, a wider value, a variable, an element as `array.from(...)`, or a whole array. */
export type MachineArgument = number | ByVal | ByRef | ArraySlice | BasicArray;

/** The most significant word is pushed first. */
function wordsOfValue({ value, type }: ByVal): number[] {
  const words = new Uint16Array(sizeOf(type) / 2);
  storeValue(new DataView(words.buffer), 0, type, value);
  return [...words].reverse();
}

/** The arguments of one call. What has no address in the default segment is copied there, as BASIC does, and back. */
export class Arguments {
  private readonly returns: (() => void)[] = [];

  /** The words to push for an argument, in order. */
  wordsOf(argument: MachineArgument): number[] {
    if (typeof argument === "number") return [argument];
    if (argument instanceof BasicArray) return [this.offsetOfArray(argument)];
    if ("type" in argument) return wordsOfValue(argument);
    return ["variable" in argument ? this.offsetOfVariable(argument) : this.offsetOfElement(argument)];
  }

  copyBack(): void {
    for (const copyBack of this.returns.reverse()) copyBack();
  }

  /** Room in the default segment for the time of the call, as a linear address. */
  private borrow(size: number, beforeReturn?: (address: number) => void): number {
    const block = nearHeap.borrow(size);
    this.returns.push(() => {
      beforeReturn?.(block.address);
      nearHeap.giveBack(block);
    });
    return block.address;
  }

  /** An unchanged copy is not stored, since the same variable may have been changed through another argument. */
  private lendScalar(variable: Ref<number | string>, layout: NumberType | number): number {
    const before = variable.value;
    const address = this.borrow(sizeOf(layout), (from) => {
      const after = loadScalar(ramView, from, layout);
      if (after !== before) variable.value = after;
    });
    storeValue(ramView, address, layout, before);
    return address - NEAR_BASE;
  }

  private lendElement(slice: ArraySlice): number {
    const before = bytesOf(slice).slice(0, slice.array.elementSize);
    const address = this.borrow(before.length, (from) => {
      const after = ram.subarray(from, from + before.length);
      if (after.some((byte, index) => byte !== before[index])) bytesOf(slice).set(after);
    });
    ram.set(before, address);
    return address - NEAR_BASE;
  }

  private descriptor(length: number, offset: number): number {
    return this.lendWords([length, offset]);
  }

  private lendWords(words: readonly number[]): number {
    const address = this.borrow(words.length * 2);
    words.forEach((word, index) => ramView.setUint16(address + index * 2, word, true));
    return address - NEAR_BASE;
  }

  private descriptorsOf(array: StringArray): FarAddress {
    const texts = Array.from({ length: array.shape.length }, (_, index) => elementOf(array, index));
    const words = texts.flatMap((text) => [text.value.length, offsetOfCharacters(text)]);
    return { segment: DEFAULT_SEGMENT, offset: this.lendWords(words) };
  }

  /** An array's descriptor says where it is, where subscripts of 0 would be, and its bounds from the last one on. */
  private offsetOfArray(array: BasicArray): number {
    const { segment, offset } = array instanceof StringArray ? this.descriptorsOf(array) : addressOf(array);
    const { counts, lowers } = array.shape;
    const firstIndex = lowers.reduceRight((index, lower, dimension) => index * counts[dimension] + lower, 0);
    const bounds = counts.flatMap((count, dimension) => [lowers[dimension], count]).reverse();
    const origin = offset - firstIndex * array.elementSize;
    return this.lendWords([offset, segment, 0, 0, counts.length, origin, array.elementSize, ...bounds]);
  }

  private offsetOfVariable({ variable, layout }: ByRef): number {
    if (layout === "string") {
      const text = variable as Ref<string>;
      return this.descriptor(text.value.length, offsetOfCharacters(text));
    }
    if (typeof layout === "object") return addressOf(variable, layout).offset;
    const scalar = variable as Ref<number | string>;
    const offset = hasCell(scalar) ? addressOf(scalar, layout).offset : this.lendScalar(scalar, layout);
    return typeof layout === "number" ? this.descriptor(layout, offset) : offset;
  }

  private offsetOfElement(slice: ArraySlice): number {
    const { array, index } = slice;
    if (array instanceof StringArray)
      return this.offsetOfVariable({ variable: elementOf(array, index), layout: "string" });
    if (isInDefaultSegment(array)) return addressOf(slice).offset;
    return this.lendElement(slice);
  }
}
