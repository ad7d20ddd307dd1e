import {
  CGA_REGISTERS,
  cgaPalette,
  EGA_REGISTERS,
  egaPalette,
  highResolutionPalette,
  monochromePalette,
  vgaPalette,
} from "./default-palettes.js";

/** How the processor sees the picture: cells, two interlaced banks, four bit planes, or a byte for each pixel. */
export type MemoryLayout = "text" | "interlaced" | "planar" | "linear";

export interface VideoMode {
  /** The number that SCREEN takes. */
  readonly screen: number;
  readonly biosMode: number;
  readonly layout: MemoryLayout;
  readonly width: number;
  readonly height: number;
  /** In each plane, as GET stores them. */
  readonly bitsPerPixel: number;
  readonly planes: number;
  readonly maxColor: number;
  readonly pages: number;
  /** The distance between pages, as the processor sees it. */
  readonly pageBytes: number;
  /** The numbers of text rows that WIDTH accepts; the first is the default. */
  readonly rowChoices: readonly number[];
  /** The width of a pixel over its height, in 256ths, on a screen of 4 by 3. */
  readonly aspect: number;
  readonly palette: () => Uint8Array;
  /** The DAC entry that each attribute shows by default. */
  readonly registers: readonly number[];
}

/** In SCREEN 10, how far after an attribute's palette register lies the one for the other half of a blink. */
export const BLINK_REGISTERS = 4;

type Shape = readonly [width: number, height: number, bitsPerPixel: number, planes: number];
type Paging = readonly [pages: number, pageBytes: number];
type Colors = readonly [palette: () => Uint8Array, registers: readonly number[]];

const IDENTITY = Array.from({ length: 16 }, (_, attribute) => attribute);
const BLACK_AND_WHITE = IDENTITY.map((attribute) => (attribute ? 15 : 0));
const CGA: Colors = [cgaPalette, CGA_REGISTERS];
const EGA: Colors = [egaPalette, EGA_REGISTERS];

function describeMode(
  screen: number,
  biosMode: number,
  layout: MemoryLayout,
  [width, height, bitsPerPixel, planes]: Shape,
  [pages, pageBytes]: Paging,
  rowChoices: readonly number[],
  [palette, registers]: Colors,
): VideoMode {
  const maxColor = (1 << (bitsPerPixel * planes)) - 1;
  const aspect = Math.round((256 * 4 * height) / (3 * width));
  const geometry = { width, height, bitsPerPixel, planes, maxColor, aspect };
  return { screen, biosMode, layout, ...geometry, pages, pageBytes, rowChoices, palette, registers };
}

/** Text modes come in pairs, for 40 and 80 columns. Those of 43 rows have 350 scan lines. */
export function textMode(columns: number, rows: number): VideoMode {
  const pageBytes = columns * (rows > 25 ? 2 : 1) * (4096 / 80);
  const pages = rows === 50 || pageBytes > 4096 ? 4 : 8;
  const shape: Shape = [columns * 8, rows === 43 ? 350 : 400, 4, 1];
  return describeMode(0, columns === 40 ? 1 : 3, "text", shape, [pages, pageBytes], [25, 43, 50], EGA);
}

// prettier-ignore
export const GRAPHICS_MODES: readonly VideoMode[] = [
  describeMode(1,  0x04, "interlaced", [320, 200, 2, 1], [1, 0x4000], [25],     [cgaPalette, [0, 59, 61, 63]]),
  describeMode(2,  0x06, "interlaced", [640, 200, 1, 1], [1, 0x4000], [25],     [cgaPalette, [0, 63]]),
  describeMode(7,  0x0d, "planar",     [320, 200, 1, 4], [8, 0x2000], [25],     CGA),
  describeMode(8,  0x0e, "planar",     [640, 200, 1, 4], [4, 0x4000], [25],     CGA),
  describeMode(9,  0x10, "planar",     [640, 350, 1, 4], [2, 0x8000], [25, 43], EGA),
  describeMode(10, 0x0f, "planar",     [640, 350, 1, 2], [2, 0x8000], [25, 43], [monochromePalette, [0, 8, 8, 24, 0, 8, 0, 24]]),
  describeMode(11, 0x11, "planar",     [640, 480, 1, 1], [1, 0xa000], [30, 60], [highResolutionPalette, BLACK_AND_WHITE]),
  describeMode(12, 0x12, "planar",     [640, 480, 1, 4], [1, 0xa000], [30, 60], [highResolutionPalette, IDENTITY]),
  describeMode(13, 0x13, "linear",     [320, 200, 8, 1], [1, 0x2000], [25],     [vgaPalette, IDENTITY]),
];

/** The mode that `SCREEN screen` selects, if a VGA has it. */
export function graphicsMode(screen: number): VideoMode | undefined {
  return GRAPHICS_MODES.find((mode) => mode.screen === screen);
}
