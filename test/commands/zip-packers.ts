// Writes what PKZIP 1 wrote. Info-ZIP's `unzip -t` accepts the results.
import { crc32 } from "node:zlib";
import { zipSync } from "fflate";

class BitWriter {
  readonly bytes: number[] = [];
  #count = 0;

  write(value: number, bits: number) {
    for (let place = 0; place < bits; place++, this.#count++)
      this.bytes[this.#count >> 3] |= ((value >> place) & 1) << (this.#count & 7);
  }
}

/** LZW with codes of up to 13 bits, whose leaves are forgotten when all are in use. */
export function shrink(data: Buffer) {
  const output = new BitWriter();
  const codes = new Map<number, number>();
  const allFree = () => {
    const used = new Set(codes.values());
    return Array.from({ length: 8192 - 257 }, (_, index) => 8191 - index).filter((code) => !used.has(code));
  };
  let [width, free, current] = [9, allFree(), data[0]];
  const control = (command: number) => output.write(256 + (command << width), 2 * width);
  function emit() {
    for (; current >> width; width++) control(1);
    output.write(current, width);
  }
  for (const byte of data.subarray(1)) {
    const key = current * 256 + byte;
    if (codes.has(key)) {
      current = codes.get(key)!;
      continue;
    }
    emit();
    let isFound = true;
    if (free.length === 0) {
      control(2);
      const prefixes = new Set([...codes.keys()].map((known) => known >> 8));
      for (const [known, code] of codes) if (!prefixes.has(code)) codes.delete(known);
      free = allFree();
      isFound = current < 256 || prefixes.has(current);
    }
    // A string whose prefix has just been forgotten takes a code, but is never looked up.
    codes.set(isFound ? key : key + 0.5, free.pop()!);
    current = byte;
  }
  emit();
  return Buffer.from(output.bytes);
}

/** Finds matches of three bytes or more, and gives all the symbols of a tree codes of one length. */
export function implode(data: Buffer, flags: number) {
  const output = new BitWriter();
  const [lowBits, hasLiteralTree] = [flags & 2 ? 7 : 6, (flags & 4) !== 0];
  const shortest = hasLiteralTree ? 3 : 2;
  for (const bits of hasLiteralTree ? [8, 6, 6] : [6, 6]) {
    output.write(2 ** bits / 16 - 1, 8);
    for (let symbol = 0; symbol < 2 ** bits; symbol += 16) output.write(0xf0 + bits - 1, 8);
  }
  function writeSymbol(symbol: number, bits: number) {
    while (bits-- > 0) output.write(~symbol >> bits, 1);
  }
  for (let at = 0; at < data.length;) {
    const from = at > 0 && at + 3 <= data.length ? data.lastIndexOf(data.subarray(at, at + 3), at - 1) : -1;
    const isLiteral = from < 0 || at - from > 64 << lowBits;
    output.write(Number(isLiteral), 1);
    if (isLiteral) {
      if (hasLiteralTree) writeSymbol(data[at++], 8);
      else output.write(data[at++], 8);
      continue;
    }
    let length = 3;
    while (length < 300 && data[from + length] === data[at + length]) length++;
    output.write(at - from - 1, lowBits);
    writeSymbol((at - from - 1) >> lowBits, 6);
    writeSymbol(Math.min(63, length - shortest), 6);
    if (length - shortest >= 63) output.write(length - shortest - 63, 8);
    at += length;
  }
  return Buffer.from(output.bytes);
}

/** An archive of one entry, whose headers say that `packed` is `data` by this method. */
export function archiveOf(name: string, data: Buffer, packed: Uint8Array, method: number, flags = 0) {
  const zip = Buffer.from(zipSync({ [name]: packed }, { level: 0 }));
  for (const at of [6, zip.lastIndexOf("PK\x01\x02") + 8]) {
    zip.writeUInt16LE(flags, at);
    zip.writeUInt16LE(method, at + 2);
    zip.writeUInt32LE(crc32(data), at + 8);
    zip.writeUInt32LE(data.length, at + 16);
  }
  return zip;
}
