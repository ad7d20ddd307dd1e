import type { VideoMode } from "../../runtime-lib/pc/video/modes.js";
import type { Body } from "./bsave.js";
import { ambiguity, type Reading } from "./layout.js";
import { LIKELY_MODES, TEXT_MODE } from "./modes.js";
import type { Raster } from "./raster.js";

const VGA_MEMORY = 0xa0000;
const TEXT_MEMORY = 0xb0000;
const END_OF_VIDEO = 0xc0000;
const CGA_ODD_ROWS = 0x2000;
const CGA_PICTURE = CGA_ODD_ROWS + 8000;
const CGA_MEMORY = 0x4000;

/** The plane of a page that BSAVE copies is often rounded up, from 8,000 bytes to 8,192 say. */
const ROUNDING = 1.05;

export function isVideoMemory({ address = 0 }: Body): boolean {
  return address >= VGA_MEMORY && address < END_OF_VIDEO;
}

/** Reads a copy of video memory. Several bodies are the planes of one picture, in order. */
export function findScreen(bodies: readonly Body[], screen: number | undefined): Reading | undefined {
  const [first, ...others] = screen === undefined ? likelyScreens(bodies) : [screen];
  const mode = LIKELY_MODES.find((candidate) => candidate.screen === first);
  const notes = ambiguity(first, others);
  if (!mode) return bodies.length === 1 ? textScreen(bodies[0], notes) : undefined;
  const raster = rasterOf(bodies, mode);
  if (raster.height <= 0 || bodies.length > mode.planes) return undefined;
  if (mode.layout === "interlaced" && bodies[0].length > CGA_MEMORY) {
    notes.push(
      "is longer than a CGA's memory, so it may be a Tandy or PCjr picture, which QBasic cannot show",
    );
  }
  if (raster.planes.length < mode.planes) {
    notes.push(
      `holds ${raster.planes.length} of the ${mode.planes} colour planes: give all their files with --planes`,
    );
  }
  return { layout: { kind: "screen", mode: first, pictures: [raster] }, notes };
}

function likelyScreens(bodies: readonly Body[]): number[] {
  const [{ address = 0, length }] = bodies;
  if (address >= TEXT_MEMORY && address < END_OF_VIDEO) {
    if (length < CGA_PICTURE) return [TEXT_MODE];
    return [1, 2, TEXT_MODE];
  }
  const planar = LIKELY_MODES.filter(({ layout }) => layout === "planar");
  const fitting = planar
    .filter((mode) => length >= planeBytes(mode) && length <= planeBytes(mode) * ROUNDING)
    .map(({ screen }) => screen);
  if (bodies.length > 1) return fitting.length > 0 ? fitting : [12, 9, 7];
  return length >= 64_000 ? [13] : fitting.length > 0 ? [...fitting, 13] : [13, 12, 9, 7];
}

function planeBytes({ width, height, bitsPerPixel }: VideoMode): number {
  return (width * height * bitsPerPixel) / 8;
}

function rasterOf(bodies: readonly Body[], mode: VideoMode): Raster {
  const { width, bitsPerPixel: bits } = mode;
  const stride = (width * bits) / 8;
  const length = Math.min(...bodies.map((body) => body.length));
  const planes = bodies.map(({ start }) => start);
  if (mode.layout === "interlaced") {
    const height = Math.min(mode.height, 2 * Math.floor((length - CGA_ODD_ROWS) / stride));
    return { width, height, bits, planes, stride, oddRows: CGA_ODD_ROWS };
  }
  const height = Math.min(mode.height, Math.floor(length / stride));
  // One file may hold all the planes, end to end.
  if (bodies.length === 1 && length >= planeBytes(mode) * mode.planes) {
    for (let plane = 1; plane < mode.planes; plane++) planes.push(planes[0] + plane * planeBytes(mode));
  }
  return { width, height, bits, planes, stride };
}

function textScreen({ start, length }: Body, notes: string[]): Reading | undefined {
  const columns = length === 2000 || length === 2048 ? 40 : 80;
  if (columns === 40) notes.push("read as 40 columns, though it could be the top half of 80");
  const rows = Math.floor(length / (columns * 2));
  return rows > 0 ? { layout: { kind: "text", start, columns, rows }, notes } : undefined;
}
