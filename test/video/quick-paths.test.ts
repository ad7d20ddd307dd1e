// The runtime's shortcuts give what its general code gives.
import * as fc from "fast-check";
import { expect, test } from "vitest";
import * as qb from "../../runtime-lib/index.js";
import { readByte } from "../../runtime-lib/pc/memory.js";
import { run } from "../machine/support.js";

const SEED = 1990;
const VERBS = {
  pset: (_: number, image: number) => image,
  preset: (_: number, image: number, most: number) => image ^ most,
  and: (screen: number, image: number) => screen & image,
  or: (screen: number, image: number) => screen | image,
  xor: (screen: number, image: number) => screen ^ image,
};

test.each([
  [13, 255],
  [7, 15],
])("in SCREEN %i, PUT combines what GET took with each pixel, and no other", async (mode, most) => {
  const verbs = fc.constantFrom(...(Object.keys(VERBS) as qb.PutVerb[]));
  const cases = fc.tuple(fc.integer({ min: 1, max: 23 }), fc.integer({ min: 1, max: 70 }), fc.nat(5), verbs);
  const colour = (x: number, y: number) => (x * 7 + y * 13 + x * y) & most;
  const eachPixel = <T>(use: (x: number, y: number) => T) =>
    Array.from({ length: 60 * 80 }, (_, at) => use(at % 60, Math.floor(at / 60)));
  await run(async () => {
    qb.screen(mode);
    const image = new qb.IntegerArray(1000);
    for (const [width, height, shift, verb] of await fc.sample(cases, { seed: SEED, numRuns: 60 })) {
      eachPixel((x, y) => qb.pset(x, y, colour(x, y)));
      qb.getSprite(1, 2, width, height + 1, image);
      qb.putSprite(30 + shift, 5, image, verb);
      const expected = eachPixel((x, y) => {
        const [column, row] = [x - 30 - shift, y - 5];
        const isCovered = column >= 0 && column < width && row >= 0 && row < height;
        return isCovered ? VERBS[verb](colour(x, y), colour(column + 1, row + 2), most) : colour(x, y);
      });
      expect(eachPixel(qb.point).join()).toBe(expected.join());
    }
  });
});

test("PEEK reaches a device wherever it lies in the segment, also after a change of mode", async () => {
  await run(() => {
    for (const segment of [0x9001, 0x9ff1, 0xa000, 0xb7ff, 0xf001, 0xffff]) {
      qb.defSeg(segment);
      for (const mode of [13, 12, 1]) {
        qb.screen(mode);
        qb.fillBox(0, 0, 99, 9, 3);
        const offsets = [0, 0xf, 0x10, 0xef, 0xf0, 0xffef, 0xfff0, 0xffff];
        expect(offsets.map(qb.peek)).toEqual(offsets.map((offset) => readByte(segment * 16 + offset)));
      }
    }
    qb.screen(12);
    qb.defSeg(0x9001);
    qb.poke(0xfff0, 0x80);
    expect([qb.point(0, 0), qb.point(1, 0)]).toEqual([15, 0]);
  });
});
