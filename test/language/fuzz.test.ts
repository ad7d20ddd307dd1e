// Any text gives a result or a BASIC error.
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { runHeadless } from "../../runtime-lib/hosts/headless/index.js";
import * as qb from "../../runtime-lib/index.js";
import { decimalOf } from "../../runtime-lib/basic/values/number-text.js";
import { printItems, StreamDevice } from "../../runtime-lib/basic/printing/output.js";

const RUNS = { seed: 1991, numRuns: 3000 };

const textOf = (...pieces: string[]) =>
  fc.array(fc.constantFrom(...pieces), { maxLength: 14 }).map((parts) => parts.join(""));

/** The result, or the number of the BASIC error. Any other failure fails the test. */
function outcomeOf<T>(action: () => T): { value?: T; error?: number } {
  try {
    return { value: action() };
  } catch (thrown) {
    if (thrown instanceof qb.QbError) return { error: thrown.code };
    throw thrown;
  }
}

function formatted(format: string, ...items: qb.PrintItem[]) {
  let text = "";
  printItems(new StreamDevice((part) => (text += part)), [qb.using(format, ...items)]);
  return text;
}

const finite = fc.double({ noNaN: true, noDefaultInfinity: true });

test("PRINT USING takes any format", async () => {
  const formats = textOf(..."# #### . , + - $$ ** ^^^^ ^ _ ! & \\ x".split(" "), " ");
  const items = fc.oneof(finite, finite.map(qb.asDouble), fc.integer().map(qb.asLong), fc.constant("text"));
  await fc.assert(
    fc.property(formats, fc.array(items, { maxLength: 3 }), (format, values) => {
      const { value = "", error } = outcomeOf(() => formatted(format, ...values));
      expect([undefined, 5, 6, 13]).toContain(error);
      expect(value).not.toMatch(/NaN|undefined|Infinity/);
    }),
    RUNS,
  );
});

test("PRINT USING fills its field with the nearest number", async () => {
  await fc.assert(
    fc.property(fc.integer({ min: -1e9, max: 1e9 }), fc.integer({ min: 1, max: 5 }), (count, places) => {
      const text = formatted(`########.${"#".repeat(places)}`, qb.asDouble(count / 1024));
      expect(text).toHaveLength(9 + places);
      expect(Math.abs(Number(text) - count / 1024)).toBeLessThanOrEqual(0.5 / 10 ** places + 1e-9);
    }),
    RUNS,
  );
});

test("the quick digits of a SINGLE are the exact ones", async () => {
  const magnitudes = fc.oneof(
    fc.float({ min: Math.fround(1e-37), noNaN: true, noDefaultInfinity: true }),
    fc.integer({ min: 1, max: 2 ** 24 }).map((count) => count / 256),
  );
  await fc.assert(
    fc.property(magnitudes, (magnitude) => {
      const { digits, point } = decimalOf(magnitude, 7);
      expect(Number(`.${digits}e${point}`)).toBe(Number(magnitude.toPrecision(7)));
    }),
    RUNS,
  );
});

test("VAL takes any text", async () => {
  await fc.assert(
    fc.property(textOf(..."0 1 99999 . + - e D & &H &O F % ! # x".split(" "), " ", "\t", "\r"), (text) => {
      const { value = 0, error } = outcomeOf(() => qb.val(text));
      expect([undefined, 6, 13]).toContain(error);
      expect(Number.isFinite(value)).toBe(true);
    }),
    RUNS,
  );
});

test("VAL reads back what STR$ wrote", async () => {
  await fc.assert(
    fc.property(fc.integer({ min: -9999999, max: 9999999 }), fc.integer({ min: -25, max: 25 }), (n, e) => {
      const value = Number(`${n}e${e}`);
      const text = qb.str(value);
      expect(qb.str(qb.val(text))).toBe(text);
      expect(Math.abs(qb.val(text) - value)).toBeLessThanOrEqual(Math.abs(value) * 1e-6);
    }),
    RUNS,
  );
});

const READERS = [
  () => qb.readString(1),
  () => qb.readNumber(1, "integer"),
  () => qb.readLine(1),
  () => qb.readBytes(2, 1),
];

test("every way of reading a file gets to its end", async () => {
  const contents = textOf(...'1 e & a , " é'.split(" "), " ", "\r", "\n", "\t", "\0", "\x1a");
  const property = fc.property(
    contents,
    fc.iterator(fc.constantFrom(...READERS), { minLength: Infinity }),
    (text, readers) => {
      qb.open(1, "ANY.DAT", "output");
      qb.printInlineTo(1, text);
      qb.close();
      qb.open(1, "ANY.DAT", "input");
      while (!qb.eof(1)) {
        const before = qb.seekPosition(1);
        expect([undefined, 6, 13, 62]).toContain(outcomeOf(readers.next().value).error);
        expect(qb.seekPosition(1)).toBeGreaterThan(before);
      }
      qb.close();
    },
  );
  const { outcome } = await runHeadless({ main: () => fc.assert(property, { ...RUNS, numRuns: 1000 }) });
  expect(outcome).toEqual({ status: "ended" });
});
