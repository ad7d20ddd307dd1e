// INT 10h's functions for colours.
import { readBytes, writeBytes } from "../memory.js";
import { Attribute, attributes, dac, display } from "../video/adapter.js";
import { answer, chosenBy, inEs, registers } from "./registers.js";

const PALETTE_REGISTERS = 16;
const BLINK_ENABLED = 8;
const SIXTEEN_PAGES = 0x80;
const BRIGHT = 0x10;

/** The levels of CX colours from BX on. */
function dacBlock(): Uint8Array {
  return dac.subarray(registers.bl * 3, (registers.bl + registers.cx) * 3);
}

function setModeBit(bit: number, isSet: number): void {
  attributes[Attribute.Mode] = isSet ? attributes[Attribute.Mode] | bit : attributes[Attribute.Mode] & ~bit;
}

const pageShift = (): number => (attributes[Attribute.Mode] & SIXTEEN_PAGES ? 0 : 2);

export const paletteService = chosenBy("al", 0x10, {
  0x00: () => void (attributes[registers.bl & 31] = registers.bh),
  0x01: () => void (attributes[Attribute.Overscan] = registers.bh),
  0x02() {
    const values = readBytes(inEs(registers.dx), PALETTE_REGISTERS + 1);
    attributes.set(values.subarray(0, PALETTE_REGISTERS));
    attributes[Attribute.Overscan] = values[PALETTE_REGISTERS];
  },
  0x03: () => setModeBit(BLINK_ENABLED, registers.bl),
  0x07: () => answer({ bh: attributes[registers.bl & 31] }),
  0x08: () => answer({ bh: attributes[Attribute.Overscan] }),
  0x09() {
    const values = Uint8Array.of(
      ...attributes.subarray(0, PALETTE_REGISTERS),
      attributes[Attribute.Overscan],
    );
    writeBytes(inEs(registers.dx), values);
  },
  0x10: () => dac.set([registers.dh & 63, registers.ch & 63, registers.cl & 63], registers.bl * 3),
  0x12() {
    const block = dacBlock();
    block.set(readBytes(inEs(registers.dx), block.length).map((level) => level & 63));
  },
  0x13() {
    if (registers.bl === 0) setModeBit(SIXTEEN_PAGES, registers.bh);
    else attributes[Attribute.ColorSelect] = (registers.bh << pageShift()) & 15;
  },
  0x15() {
    const [dh, ch, cl] = dac.subarray(registers.bl * 3);
    answer({ dh, ch, cl });
  },
  0x17: () => writeBytes(inEs(registers.dx), dacBlock()),
  0x18: () => void (display.dacMask = registers.bl),
  0x19: () => answer({ bx: display.dacMask }),
  0x1a: () => answer({ bl: pageShift() ? 0 : 1, bh: attributes[Attribute.ColorSelect] >> pageShift() }),
  0x1b() {
    const block = dacBlock();
    for (let at = 0; at < block.length; at += 3) {
      block.fill(Math.round(0.3 * block[at] + 0.59 * block[at + 1] + 0.11 * block[at + 2]), at, at + 3);
    }
  },
});

/** The border, which in graphics modes is the background too, or one of the CGA's two sets of three colours. */
export function cgaPaletteService(): void {
  const { bh: choosesSet, bl: value } = registers;
  if (!choosesSet) attributes[Attribute.Overscan] = (value & 7) | ((value & 8) << 1);
  if (!choosesSet && display.mode.layout !== "text") attributes[0] = attributes[Attribute.Overscan];
  if (display.mode.screen !== 1) return;
  for (let color = 1; color <= 3; color++) {
    const [bright, set] = choosesSet ? [attributes[color], value] : [value, attributes[color]];
    attributes[color] = (bright & BRIGHT) | (color * 2) | (set & 1);
  }
}
