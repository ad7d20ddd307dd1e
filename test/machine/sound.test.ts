import { expect, test } from "vitest";
import * as qb from "../../runtime-lib/index.js";
import { run } from "./support.js";

const RATE = 49_716;

function write(registers: Record<number, number>) {
  for (const [register, byte] of Object.entries(registers)) {
    qb.out(0x388, Number(register));
    qb.out(0x389, byte);
  }
}

async function record(main: () => Promise<void>) {
  const samples: number[] = [];
  const starts: number[] = [];
  const play = (block: Float32Array, rate: number, start: number) => {
    starts.push((start * rate) / 1000 - samples.length);
    samples.push(...block);
  };
  await run(main, { soundCard: { play } });
  // Each block follows on from the last.
  for (const start of starts) expect(start).toBeCloseTo(starts[0]);
  return samples;
}

const peak = (samples: number[]) => samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
const rises = (samples: number[]) =>
  samples.filter((sample, index) => sample > 0 && samples[index - 1] <= 0).length;
/** The first voice's carrier as a lasting sine with a quick release, playing the A of 440 Hz. */
const NOTE = { 0x23: 0x21, 0x63: 0xf0, 0x83: 0x0f, 0xa0: 0x44, 0xb0: 0x32 };

async function playNote(changes: Record<number, number>, seconds = 1) {
  return record(async () => {
    write({ ...NOTE, ...changes });
    await qb.sleep(seconds);
    write({ 0xb0: 0x12, 0xbd: 0 });
    await qb.sleep(5);
  });
}

test("an AdLib note has its pitch and its length, and the stream ends after it", async () => {
  const samples = await playNote({});
  expect(rises(samples.slice(0, RATE))).toBeCloseTo(440, -0.5);
  expect(samples.length / RATE).toBeCloseTo(1, 1);
  expect(peak(samples)).toBeCloseTo(1 / 8, 2);
});

test("the level falls by 0.75 dB a step", async () => {
  expect(peak(await playNote({ 0x43: 8 })) / peak(await playNote({}))).toBeCloseTo(0.5, 2);
});

test("a decay at rate 4 loses 96 dB in 4.9 seconds, and stops at the sustain level", async () => {
  // In octave 1 the pitch does not hurry the envelope.
  const samples = await playNote({ 0x23: 0x2f, 0x63: 0xf4, 0x83: 0x8f, 0xb0: 0x26 }, 3);
  const decibelsAt = (second: number) =>
    20 * Math.log10(8 * peak(samples.slice(second * RATE, second * RATE + 200)));
  expect(decibelsAt(1)).toBeCloseTo(-96 / 4.91, 0);
  expect(decibelsAt(2)).toBeCloseTo(-24, 0);
});

test("a modulator adds overtones, and a half wave stays above zero", async () => {
  expect(rises(await playNote({ 0x20: 0x21, 0x60: 0xf0, 0x80: 0x0f }))).toBeGreaterThan(440 * 4);
  expect((await playNote({ 0x01: 0x20, 0xe3: 1 })).some((sample) => sample < 0)).toBe(false);
});

test.each([
  ["bass drum", 0x10, 0x13],
  ["snare drum", 0x08, 0x14],
  ["tom-tom", 0x04, 0x12],
  ["cymbal", 0x02, 0x15],
  ["hi-hat", 0x01, 0x11],
])("the %s sounds through its own operator", async (_, key, operator) => {
  const voices = { 0xb0: 0, 0xb6: 0x0a, 0xb7: 0x0a, 0xb8: 0x0a, 0xbd: 0x20 | key };
  const samples = await playNote({
    ...voices,
    [0x20 + operator]: 0x21,
    [0x60 + operator]: 0xf0,
    [0x80 + operator]: 0x0f,
  });
  expect(peak(samples)).toBeGreaterThan(0.15);
});

async function tonesOf(main: () => Promise<void>) {
  const tones: number[][] = [];
  const tone = (...values: number[]) => void tones.push(values.map(Math.round));
  await run(main, { speaker: { tone, silence() {} } });
  return tones;
}

test("PLAY gives the speaker its notes end to end", async () => {
  expect(await tonesOf(() => qb.play("T120 O2 L4 A ML > A8. P4 MS N34"))).toEqual([
    [440, 0, 438],
    [880, 500, 375],
    [440, 1375, 375],
  ]);
});

test("the timer chip sounds the speaker", async () => {
  const tones = await tonesOf(async () => {
    for (const [port, byte] of [
      [0x43, 0xb6],
      [0x42, 0xa9],
      [0x42, 0x04],
      [0x61, 3],
    ])
      qb.out(port, byte);
  });
  expect(tones).toEqual([[1000, 0, Infinity]]);
});

test("a Sound Blaster never answers its reset, nor keeps a program waiting to write", () =>
  run(() => {
    qb.out(0x226, 1);
    qb.out(0x226, 0);
    expect([qb.inp(0x22e) & 0x80, qb.inp(0x22a), qb.inp(0x22c) & 0x80]).toEqual([0x80, 0xff, 0]);
  }));
