import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { eventually, openRuntime, reachState, seenBy, start } from "./support.js";

declare global {
  var heard: number[];
}

const RATE = 49_716;

/** Puts a worklet before the loudspeaker, which passes every sample to `heard`. Gives the player's context. */
function record(page: Page) {
  return page.evaluateHandle(async (sampleRate) => {
    const context = new AudioContext({ sampleRate });
    const source = `registerProcessor("tap", class extends AudioWorkletProcessor {
      process([[samples]]) { if (samples) this.port.postMessage(samples); return true; } })`;
    await context.audioWorklet.addModule(
      URL.createObjectURL(new Blob([source], { type: "text/javascript" })),
    );
    const tap = new AudioWorkletNode(context, "tap");
    window.heard = [];
    tap.port.onmessage = ({ data }) => heard.push(...data);
    tap.connect(context.destination);
    Object.defineProperty(context, "destination", { value: tap });
    await context.resume();
    Object.assign(window, {
      AudioContext: function () {
        return context;
      },
    });
    return context;
  }, RATE);
}

async function listenTo(main: () => unknown, options = {}) {
  const page = await openRuntime();
  await record(page);
  await start(page, main, options);
  await reachState(page, "ended");
  return JSON.parse(await page.evaluate(() => JSON.stringify(heard))) as number[];
}

/** The stretches of one pitch, by the distances between rising edges. */
function notesIn(samples: number[]) {
  const edges = samples.flatMap((sample, at) => (sample > 0.02 && samples[at - 1] <= 0.02 ? at : []));
  const notes = [{ periods: 0, length: 0 }];
  for (let index = 1; index < edges.length; index++) {
    const [period, note] = [edges[index] - edges[index - 1], notes.at(-1)!];
    if (Math.abs(period - note.length / note.periods) < 3)
      Object.assign(note, { periods: note.periods + 1, length: note.length + period });
    else notes.push({ periods: 1, length: period });
  }
  return notes
    .filter(({ periods }) => periods > 10)
    .map(({ periods, length }) => ({ hertz: (periods * RATE) / length, seconds: length / RATE }));
}

test("SOUND is a square wave of its pitch and length, which fades in and out and is heard to its end", async () => {
  const samples = await listenTo(async () => {
    await qb.sound(0, 6);
    await qb.sound(440, 6);
    await qb.sound(880, 6);
  });
  const notes = notesIn(samples);
  expect(notes.map(({ hertz }) => Math.round(hertz / 10) * 10)).toEqual([440, 880]);
  for (const { seconds } of notes) expect(seconds).toBeCloseTo(6 / 18.2, 0);
  const [first, last] = [
    samples.findIndex(Boolean),
    samples.findLastIndex((sample) => Math.abs(sample) > 0.05),
  ];
  const level = (from: number, to: number) => Math.max(...samples.slice(from, to).map(Math.abs));
  expect(level(first, first + 5)).toBeLessThan(0.02);
  expect(level(last + 1, last + 10)).toBeGreaterThan(0.02);
  expect(level(last + 500, last + 1000)).toBeLessThan(0.001);
  const body = samples.slice(first + 500, last - 500);
  expect(body.filter((sample) => Math.abs(sample) > 0.07).length / body.length).toBeGreaterThan(0.9);
});

test("an AdLib's note is heard at its pitch", async () => {
  const samples = await listenTo(async () => {
    // A plain sine on the first channel's carrier, at 440 Hz.
    const registers = { 0x23: 0x21, 0x43: 0, 0x63: 0xf0, 0x83: 0x0f, 0x40: 0x3f, 0xa0: 0x44, 0xb0: 0x32 };
    for (const [register, value] of Object.entries(registers)) {
      qb.out(0x388, Number(register));
      qb.out(0x389, value);
    }
    await qb.sleep(1);
  });
  const longest = notesIn(samples).sort((a, b) => b.seconds - a.seconds)[0];
  expect(longest.hertz).toBeCloseTo(440, -1);
});

test("a muted player is silent", async () => {
  const samples = await listenTo(() => qb.sound(440, 2), { muted: true });
  expect(samples.length).toBeGreaterThan(0);
  expect(samples.filter(Boolean)).toEqual([]);
});

test("music that began before the browser allowed audio is heard after a key", async () => {
  const page = await openRuntime();
  const context = await record(page);
  // Playwright's own scripts count as gestures, so the browser's rule is played here: no start before a real key.
  await context.evaluate(async (context) => {
    await context.suspend();
    const resume = context.resume.bind(context);
    context.resume = () => new Promise(() => {});
    addEventListener("keydown", () => (context.resume = resume), { capture: true });
  });
  await start(page, async () => {
    await qb.sound(440, 5000);
    await qb.sleep(1);
    seen.push("sounding");
    for (;;) await qb.sleep();
  });
  await seenBy(page, 1);
  expect(await context.evaluate(({ state }) => state)).toBe("suspended");
  expect(await page.evaluate(() => heard.some(Boolean))).toBe(false);
  await page.keyboard.press("x");
  await eventually(() => page.evaluate(() => heard.some(Boolean))).toBe(true);
});
