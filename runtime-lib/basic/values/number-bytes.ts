// Numbers as strings of their bytes: the MKx$ and CVx functions.
import { fromBytes, storeBytes } from "../../core/code-page.js";
import { ErrorCode, illegalCall, raise } from "../../core/errors.js";
import { loadNumber, sizeOf, storeNumber } from "./layout.js";
import { convert, type NumberType, single } from "./numbers.js";

const bytes = new Uint8Array(8);
const view = new DataView(bytes.buffer);

function pack(value: number, type: NumberType): string {
  storeNumber(view, 0, type, convert(value, type) + 0);
  return fromBytes(bytes, 0, sizeOf(type));
}

/** Puts the first `size` bytes of a text at `offset`. */
function take(text: string, size: number, offset: number): void {
  if (text.length < size) illegalCall();
  storeBytes(text.slice(0, size), bytes, offset);
}

function unpack(text: string, type: NumberType): number {
  take(text, sizeOf(type), 0);
  return loadNumber(view, 0, type);
}

/** MKI$: the 2 bytes of an INTEGER. */
export function mki(value: number): string {
  return pack(value, "integer");
}

/** CVI: the INTEGER in the first 2 bytes of a text. */
export function cvi(text: string): number {
  return unpack(text, "integer");
}

/** MKL$: the 4 bytes of a LONG. */
export function mkl(value: number): string {
  return pack(value, "long");
}

/** CVL: the LONG in the first 4 bytes of a text. */
export function cvl(text: string): number {
  return unpack(text, "long");
}

/** MKS$: the 4 bytes of a SINGLE. */
export function mks(value: number): string {
  return pack(value, "single");
}

/** CVS: the SINGLE in the first 4 bytes of a text. */
export function cvs(text: string): number {
  return unpack(text, "single");
}

/** MKD$: the 8 bytes of a DOUBLE. */
export function mkd(value: number): string {
  return pack(value, "double");
}

/** CVD: the DOUBLE in the first 8 bytes of a text. */
export function cvd(text: string): number {
  return unpack(text, "double");
}

// Microsoft Binary Format ends in an exponent byte, which is 0 for zero. Before it come the sign and the fraction.
// A single is the last four bytes of a double.
const MBF_BIAS = 129;
const IEEE_BIAS = 1023;
const FRACTION_MASK = (1n << 52n) - 1n;

function packMbf(value: number, size: number): string {
  view.setFloat64(0, value, true);
  const ieee = view.getBigUint64(0, true);
  const exponent = Number((ieee >> 52n) & 0x7ffn) - IEEE_BIAS + MBF_BIAS;
  if (exponent > 255) raise(ErrorCode.Overflow);
  const mbf = (BigInt(exponent) << 56n) | ((ieee >> 63n) << 55n) | ((ieee & FRACTION_MASK) << 3n);
  view.setBigUint64(0, exponent > 0 ? mbf : 0n, true);
  return fromBytes(bytes, 8 - size);
}

function unpackMbf(text: string, size: number): number {
  bytes.fill(0);
  take(text, size, 8 - size);
  if (bytes[7] === 0) return 0;
  const mantissa = Number(BigInt.asUintN(56, view.getBigUint64(0, true)) | (1n << 55n));
  return (bytes[6] & 0x80 ? -mantissa : mantissa) * 2 ** (bytes[7] - MBF_BIAS - 55);
}

/** MKSMBF$: the 4 bytes of a SINGLE in Microsoft Binary Format, which GW-BASIC wrote. */
export function mksMbf(value: number): string {
  return packMbf(single(value), 4);
}

/** CVSMBF: the SINGLE in the first 4 bytes of a text in Microsoft Binary Format. */
export function cvsMbf(text: string): number {
  return Math.fround(unpackMbf(text, 4));
}

/** MKDMBF$: the 8 bytes of a DOUBLE in Microsoft Binary Format. */
export function mkdMbf(value: number): string {
  return packMbf(value, 8);
}

/** CVDMBF: the DOUBLE in the first 8 bytes of a text in Microsoft Binary Format. */
export function cvdMbf(text: string): number {
  return unpackMbf(text, 8);
}
