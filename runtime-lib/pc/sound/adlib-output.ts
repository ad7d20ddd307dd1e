// The stream of the AdLib's samples.
import { lastTime, newAlarm, now, setAlarm } from "../../core/clock.js";
import { host } from "../../core/host.js";
import { onPowerOn } from "../../core/power.js";
import { SAMPLE_RATE } from "./fm-operator.js";
import { Synthesizer } from "./fm-synthesizer.js";

const BLOCK_SAMPLES = 1024;
const SAMPLE_MS = 1000 / SAMPLE_RATE;

let synthesizer: Synthesizer | undefined;
/** The samples that are being made, unless the card is silent. */
let block:
  { readonly samples: Float32Array<ArrayBuffer>; readonly start: number; filled: number } | undefined;

function renderUpTo(count: number): void {
  if (!block || count <= block.filled) return;
  synthesizer?.render(block.samples.subarray(block.filled, count));
  block.filled = count;
}

const blockAlarm = newAlarm(() => {
  renderUpTo(BLOCK_SAMPLES);
  if (block) host.soundCard?.play(block.samples, SAMPLE_RATE, block.start);
  block = undefined;
  startBlock(lastTime());
});

function startBlock(start: number): void {
  if (block || synthesizer?.isSilent) return;
  block = { samples: new Float32Array(BLOCK_SAMPLES), start, filled: 0 };
  setAlarm(blockAlarm, start + BLOCK_SAMPLES * SAMPLE_MS);
}

export function writeAdlibSound(register: number, byte: number): void {
  if (!host.soundCard) return;
  const time = now();
  if (block) renderUpTo(Math.floor((time - block.start) / SAMPLE_MS));
  (synthesizer ??= new Synthesizer()).write(register, byte);
  startBlock(time);
}

onPowerOn(() => (synthesizer = block = undefined));
