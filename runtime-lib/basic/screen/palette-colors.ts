// What the colours of PALETTE and COLOR mean in each mode.

import { attributes, dac, display } from "../../pc/video/adapter.js";
import { CGA_REGISTERS, EGA_REGISTERS } from "../../pc/video/default-palettes.js";
import { BLINK_REGISTERS } from "../../pc/video/modes.js";

const SIX_BIT_LEVELS = 0x3f3f3f;
/** Off, on and bright. SCREEN 10's nine shades blink from each of these to each. */
const MONOCHROME_LEVELS = [0, 8, 24];
const MONOCHROME_REGISTERS = MONOCHROME_LEVELS.flatMap((level) => [level, level, level]);
const ALL_REGISTERS = Array.from({ length: 64 }, (_, register) => register);

/** Whether a colour is a mix of red, green and blue, and not one of a fixed set. */
export function mixesColors(): boolean {
  return display.mode.screen >= 11;
}

function fixedColors(): readonly number[] {
  if (display.mode.screen === 10) return MONOCHROME_REGISTERS;
  return display.mode.registers === EGA_REGISTERS ? ALL_REGISTERS : CGA_REGISTERS;
}

export function isPaletteColor(color: number): boolean {
  return mixesColors() ? (color & ~SIX_BIT_LEVELS) === 0 : color >= 0 && color < fixedColors().length;
}

export function setPaletteColor(attribute: number, color: number): void {
  if (mixesColors()) {
    const entry = display.mode.registers[attribute] ?? attribute;
    for (let component = 0; component < 3; component++) dac[entry * 3 + component] = color >> (8 * component);
  } else {
    attributes[attribute] = fixedColors()[color];
    if (display.mode.screen === 10) attributes[attribute + BLINK_REGISTERS] = MONOCHROME_LEVELS[color % 3];
  }
}

/** Restores what PALETTE can change. With fixed colours, that leaves the DAC as the program set it. */
export function restorePaletteColors(): void {
  attributes.set(display.mode.registers);
  if (mixesColors()) dac.set(display.mode.palette());
}
