import { encode, hasPngSignature, type DecodedPng } from "fast-png";
import { AssetError } from "./asset-error.js";
import { channelsOf, colourOf, type Colour } from "./colours.js";
import { pictureChunks } from "./png-chunks.js";
import { decodePng, packedSample } from "./png-passes.js";

/** Four channels of 16 bits, and a share of each row's filter byte. */
const MOST_PIXEL_BYTES = 10;

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Pixels are numbers in a palette. */
export interface IndexedPicture extends Size {
  readonly pixels: Uint8Array;
  readonly palette: readonly Colour[];
}

/** A PNG as an editor left it. */
export interface EditedPicture {
  /** Nothing where the pixel is transparent. */
  colourAt(x: number, y: number): Colour | undefined;
  /** The pixel's number in the PNG's own palette, if it has one. */
  indexAt(x: number, y: number): number | undefined;
}

export function writePng({ width, height, pixels, palette }: IndexedPicture): Uint8Array {
  return encode({ width, height, data: pixels, channels: 1, palette: palette.map(channelsOf) });
}

export function readPng(bytes: Uint8Array, expected: Size): EditedPicture {
  const png = decodeOfSize(bytes, expected);
  const { data, depth, channels } = png;
  // A true-colour PNG may carry a palette too, as a mere suggestion.
  const palette = channels === 1 ? png.palette : undefined;
  const rowLength = depth < 8 ? Math.ceil((png.width * depth) / 8) : png.width * channels;

  function sample(x: number, y: number, channel: number): number {
    if (depth >= 8) return data[y * rowLength + x * channels + channel];
    return packedSample(data, y * rowLength, x, depth);
  }

  function rgbaAt(x: number, y: number): readonly number[] {
    if (palette) return palette[sample(x, y, 0)] ?? [0, 0, 0];
    const samples = Array.from({ length: channels }, (_, channel) => sample(x, y, channel));
    if (png.transparency?.every((level, channel) => level === samples[channel])) return [0, 0, 0, 0];
    const levels = samples.map((level) => Math.round((level * 255) / (2 ** depth - 1)));
    return channels < 3 ? [levels[0], levels[0], ...levels] : levels;
  }

  return {
    colourAt(x, y) {
      const rgba = rgbaAt(x, y);
      return (rgba[3] ?? 255) < 128 ? undefined : colourOf(rgba);
    },
    indexAt: (x, y) => palette && sample(x, y, 0),
  };
}

/** The size is checked in the header, before anything is unpacked. */
function decodeOfSize(bytes: Uint8Array, expected: Size): DecodedPng {
  if (bytes.length < 24 || !hasPngSignature(bytes)) throw new AssetError("is not a PNG file");
  const header = new DataView(bytes.buffer, bytes.byteOffset);
  const [width, height] = [header.getUint32(16), header.getUint32(20)];
  if (width !== expected.width || height !== expected.height) {
    throw new AssetError(
      `is ${width}x${height} and must stay ${expected.width}x${expected.height}, because the program relies on the sizes`,
    );
  }
  try {
    return decodePng(pictureChunks(bytes, (width + 8) * (height + 8) * MOST_PIXEL_BYTES));
  } catch (error) {
    throw new AssetError(`is a damaged PNG file: ${error instanceof Error ? error.message : String(error)}`);
  }
}
