import { followsCompilerRules } from "../arrays/shape.js";
import { ErrorCode, raise } from "../../core/errors.js";
import type { Layout } from "../values/layout.js";
import { int, long, wrapInt } from "../values/numbers.js";
import type { Ref } from "../values/references.js";
import { installBiosData } from "../../pc/bios-data.js";
import { chargeWhole } from "../../core/clock.js";
import {
  ADDRESS_MASK,
  DEFAULT_SEGMENT,
  ram,
  readByte,
  segment,
  selectSegment,
  writeByte,
} from "../../pc/memory.js";
import { addressOf, type Location, offsetOfCharacters } from "../variables/addresses.js";
import { makePointer } from "../variables/pointers.js";

export const POKE_MICROSECONDS = 12;
/** What FRE reports. DOS's limits do not apply, so these are what a small program has under QBasic. */
const FREE_BYTES = { strings: 30_604, arrays: 157_628, stack: 948 };

installBiosData();

/** An offset, a segment or a port: its low 16 bits. The compiler lets any LONG through. */
export function word(value: number): number {
  const whole = long(value);
  return (whole >= -65536 && whole <= 65535) || followsCompilerRules()
    ? whole & 0xffff
    : raise(ErrorCode.Overflow);
}

/** DEF SEG: chooses the segment for PEEK, POKE, BLOAD, BSAVE and CALL ABSOLUTE; by default that of the variables. */
export function defSeg(paragraph: number = DEFAULT_SEGMENT): void {
  selectSegment(word(paragraph) * 16);
}

// Constants of this module, which the engine compiles into `peek` and `poke`; it looks an import up on each use.
const bytes = ram;
const current = segment;
/** It changes no plain address, but spares the engine its own check of the index. */
const mask = ADDRESS_MASK;
const peekAnywhere = (offset: number): number => readByte(current.base + word(offset));
const pokeAnywhere = (offset: number, value: number): void =>
  writeByte(current.base + word(offset), int(value));

/** PEEK: the byte at an offset in the segment that `defSeg` chose. */
export function peek(offset: number): number {
  return offset === (offset | 0) && offset >>> 0 < current.plainLength >>> 0
    ? bytes[(current.base + offset) & mask]
    : peekAnywhere(offset);
}

/** POKE: stores the low byte of an INTEGER at an offset in the segment that `defSeg` chose. */
export function poke(offset: number, value: number): void {
  if (offset === (offset | 0) && value === (value & 255) && offset >>> 0 < current.plainLength >>> 0)
    bytes[(current.base + offset) & mask] = value;
  else pokeAnywhere(offset, value);
  chargeWhole(POKE_MICROSECONDS);
}

/** VARPTR: the offset of a Ref or a record with its layout, or of `array.from(...)`. It lives in memory from now on. */
export function varptr(variable: Location, layout?: Layout): number {
  return wrapInt(addressOf(variable, layout).offset);
}

/** VARSEG: the segment that goes with {@link varptr}. */
export function varseg(variable: Location, layout?: Layout): number {
  return wrapInt(addressOf(variable, layout).segment);
}

/** VARPTR$: three characters that stand for a variable in a PLAY or DRAW string. */
export function varptrString(variable: Location, layout?: Layout): string {
  return makePointer(variable, layout);
}

/** SADD: the offset of a string's characters in the default segment, until the string is next assigned. */
export function sadd(variable: Ref<string>): number {
  return wrapInt(offsetOfCharacters(variable));
}

/** FRE: the bytes free for arrays (-1), on the stack (-2) or for strings (anything else). */
export function freeMemory(kind: number | string): number {
  return kind === -1 ? FREE_BYTES.arrays : kind === -2 ? FREE_BYTES.stack : FREE_BYTES.strings;
}

/** SETMEM: the size of the far heap. Nothing else here needs memory from it, so it never changes. */
export function setMemory(change: number): number;
export function setMemory(): number {
  return FREE_BYTES.arrays;
}
