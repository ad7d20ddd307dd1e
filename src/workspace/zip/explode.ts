// Method 6, "Imploding", which was PKZIP 1's default. See section 5.3 of PKWARE's APPNOTE.TXT.
import { BitReader } from "./bit-reader.js";

const [HAS_LARGE_WINDOW, HAS_LITERAL_TREE] = [2, 4];
const LONGEST_CODE = 16;
const LONG_MATCH = 63;

/** Reads a Shannon-Fano tree, and gives the function that reads one of its symbols. */
function readTree(input: BitReader, symbols: number): () => number {
  const byLength = Array.from({ length: LONGEST_CODE }, (): number[] => []);
  let symbol = 0;
  for (let runs = input.bits(8) + 1; runs > 0; runs--) {
    const ofLength = byLength[input.bits(4)];
    for (let count = input.bits(4) + 1; count > 0; count--) ofLength.push(symbol++);
  }
  if (symbol !== symbols) throw new Error("one of its trees has the wrong size");
  // With each bit inverted, these are canonical Huffman codes.
  return () => {
    let rank = 0;
    for (const ofLength of byLength) {
      rank = rank * 2 + (input.bit() ^ 1);
      if (rank < ofLength.length) return ofLength[rank];
      rank -= ofLength.length;
    }
    throw new Error("it has a code that is in no tree");
  };
}

/** `flags` are the entry's general purpose bits. */
export function explode(packed: Uint8Array, size: number, flags: number): Uint8Array {
  const input = new BitReader(packed);
  const readLiteral = flags & HAS_LITERAL_TREE ? readTree(input, 256) : (): number => input.bits(8);
  const [readLength, readHighDistance] = [readTree(input, 64), readTree(input, 64)];
  const [lowBits, shortestMatch] = [flags & HAS_LARGE_WINDOW ? 7 : 6, flags & HAS_LITERAL_TREE ? 3 : 2];
  const output = new Uint8Array(size);
  for (let at = 0; at < size;) {
    if (input.bit()) {
      output[at++] = readLiteral();
      continue;
    }
    const distance = (input.bits(lowBits) | (readHighDistance() << lowBits)) + 1;
    const length = readLength();
    const end = Math.min(size, at + length + shortestMatch + (length === LONG_MATCH ? input.bits(8) : 0));
    for (; at < end; at++) output[at] = at < distance ? 0 : output[at - distance];
  }
  return output;
}
