import { expect, test } from "vitest";
import * as qb from "../../runtime-lib/index.js";
import { mouse, setMouse } from "../../runtime-lib/pc/devices/mouse.js";
import { call, run } from "./support.js";

test.each([
  [0, 472, 144],
  [13, 478, 149],
  [9, 479, 262],
  [12, 479, 359],
])("in SCREEN %i the pointer has the driver's coordinates", (mode, cx, dx) =>
  run(async () => {
    qb.screen(mode);
    setMouse(0.749, 0.749, 2);
    expect(await call(0x33, { ax: 3 })).toMatchObject({ bx: 2, cx, dx });
  }),
);

test("a click between two polls is counted once, with its place", () =>
  run(async () => {
    qb.screen(12);
    setMouse(0.25, 0.5, 1);
    setMouse(0.5, 0.5, 0);
    expect(await call(0x33, { ax: 5 })).toMatchObject({ ax: 0, bx: 1, cx: 160, dx: 240 });
    expect(await call(0x33, { ax: 5 })).toMatchObject({ bx: 0 });
    expect(await call(0x33, { ax: 0x0b })).toMatchObject({ cx: 160, dx: 0 });
    expect(await call(0x33, { ax: 0x0b })).toMatchObject({ cx: 0, dx: 0 });
  }));

test("the pointer has to be shown as often as it was hidden", () =>
  run(async () => {
    const shown = [];
    for (const ax of [1, 1, 2, 2, 1, 1]) {
      await call(0x33, { ax });
      shown.push(mouse.isShown);
    }
    expect(shown).toEqual([true, true, false, false, false, true]);
  }));

test("a range sets the scale for a program that draws its own pointer", () =>
  run(async () => {
    qb.screen(13);
    await call(0x33, { ax: 7, cx: 0, dx: 319 });
    setMouse(0.25, 0.5, 0);
    expect((await call(0x33, { ax: 3 })).cx).toBe(80);
  }));
