import { hookMemory, type MemoryHook, ram } from "../memory.js";
import { display, GRAPHICS_WINDOW, isUnchained, TEXT_WINDOW, videoRam } from "./adapter.js";
import {
  readFontPlane,
  readInterlaced,
  readPlanes,
  writeFontPlane,
  writeInterlaced,
  writePlanes,
} from "./planes.js";

const WINDOW_BYTES = 0x10000;
const INTERLACED_BYTES = 0x4000;

const planesHook: MemoryHook = {
  read: (address) => readPlanes(address & 0xffff),
  write: (address, byte) => writePlanes(address & 0xffff, byte),
};
const interlacedHook: MemoryHook = {
  read: (address) => readInterlaced(address - TEXT_WINDOW),
  write: (address, byte) => writeInterlaced(address - TEXT_WINDOW, byte),
};
const fontHook: MemoryHook = {
  read: (address) => readFontPlane(address & 0xffff),
  write: (address, byte) => writeFontPlane(address & 0xffff, byte),
};

function graphicsWindowHook(): MemoryHook | undefined {
  const { layout } = display.mode;
  if (layout === "text") return fontHook;
  return layout === "planar" || isUnchained() ? planesHook : undefined;
}

/** Connects the card to the processor's addresses in the way of the current mode. */
export function mapVideoMemory(): void {
  hookMemory(GRAPHICS_WINDOW, GRAPHICS_WINDOW + WINDOW_BYTES, graphicsWindowHook());
  const isInterlaced = display.mode.layout === "interlaced";
  hookMemory(TEXT_WINDOW, TEXT_WINDOW + INTERLACED_BYTES, isInterlaced ? interlacedHook : undefined);
}

/** Moves SCREEN 13's picture between main memory and the planes, of which chaining uses every fourth address. */
export function followChaining(): void {
  const unchained = isUnchained();
  for (let offset = 0; offset < WINDOW_BYTES; offset++) {
    const inPlanes = (offset & ~3) * 4 + (offset & 3);
    if (unchained) videoRam[inPlanes] = ram[GRAPHICS_WINDOW + offset];
    else ram[GRAPHICS_WINDOW + offset] = videoRam[inPlanes];
  }
  mapVideoMemory();
}
