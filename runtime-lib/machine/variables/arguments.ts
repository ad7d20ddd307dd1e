// What CALL ABSOLUTE pushes for each kind of argument.
import { type ArraySlice, BasicArray, bytesOf, StringArray } from "../../language/arrays.js";
import { type Layout, loadScalar, sizeOf, storeValue, viewOf } from "../../language/layout.js";
import type { NumberType } from "../../language/numbers.js";
import type { Ref } from "../../language/references.js";
import { DEFAULT_SEGMENT, type FarAddress, ram } from "../memory.js";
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

function bytesOfValue(value: unknown, layout: Layout): Uint8Array {
  const bytes = new Uint8Array(sizeOf(layout));
  storeValue(viewOf(bytes), 0, layout, value);
  return bytes;
}

/** The arguments of one call. What has no address in the default segment is copied there, as BASIC does, and back. */
export class Arguments {
  private readonly returns: (() => void)[] = [];

  /** The words to push for an argument, in order. */
  wordsOf(argument: MachineArgument): number[] {
    if (typeof argument === "number") return [argument];
    if (argument instanceof BasicArray) return [this.offsetOfArray(argument)];
    if ("type" in argument)
      return [...new Uint16Array(bytesOfValue(argument.value, argument.type).buffer)].reverse();
    return ["variable" in argument ? this.offsetOfVariable(argument) : this.offsetOfElement(argument)];
  }

  copyBack(): void {
    for (const copyBack of this.returns.reverse()) copyBack();
  }

  /** An unchanged copy is not stored, since the same variable may have been changed through another argument. */
  private lend(bytes: Uint8Array, store?: (changed: Uint8Array) => void): number {
    const block = nearHeap.allocate(bytes.length, () => {});
    ram.set(bytes, block.address);
    this.returns.push(() => {
      const changed = bytes.some((byte, index) => byte !== ram[block.address + index]);
      if (changed) store?.(ram.subarray(block.address, block.address + bytes.length));
      nearHeap.free(block);
    });
    return block.address - NEAR_BASE;
  }

  private descriptor(length: number, offset: number): number {
    return this.lendWords([length, offset]);
  }

  private lendWords(words: readonly number[]): number {
    return this.lend(new Uint8Array(Uint16Array.from(words).buffer));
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
    const offset = hasCell(scalar)
      ? addressOf(scalar, layout).offset
      : this.lend(
          bytesOfValue(scalar.value, layout),
          (bytes) => (scalar.value = loadScalar(viewOf(bytes), 0, layout)),
        );
    return typeof layout === "number" ? this.descriptor(layout, offset) : offset;
  }

  private offsetOfElement(slice: ArraySlice): number {
    const { array, index } = slice;
    if (array instanceof StringArray)
      return this.offsetOfVariable({ variable: elementOf(array, index), layout: "string" });
    if (isInDefaultSegment(array)) return addressOf(slice).offset;
    return this.lend(bytesOf(slice).slice(0, array.elementSize), (bytes) => bytesOf(slice).set(bytes));
  }
}
