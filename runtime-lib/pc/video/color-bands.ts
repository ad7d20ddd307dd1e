// Copper bars: a program that follows the beam and keeps changing a colour gives each band of the screen its own.

import { lastTime } from "../../core/clock.js";
import { onPowerOn } from "../../core/power.js";
import { dac } from "./adapter.js";
import { frameNumberAt, visibleLineAt } from "./retrace.js";

/** The colours that were in force above a scan line. */
export interface ColorBand {
  readonly endLine: number;
  readonly dac: Uint8Array;
}

/** With fewer changes of one colour in a frame, the program is only setting its palette. */
const MIN_BANDS = 3;
/** For how many frames bands are shown after they were drawn. A slow host may skip some. */
const LASTING_FRAMES = 4;

let hasReadBeam = false;
let drawing: { frame: number; entry: number; bands: ColorBand[] } | undefined;
let drawn: { frame: number; bands: ColorBand[] } | undefined;

onPowerOn(() => {
  hasReadBeam = false;
  drawing = drawn = undefined;
});

export function noteBeamRead(): void {
  hasReadBeam = true;
}

function finishFrame(now: number): void {
  if (!drawing || drawing.frame === now) return;
  const { frame, bands } = drawing;
  if (bands.length >= MIN_BANDS)
    drawn = { frame, bands: [...bands, { endLine: Infinity, dac: dac.slice() }] };
  drawing = undefined;
}

/** Called just before one of the DAC's colours changes. */
export function noteColorChange(entry: number): void {
  if (!hasReadBeam && !drawing) return;
  const [frame, endLine] = [frameNumberAt(lastTime()), visibleLineAt(lastTime())];
  finishFrame(frame);
  if (hasReadBeam && endLine !== undefined) {
    drawing ??= { frame, entry, bands: [] };
    if (entry === drawing.entry && endLine !== drawing.bands.at(-1)?.endLine)
      drawing.bands.push({ endLine, dac: dac.slice() });
  }
  hasReadBeam = false;
}

/** Those of the last whole frame, from the top down, if it had any. */
export function colorBands(): readonly ColorBand[] | undefined {
  const now = frameNumberAt(lastTime());
  finishFrame(now);
  return drawn && Math.abs(now - drawn.frame) <= LASTING_FRAMES ? drawn.bands : undefined;
}
