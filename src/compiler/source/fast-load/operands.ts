import { FormatError, type ByteReader } from "../byte-reader.js";
import { floatLiteral } from "../float-literal.js";
import type { Lister, Operations } from "./lister.js";

/** In an array's count of subscripts: written with no parentheses, as in ERASE a. */
const BARE_ARRAY = 0x8000;

/** Variables, array elements, fields and constants. */
export function operandOperations(): Operations {
  return {
    0x0b: (lister, type) => lister.push(variable(lister, type)),
    0x0c: (lister, type) => assign(lister, variable(lister, type)),
    0x0f: (lister, type) => assign(lister, element(lister, type)),
    0x11: (lister, type) => lister.push(field(lister, type)),
    0x12: (lister, type) => assign(lister, field(lister, type)),
    0x108: (lister, type) =>
      lister.push(`${["", "CINT", "CLNG", "CSNG", "CDBL", "CCUR"][type]}(${lister.pop()})`),
    0x164: (lister, value) => lister.push(String(value)),
    0x165: (lister) => lister.push(String(lister.code.word())),
    0x166: (lister) => lister.push(long(lister.code, "", 10, 0x7fff)),
    0x167: (lister) => lister.push(`&H${lister.code.word().toString(16).toUpperCase()}`),
    0x168: (lister) => lister.push(long(lister.code, "&H", 16, 0xffff)),
    0x169: (lister) => lister.push(`&O${lister.code.word().toString(8)}`),
    0x16a: (lister) => lister.push(long(lister.code, "&O", 8, 0xffff)),
    0x16b: (lister) =>
      lister.push(floatLiteral(shortestSingle(finite(lister.code.view(4).getFloat32(0, true))), "single")),
    0x16c: (lister) =>
      lister.push(floatLiteral(finite(lister.code.view(8).getFloat64(0, true)).toExponential(), "double")),
    0x16d: (lister) => {
      const text = lister.counted();
      lister.push(`"${text.text(text.remaining)}"`);
    },
    0x185: (lister) => lister.push(`${Number(lister.code.view(8).getBigInt64(0, true)) / 10_000}@`),
  };
}

export function variable(lister: Lister, type: number): string {
  return lister.name() + lister.suffix(type);
}

/** An array element or a function call, or an array in a declaration, whose bounds come in pairs. */
export function element(lister: Lister, type: number, declares = false): string {
  const count = lister.code.word();
  const name = variable(lister, type);
  if (count & BARE_ARRAY) return name;
  const subscripts = lister.popMany(count);
  return `${name}(${(declares ? dimensions(subscripts) : subscripts).join(", ")})`;
}

function dimensions(bounds: readonly string[]): string[] {
  return bounds.flatMap((lower, index) => {
    if (index % 2 === 1) return [];
    return lower === "" ? bounds[index + 1] : `${lower} TO ${bounds[index + 1]}`;
  });
}

function field(lister: Lister, type: number): string {
  return `${lister.pop()}.${variable(lister, type)}`;
}

function assign(lister: Lister, target: string): void {
  lister.push(`${target} = ${lister.pop()}`);
}

function long(code: ByteReader, prefix: string, radix: number, largestInteger: number): string {
  const value = code.view(4).getUint32(0, true);
  return prefix + value.toString(radix).toUpperCase() + (value <= largestInteger ? "&" : "");
}

function finite(value: number): number {
  if (!(value >= 0 && value < Infinity)) throw new FormatError("a constant is not a number");
  return value;
}

/** A SINGLE constant was typed with seven digits at most. */
function shortestSingle(value: number): string {
  let decimals = 0;
  while (decimals < 6 && Math.fround(Number(value.toExponential(decimals))) !== value) decimals++;
  return value.toExponential(decimals);
}
