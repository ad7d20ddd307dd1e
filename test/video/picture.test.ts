// What the monitor shows, which no recorded case can read back.
import { expect, test } from "vitest";
import * as qb from "../../runtime-lib/index.js";
import { captureFrame, type Picture, renderFrame } from "../../runtime-lib/pc/video/frame.js";
import { call, run } from "../machine/support.js";

const [BLACK, BLUE, GREEN, RED, GREY, WHITE] = ["000000", "0000aa", "00aa00", "aa0000", "aaaaaa", "ffffff"];
const [SEQUENCER, CRTC] = [0x3c4, 0x3d4];

function colorAt({ width, rgba }: Picture, x: number, y: number) {
  return Buffer.from(rgba.slice((y * width + x) * 4, (y * width + x) * 4 + 3)).toString("hex");
}

async function pictureOf(main: () => void | Promise<void>, keys?: string) {
  const picture = (await run(main, { keys })).screen();
  return { size: `${picture.width}x${picture.height}`, at: (x: number, y: number) => colorAt(picture, x, y) };
}

function setRegister(port: number, index: number, value: number) {
  qb.out(port, index);
  qb.out(port + 1, value);
}

function setAttribute(index: number, value: number) {
  qb.inp(0x3da);
  qb.out(0x3c0, 0x20 | index);
  qb.out(0x3c0, value);
}

test.each([
  [0, 80, 25, "640x400"],
  [0, 40, 25, "320x400"],
  [0, 80, 43, "640x350"],
  [0, 80, 50, "640x400"],
  [1, 40, 25, "320x200"],
  [2, 80, 25, "640x200"],
  [7, 40, 25, "320x200"],
  [8, 80, 25, "640x200"],
  [9, 80, 43, "640x350"],
  [11, 80, 30, "640x480"],
  [12, 80, 60, "640x480"],
  [13, 40, 25, "320x200"],
])("SCREEN %i with %i by %i characters is %s, and shows its last cell", async (mode, columns, rows, size) => {
  const picture = await pictureOf(() => {
    qb.screen(mode);
    qb.width(columns, rows);
    qb.locate(rows, columns);
    qb.printInline("█");
  });
  const height = Number(size.split("x")[1]);
  const lastLine = height - (height % rows) - 1;
  expect(picture.size).toBe(size);
  expect(picture.at(columns * 8 - 1, lastLine)).toBe(mode === 0 ? GREY : WHITE);
  expect(picture.at(columns * 8 - 9, lastLine)).toBe(BLACK);
});

test("only the visible page is shown", async () => {
  const picture = await pictureOf(() => {
    qb.screen(7, undefined, 1, 1);
    qb.pset(5, 5, 4);
    qb.screen(7, undefined, 0, 1);
    qb.pset(5, 5, 2);
  });
  expect(picture.at(5, 5)).toBe(RED);
});

test("blinking text hides for half of the time, unless the card gives bright backgrounds instead", async () => {
  await run(() => {
    qb.color(16 + 2, 1);
    qb.printInline("█ ");
    const shown = (blink: boolean) =>
      [0, 8].map((x) => colorAt(renderFrame(captureFrame(), { blink }), x, 0));
    expect([shown(false), shown(true)]).toEqual([
      [GREEN, BLUE],
      [BLUE, BLUE],
    ]);
    setAttribute(0x10, 4);
    expect(shown(true)).toEqual([GREEN, "5555ff"]);
  });
});

test("the text cursor is drawn on request, once LOCATE has shown it", async () => {
  await run(() => {
    const underCursor = () => colorAt(renderFrame(captureFrame(), { cursor: true }), 16, 31);
    qb.locate(2, 3);
    expect(underCursor()).toBe(BLACK);
    qb.locate(2, 3, 1);
    expect(underCursor()).toBe(GREY);
  });
});

test("INPUT in a graphics mode flips a block of pixels while it waits", async () => {
  const typing = async () => {
    qb.screen(13);
    qb.fillBox(0, 0, 31, 7, 5);
    qb.color(1);
    await qb.lineInput();
  };
  const purple = "aa00aa";
  const cell = async (keys: string) => {
    const { at } = await pictureOf(typing, keys);
    return [at(8, 0), at(15, 7), at(16, 7)];
  };
  expect(await cell("a")).toEqual([RED, RED, purple]);
  expect(await cell("a{insert}")).toEqual([purple, RED, purple]);
  expect(await cell("a{enter}")).toEqual([purple, purple, purple]);
});

test("Mode X has 240 rows, four planes and pages", async () => {
  const picture = await pictureOf(() => {
    qb.screen(13);
    setRegister(SEQUENCER, 4, 6);
    const registers = { 6: 0x0d, 7: 0x3e, 0x10: 0xea, 0x12: 0xdf, 0x14: 0, 0x17: 0xe3, 0x0c: 0x4b };
    setRegister(CRTC, 0x11, 0x2c);
    for (const [index, value] of Object.entries(registers)) setRegister(CRTC, Number(index), value);
    setRegister(SEQUENCER, 2, 0b0110);
    qb.defSeg(0xa000);
    qb.poke(0x4b00 + 239 * 80 + 1, 4);
  });
  expect(picture.size).toBe("320x240");
  expect([4, 5, 6, 7].map((x) => picture.at(x, 239))).toEqual([BLACK, RED, RED, BLACK]);
});

test("the start address and panning scroll the picture, down to a split screen", async () => {
  const picture = await pictureOf(() => {
    qb.screen(7);
    qb.pset(20, 2, 4);
    setRegister(CRTC, 0x0d, 41);
    setAttribute(0x13, 3);
    setAttribute(0x10, 0x21);
    setRegister(CRTC, 0x18, 199);
    setRegister(CRTC, 7, 0x0f);
    setRegister(CRTC, 9, 0x80);
  });
  expect([picture.at(20 - 8 - 3, 1), picture.at(20, 2), picture.at(20, 102)]).toEqual([RED, BLACK, RED]);
});

test("a glyph loaded through the BIOS changes the characters that are on the screen", async () => {
  const picture = await pictureOf(async () => {
    qb.printInline("A");
    const glyph = new qb.IntegerArray(7);
    glyph.set(0, 0x0180);
    await call(0x10, { ax: 0x1100, bx: 0x1000, cx: 1, dx: 65, es: qb.varseg(glyph), bp: 0 });
  });
  expect([picture.at(0, 0), picture.at(7, 0), picture.at(7, 1), picture.at(3, 7)]).toEqual([
    GREY,
    BLACK,
    GREY,
    BLACK,
  ]);
});
