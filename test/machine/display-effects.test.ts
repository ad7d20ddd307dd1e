import { expect, test } from "vitest";
import * as qb from "../../runtime-lib/index.js";
import { captureFrame, renderFrame } from "../../runtime-lib/pc/video/frame.js";
import { call, run } from "./support.js";

const STATUS = 0x3da;

/** The red of a pixel as it is shown now, from 0 to 63. */
function redAt(x: number, y: number, blink = false) {
  const { width, rgba } = renderFrame(captureFrame(), { blink });
  return rgba[(y * width + x) * 4] >> 2;
}

test.each([
  [0, 1],
  [13, 2],
])("in SCREEN %i a colour that follows the beam makes bars, until it stops", async (mode, linesPerRow) => {
  await run(async () => {
    qb.screen(mode);
    for (let frame = 0; frame < 3; frame++) {
      await qb.waitForRetrace();
      for (let level = 1; level <= 40; level++) {
        await qb.wait(STATUS, 1, 1);
        await qb.wait(STATUS, 1);
        qb.setDacColor(0, level, 0, 0);
      }
      await qb.waitForRetrace();
      qb.setDacColor(0, 0, 0, 0);
    }
    const reds = Array.from({ length: 400 / linesPerRow }, (_, y) => redAt(0, y));
    expect(reds).toEqual(reds.toSorted((a, b) => a - b));
    expect([new Set(reds.filter(Boolean)).size, reds.at(-1)]).toEqual([40, 40]);
    await qb.sleep(1);
    expect(redAt(0, 390 / linesPerRow)).toBe(0);
  });
});

test("a palette that is set a colour to a scan line shows whole", async () => {
  await run(async () => {
    qb.screen(13);
    for (let color = 255; color >= 0; color--) {
      await qb.wait(STATUS, 1, 1);
      await qb.wait(STATUS, 1);
      qb.setDacColor(color, 40, 0, 0);
    }
    await qb.waitForRetrace();
    expect([redAt(0, 0), redAt(0, 199)]).toEqual([40, 40]);
  });
});

test("bright characters can come from a second font", async () => {
  await run(async () => {
    const solid = new qb.IntegerArray(7);
    for (let word = 0; word <= 7; word++) solid.set(word, -1);
    await call(0x10, { ax: 0x1100, bx: 0x1001, cx: 1, dx: 65, es: qb.varseg(solid), bp: qb.varptr(solid) });
    qb.printInline("A");
    qb.color(15);
    qb.printInline("A");
    expect([redAt(0, 0), redAt(8, 0)]).toEqual([0, 0]);
    await call(0x10, { ax: 0x1103, bx: 4 });
    expect([redAt(0, 0), redAt(8, 0)]).toEqual([0, 63]);
  });
});

test("the shades of SCREEN 10 blink", async () => {
  await run(() => {
    qb.screen(10);
    qb.palette(1, 2);
    qb.pset(1, 0, 1);
    qb.pset(3, 0, 3);
    expect([false, true].map((blink) => [redAt(1, 0, blink), redAt(3, 0, blink)])).toEqual([
      [0, 63],
      [63, 63],
    ]);
  });
});
