// Moves between bytes that hold a bit of eight pixels and words that hold four pixels of a byte each.
// The leftmost pixel is the highest bit of the one and the lowest byte of the other.

/** Four bits, as the lowest bits of four pixels. */
export function spreadBits(nibble: number): number {
  return (Math.imul(nibble, 0x08040201) >>> 3) & 0x01010101;
}

function gatherNibble(pixels: number): number {
  return (Math.imul(pixels & 0x01010101, 0x08040201) >>> 24) & 15;
}

/** One plane's byte of the eight pixels in two words. */
export function gatherBits(left: number, right: number, plane: number): number {
  return (gatherNibble(left >> plane) << 4) | gatherNibble(right >> plane);
}

/** A byte of SCREEN 1, as four pixels. */
export function spreadPairs(byte: number): number {
  return (byte >> 6) | ((byte & 0x30) << 4) | ((byte & 0x0c) << 14) | ((byte & 3) << 24);
}

export function gatherPairs(pixels: number): number {
  return ((pixels & 3) << 6) | ((pixels >> 4) & 0x30) | ((pixels >> 14) & 0x0c) | ((pixels >> 24) & 3);
}

/** A byte, four times over. */
export function repeatByte(byte: number): number {
  return Math.imul(byte, 0x01010101);
}
