// Moves between bytes that hold a bit of eight pixels and words that hold four pixels of a byte each.
// The leftmost pixel is the highest bit of the one and the lowest byte of the other.
// In between, eight pixels fit one word of nibbles: the left four in the high halves of its bytes, the right four in the low.

const LOW_NIBBLES = 0x0f0f0f0f;

/** A plane's byte, as the lowest bits of eight nibbles. */
export function spreadBits(byte: number): number {
  return (Math.imul(byte, 0x08040201) >>> 3) & 0x11111111;
}

/** One plane's byte of eight nibbles. */
export function gatherBits(nibbles: number, plane: number): number {
  return Math.imul((nibbles >> plane) & 0x11111111, 0x08040201) >>> 24;
}

export function loadNibbles(pixels: DataView, at: number): number {
  return ((pixels.getInt32(at, true) & LOW_NIBBLES) << 4) | (pixels.getInt32(at + 4, true) & LOW_NIBBLES);
}

export function storeNibbles(pixels: DataView, at: number, nibbles: number): void {
  pixels.setInt32(at, (nibbles >> 4) & LOW_NIBBLES, true);
  pixels.setInt32(at + 4, nibbles & LOW_NIBBLES, true);
}

/** Stores a byte of a glyph as eight pixels of a colour on 0. */
export function storeBits(pixels: DataView, at: number, byte: number, color: number): void {
  const nibbles = spreadBits(byte);
  pixels.setInt32(at, Math.imul((nibbles >> 4) & LOW_NIBBLES, color), true);
  pixels.setInt32(at + 4, Math.imul(nibbles & LOW_NIBBLES, color), true);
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
