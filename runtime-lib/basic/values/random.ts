// BASIC's generator, bit for bit: a linear congruence with 24 bits of state.
import { onPowerOn } from "../../core/power.js";

const FIRST_STATE = 0x50000;
const MASK = 0xffffff;

const generator = { state: FIRST_STATE };
const bits = new DataView(new ArrayBuffer(8));

/** Starts the sequence over, as RUN does. */
export function resetRandom(): void {
  generator.state = FIRST_STATE;
}

onPowerOn(resetRandom);

function step(): number {
  generator.state = (Math.imul(generator.state, 0xfd43fd) + 0xc39ec3) & MASK;
  return generator.state / 0x1000000;
}

function repeatOrSeed(mode: number): number {
  if (mode === 0) return generator.state / 0x1000000;
  bits.setFloat32(0, mode);
  generator.state = (bits.getUint32(0) + bits.getUint8(0)) & MASK;
  return step();
}

/** RND: the next number from 0 up to 1. A `mode` of 0 repeats the last one, and a negative one is a seed. */
export function rnd(mode = 1): number {
  return mode > 0 ? step() : repeatOrSeed(mode);
}

/** RANDOMIZE: replaces all of the generator's state but its low byte, so a seed need not repeat a sequence. */
export function randomize(seed: number): void {
  bits.setFloat64(0, seed + 0);
  randomizeWithWord(bits.getUint16(0) ^ bits.getUint16(2));
}

/** The reply to RANDOMIZE's question goes into the state as it is. */
export function randomizeWithWord(word: number): void {
  generator.state = ((word & 0xffff) << 8) | (generator.state & 255);
}
