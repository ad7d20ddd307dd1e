// Any arguments give a picture or a BASIC error, and drawing stays inside the viewport.
import * as fc from "fast-check";
import { expect, test } from "vitest";
import * as qb from "../../runtime-lib/index.js";
import { run } from "../machine/support.js";

const SEED = 1987;
const MODES = [1, 2, 7, 8, 9, 10, 11, 12, 13];
const [ILLEGAL_CALL, OVERFLOW, DIVISION_BY_ZERO] = [5, 6, 11];

const near = fc.integer({ min: -30, max: 90 });
const number = fc.oneof(
  { arbitrary: near, weight: 6 },
  fc.integer({ min: -40_000, max: 70_000 }),
  fc.double({ min: -7, max: 7, noNaN: true }),
  fc.constantFrom(-32768, 32767, 2 ** 31, -1e30, 3e38, 1e-40),
);
const optional = fc.option(number, { nil: undefined, freq: 2 });
const bytes = (maxLength: number) =>
  fc.array(fc.oneof(fc.constant(0), fc.nat(255)), { maxLength }).map((codes) => codes.map(qb.chr).join(""));
const commands = fc
  .array(
    fc.constantFrom(..."U D L R E F G H M B N A TA S C P X = + - , ; 1 7 45 255 9999 70000".split(" "), " "),
  )
  .map((parts) => parts.join(""));

/** A statement with random arguments, which a failure shows. */
function call<Args extends unknown[]>(
  statement: (...args: Args) => unknown,
  ...args: { [Index in keyof Args]: fc.Arbitrary<Args[Index]> }
) {
  return fc.tuple<Args>(...args).map((values) => ({ values, statement, run: () => statement(...values) }));
}

const step = fc.boolean();
const lineOptions = fc.record({ step, stepFrom: step, style: optional });
const figures = fc.oneof(
  call(qb.pset, number, number, optional, fc.record({ step })),
  call(qb.point, number, number),
  ...[qb.line, qb.box, qb.fillBox].map((figure) =>
    call(figure, number, number, number, number, optional, lineOptions),
  ),
  call(
    qb.circle,
    number,
    number,
    number,
    optional,
    fc.record({ start: optional, end: optional, aspect: optional }),
  ),
  call(
    qb.paint,
    near,
    near,
    fc.oneof(optional, bytes(12)),
    optional,
    fc.record({ background: fc.option(bytes(4), { nil: undefined }) }),
  ),
  call(qb.draw, commands),
  call(qb.logicalWindow, optional, number, number, number, fc.record({ screen: step })),
);

function putMadeUp(x: number, y: number, words: number[], verb: qb.PutVerb) {
  const image = new qb.IntegerArray(words.length);
  words.forEach((word, index) => image.set(index, word));
  qb.putSprite(x, y, image, verb);
}

const images = fc.oneof(
  call(
    putMadeUp,
    number,
    number,
    fc.array(fc.oneof(near, fc.integer({ min: -32768, max: 32767 }))),
    fc.constantFrom("pset", "preset", "and", "or", "xor"),
  ),
  call(
    (...corners: [number, number, number, number]) => qb.getSprite(...corners, new qb.IntegerArray(4000)),
    number,
    number,
    number,
    number,
  ),
  call(qb.view, optional, number, number, number, optional, optional, fc.record({ screen: step })),
);

function runAll(calls: { run: () => unknown }[]) {
  for (const each of calls) {
    try {
      expect(each.run()).not.toBeNaN();
    } catch (thrown) {
      if (!(thrown instanceof qb.QbError)) throw thrown;
      expect([ILLEGAL_CALL, OVERFLOW, DIVISION_BY_ZERO]).toContain(thrown.code);
    }
  }
}

async function check<Values>(property: fc.IProperty<Values>, numRuns: number) {
  await run(() => fc.assert(property, { seed: SEED, numRuns }), { seconds: undefined });
}

function startAfresh(mode: number) {
  qb.screen(0);
  qb.screen(mode);
}

const modes = fc.constantFrom(...MODES);

test("graphics statements take any arguments", () =>
  check(
    fc.property(
      modes,
      fc.array(fc.oneof(figures, images), { minLength: 12, maxLength: 12 }),
      (mode, calls) => {
        startAfresh(mode);
        runAll(calls);
      },
    ),
    500,
  ));

test("figures leave all outside the viewport alone", () =>
  check(
    fc.property(modes, step, fc.array(figures, { minLength: 8 }), (mode, screen, calls) => {
      startAfresh(mode);
      qb.view(11, 9, 70, 60, undefined, undefined, { screen });
      runAll(calls);
      qb.logicalWindow();
      qb.view(11, 9, 70, 60, 0);
      qb.view();
      const all = new qb.IntegerArray(32001);
      qb.getSprite(0, 0, 319, 199, all);
      expect(all.bytes().subarray(4).findIndex(Boolean)).toBe(-1);
    }),
    200,
  ));

test("PUT gives back what GET took, at any size and alignment", () =>
  check(
    fc.property(modes, fc.nat(20), fc.nat(20), fc.nat(6), (mode, left, last, seed) => {
      startAfresh(mode);
      const rowAt = (start: number, y: number) =>
        Array.from({ length: last + 3 }, (_, x) => qb.point(start + x - 1, y));
      for (let x = 0; x <= last; x++)
        qb.pset(left + 1 + x, 1, (x * 7 + seed * x * x + seed) % (mode === 13 ? 256 : 5));
      const image = new qb.IntegerArray(100);
      qb.getSprite(left + 1, 0, left + 1 + last, 1, image);
      qb.putSprite(50 + seed, 10, image, "pset");
      expect(rowAt(50 + seed, 11)).toEqual(rowAt(left + 1, 1));
    }),
    200,
  ));
