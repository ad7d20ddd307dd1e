import { Attribute, attributes, Crtc, crtc, dac, display, graphics, sequencer } from "./adapter.js";
import type { MemoryLayout, VideoMode } from "./modes.js";

/** Registers 0 to 5 of the CRT controller, for the two dot clocks. */
const WIDE_TIMING = [0x5f, 0x4f, 0x50, 0x82, 0x54, 0x80];
const NARROW_TIMING = [0x2d, 0x27, 0x28, 0x90, 0x2b, 0x80];

/** By scan lines: the miscellaneous output, then registers 6 and 7, 10h to 12h and 15h to 16h of the CRT controller. */
const VERTICAL_TIMINGS: Record<number, readonly number[]> = {
  350: [0xa3, 0xbf, 0x1f, 0x83, 0x85, 0x5d, 0x63, 0xba],
  400: [0x67, 0xbf, 0x1f, 0x9c, 0x8e, 0x8f, 0x96, 0xb9],
  480: [0xe3, 0x0b, 0x3e, 0xea, 0x8c, 0xdf, 0xe7, 0x04],
};

interface LayoutRegisters {
  readonly mapMask: number;
  readonly memoryMode: number;
  readonly graphicsMode: number;
  readonly memoryMap: number;
  readonly underline: number;
  readonly crtcMode: number;
  readonly attributeMode: number;
}

// prettier-ignore
const LAYOUTS: Record<MemoryLayout, LayoutRegisters> = {
  text:       { mapMask: 3,  memoryMode: 7,  graphicsMode: 0x10, memoryMap: 14, underline: 0x1f, crtcMode: 0xa3, attributeMode: 0x0c },
  interlaced: { mapMask: 3,  memoryMode: 2,  graphicsMode: 0x20, memoryMap: 15, underline: 0,    crtcMode: 0xa2, attributeMode: 0x01 },
  planar:     { mapMask: 15, memoryMode: 2,  graphicsMode: 0,    memoryMap: 5,  underline: 0,    crtcMode: 0xe3, attributeMode: 0x01 },
  linear:     { mapMask: 15, memoryMode: 14, graphicsMode: 0x40, memoryMap: 5,  underline: 0x40, crtcMode: 0xa3, attributeMode: 0x41 },
};

const LINE_COMPARE_TOP_BIT = 0x40;
const DOUBLE_SCAN = 0x80;

function maxScanLine({ layout, height }: VideoMode): number {
  if (layout === "text") return display.cellHeight - 1;
  if (layout === "linear") return 1;
  return height === 200 ? DOUBLE_SCAN : 0;
}

/** Gives every register the value that the BIOS gives it in the current mode. */
export function loadModeRegisters(): void {
  const { mode } = display;
  const layout = LAYOUTS[mode.layout];
  const isText = mode.layout === "text";
  const isNarrow = mode.width === 320 && mode.layout !== "linear";
  const [output, ...vertical] = VERTICAL_TIMINGS[mode.height === 200 ? 400 : mode.height];
  display.miscellaneousOutput = isText ? output : output & ~4;
  display.dacMask = 0xff;
  sequencer.set([0, (isNarrow ? 8 : 0) | (isText ? 0 : 1), layout.mapMask, 0, layout.memoryMode]);
  graphics.set([0, 0, 0, 0, 0, layout.graphicsMode, layout.memoryMap, 15, 0xff]);
  crtc.fill(0).set([...(isNarrow ? NARROW_TIMING : WIDE_TIMING), ...vertical.slice(0, 2)]);
  crtc[Crtc.MaxScanLine] = LINE_COMPARE_TOP_BIT | maxScanLine(mode);
  const offset = isNarrow ? 20 : 40;
  crtc.set(
    [...vertical.slice(2, 5), offset, layout.underline, ...vertical.slice(5), layout.crtcMode, 0xff],
    0x10,
  );
  attributes.fill(0).set([layout.attributeMode, 0, 15, isText ? 8 : 0], Attribute.Mode);
  attributes.set(mode.registers);
  dac.set(mode.palette());
}
