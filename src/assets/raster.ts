/** Where the pixels of one picture lie in a file. */
export interface Raster {
  readonly width: number;
  readonly height: number;
  /** Bits of a pixel in each plane. */
  readonly bits: number;
  /** The offset of the top row in each plane. */
  readonly planes: readonly number[];
  /** From one row to the next in a plane. */
  readonly stride: number;
  /** The CGA keeps odd rows apart, this far on. */
  readonly oddRows?: number;
}

export function pixelAt(file: Uint8Array, raster: Raster, x: number, y: number): number {
  const { bits, planes } = raster;
  const offset = offsetOf(raster, x, y);
  let colour = 0;
  for (const [index, plane] of planes.entries()) {
    colour |= ((file[plane + offset] >> shiftOf(bits, x)) & ((1 << bits) - 1)) << index;
  }
  return colour;
}

export function setPixel(file: Uint8Array, raster: Raster, x: number, y: number, colour: number): void {
  const { bits, planes } = raster;
  const offset = offsetOf(raster, x, y);
  const shift = shiftOf(bits, x);
  const mask = ((1 << bits) - 1) << shift;
  for (const [index, plane] of planes.entries()) {
    file[plane + offset] = (file[plane + offset] & ~mask) | (((colour >> index) << shift) & mask);
  }
}

export function colourCount({ bits, planes }: Raster): number {
  return 2 ** (bits * planes.length);
}

function offsetOf({ bits, stride, oddRows }: Raster, x: number, y: number): number {
  const row = oddRows === undefined ? y * stride : (y >> 1) * stride + (y & 1) * oddRows;
  return row + ((x * bits) >> 3);
}

function shiftOf(bits: number, x: number): number {
  return 8 - bits - ((x * bits) & 7);
}
