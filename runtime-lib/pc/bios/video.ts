// INT 10h: modes, pages, pixels, and what the card says about itself.
import { charge } from "../../core/clock.js";
import { ram, writeBytes } from "../memory.js";
import { display } from "../video/adapter.js";
import { BiosData, loadBiosColors, selectPages, setCursorShape, setVideoMode } from "../video/bios.js";
import { GRAPHICS_MODES, textMode, type VideoMode } from "../video/modes.js";
import { fetchRun, pixels, plot, surface } from "../video/surface.js";
import { always, answer, chosenBy, inEs, registers, type Service } from "./registers.js";
import { fontService } from "./video-fonts.js";
import { cgaPaletteService, paletteService } from "./video-palette.js";
import { onPage, TEXT_FUNCTIONS } from "./video-text.js";
import { BiosCost } from "../video/costs.js";
import { client } from "./client.js";

const KEEP_MEMORY = 0x80;
const XOR_PIXEL = 0x80;
const VGA_COLOR = 8;
/** Functions above this are those of VESA, of other cards and of resident programs, which ignore the call if absent. */
const LAST_VGA_FUNCTION = 0x1c;

function modeNumbered(number: number): VideoMode | undefined {
  if (number <= 3) return textMode(number < 2 ? 40 : 80, 25);
  return GRAPHICS_MODES.find(({ biosMode }) => biosMode === (number === 5 ? 4 : number));
}

function setMode(): void {
  const mode = modeNumbered(registers.al & ~KEEP_MEMORY);
  if (!mode) return;
  setVideoMode(mode, undefined, registers.al >= KEEP_MEMORY);
  loadBiosColors();
  client.modeChanged();
  charge(BiosCost.ModeChange);
}

/** Hands over the index of the pixel at CX, DX, if there is one. */
function atPixel(use: (at: number) => void): void {
  const { layout, width, height } = display.mode;
  if (layout === "text" || registers.cx >= width || registers.dx >= height) return;
  onPage(registers.bh, () => {
    const at = surface.pageStart + registers.dx * width + registers.cx;
    fetchRun(at, 1);
    use(at);
  });
}

function writePixel(at: number): void {
  const isXor = registers.al & XOR_PIXEL && surface.maxColor < XOR_PIXEL;
  plot(at, (registers.al ^ (isXor ? pixels[at] : 0)) & surface.maxColor);
}

function describeState(): void {
  const { mode, rows, cellHeight } = display;
  const state = new Uint8Array(64);
  const colors = mode.maxColor + 1;
  const scanLines = [200, 350, 400, 480].indexOf(mode.height);
  state.set(ram.subarray(BiosData.Mode, BiosData.CrtcPort + 4), 4);
  state.set([rows, cellHeight, 0, VGA_COLOR, 0, colors & 0xff, colors >> 8, mode.pages, scanLines], 0x22);
  state[0x31] = 3; // 256 KB
  writeBytes(inEs(registers.di), state);
  registers.al = 0x1b;
}

const vgaFunction = chosenBy("ah", 0x10, {
  ...TEXT_FUNCTIONS,
  0x00: setMode,
  0x01: () => setCursorShape(registers.ch, registers.cl),
  0x04: always({ ah: 0 }), // There is no light pen.
  0x05: () => (registers.al < display.mode.pages ? selectPages(display.activePage, registers.al) : undefined),
  0x0b: cgaPaletteService,
  0x0c: () => atPixel(writePixel),
  0x0d: () => atPixel((at) => answer({ al: pixels[at] & surface.maxColor })),
  0x0f: () => answer({ al: ram[BiosData.Mode], ah: display.columns, bh: display.visiblePage }),
  0x10: paletteService,
  0x11: fontService,
  // An EGA or better, in colour, with 256 KB; the card's switches are accepted.
  0x12: () => answer(registers.bl === 0x10 ? { bx: 3, cx: 9 } : { al: 0x12 }),
  0x1a: always({ ax: 0x1a, bx: VGA_COLOR }),
  0x1b: describeState,
});

export const videoService: Service = () => (registers.ah <= LAST_VGA_FUNCTION ? vgaFunction() : undefined);
