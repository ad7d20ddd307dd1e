import * as fc from "fast-check";
import { expect, test } from "vitest";
import { runIn } from "../modes/compare-modes.js";
import { runBasic } from "../support/run-basic.js";
import { wholeCodeOf } from "../support/transpile-text.js";

const SPOT = "TYPE Spot\nx AS INTEGER\nmark AS STRING * 2\nEND TYPE\n";

test.each([
  ["DIM a%(9): FOR i = 0 TO 9: a%(i) = i: NEXT", "a[i] = i;"],
  ["CONST N = 5: DIM a&(1 TO N): PRINT a&(N)", "new Int32Array(N + 1)"],
  ["DIM a%(3): INPUT n: a%(1) = n", "a[1] = int(n);"],
  ["DIM a(3): a(1) = RND / 3", "a[1] = rnd() / 3;"],
  ["DIM a(3): a(1) = a(1) * 2 + .1", "a[1] = single(a[1] * 2 + single(0.1));"],
  ["DIM a%(3): INPUT i%: IF i% >= 0 AND i% < 4 THEN PRINT a%(i%)", "print(a[i]);"],
  ["DIM a#(2, 3): PRINT a#(2, 3)", "Array.from({ length: 3 }, () => new Float64Array(4))"],
  [`${SPOT}DIM a(4) AS Spot: a(4).x = 1`, "a[4].x = 1;"],
  ["DIM a%(9): FOR i = 0 TO 9 STEP .5: a%(i) = 1: NEXT", "a[round(i)] = 1;"],
  ["DIM a%(9): a%(1) = UBOUND(a%): ERASE a%", "a[1] = a.length - 1;"],
  ["DIM a%(9): a%(1) = 1: SCREEN 13: PUT (0, 0), a%(2)", "startingAt(a, 2)"],
  ["DIM a$(-2 TO 2): FOR i% = -2 TO 2: PRINT a$(i%): NEXT", "a[i + 2]"],
  ["DIM a%(3): Show a%()\nSUB Show (b%())\nPRINT b%(3)\nEND SUB", "b: Int16Array"],
])("JavaScript's own array serves for %s", (basic, expected) =>
  expect(wholeCodeOf(basic)).toContain(expected),
);

test.each([
  "FOR i = 0 TO 10: a%(i) = i: NEXT",
  "FOR i = 0 TO 9: i = i + 1: a%(i) = i: NEXT",
  "x = RND * 10: a%(x) = 1",
  "INPUT i%: IF i% < 4 THEN a%(i%) = 1",
  "a%(1) = VARPTR(a%(0))",
])("the runtime's array is needed for %s", (basic) =>
  expect(wholeCodeOf(`DIM a%(9)\n${basic}`)).toContain("new IntegerArray(9)"),
);

test.each([
  'INPUT n: REDIM a$(1 TO n, -1 TO 1): a$(n, -1) = "x": PRINT a$(n / 1.1, -1); LBOUND(a$, 2); UBOUND(a$)',
  "INPUT n: DIM a%(n / 2): a%(1) = n / 2: PRINT a%(1); UBOUND(a%): ERASE a%: DIM a%(n): PRINT a%(1)",
  "INPUT n: FOR i = 1 TO 2: DIM a(n): PRINT a(1): NEXT",
  "INPUT n: DIM a%(n): a%(2) = 4: PRINT Twice%(a%(2)); a%(2)\nFUNCTION Twice% (n%)\nn% = n% * 2\nEND FUNCTION",
  'DIM a(2) AS STRING * 3, b$(2): INPUT n: a(1) = "long": b$(1) = a(1): PRINT b$(1): ERASE a, b$: PRINT LEN(a(1)); LEN(b$(1))',
  "INPUT n: DIM s%(1 TO n * 9): SCREEN 13: PSET (1, 0), 7: GET (0, 0)-(1, 1), s%: PUT (4, 4), s%(1): PRINT s%(1); s%(3); POINT(5, 4)",
])("unchecked code has no other array, and does the same, for %s", async (basic) => {
  const [own, checked] = [await runIn(basic, { unchecked: true }), await runIn(basic, { prove: "nothing" })];
  expect(own.code).not.toMatch(/\.[gs]et\(/);
  expect([own.output, own.ending]).toEqual([checked.output, checked.ending]);
});

test("CLEAR blanks them", async () => {
  const { output } = await runBasic(
    `${SPOT}DIM p(2) AS Spot, g(1, 1)
    p(2).x = 5: p(2).mark = "ab": g(1, 1) = 7
    CLEAR
    PRINT p(2).x; ASC(p(2).mark); LEN(p(2).mark); g(1, 1)`,
  );
  expect(output).toBe(" 0  0  2  0 \n");
});

test("a program does the same with either form", async () => {
  const small = fc.integer({ min: -1, max: 9 });
  const subscript = fc.oneof(
    fc.constantFrom("i", "j%", "INT(RND * 9)", "ABS(i)", "8 - i", "i \\ 2", "j% AND 7", "CINT(i / 3)"),
    fc
      .tuple(fc.constantFrom("i +", "i MOD", "j% MOD", "j% OR", "i *"), small)
      .map((parts) => parts.join(" ")),
  );
  const value = fc.constantFrom("i", "i / 3", "a(i \\ 9) * 999 + 7", "j% * 1E+37", "a(0) + 1.5");
  const guard = fc.constantFrom("-1", "i >= 0", "j% < 9 AND j% > 0", "NOT (i > 7 OR i < 1)");
  const programs = fc
    .tuple(
      fc.constantFrom("INT", "LNG", "SNG", "DBL"),
      small,
      small,
      fc.constantFrom(1, 2, -1, 0.5),
      guard,
      subscript,
      value,
    )
    .map(
      ([type, from, to, step, test, at, stored]) => `DEF${type} A: DIM a(8)
        FOR i = ${from} TO ${to} STEP ${step}
          j% = i * 2 - 3
          IF ${test} THEN a(${at}) = ${stored}
        NEXT
        FOR k = 0 TO 8: PRINT a(k);: NEXT`,
    );
  let plain = 0;
  for (const program of await fc.sample(programs, { seed: 1988, numRuns: 300 })) {
    if (wholeCodeOf(program).includes("a.get(")) continue;
    plain++;
    const [own, checked] = [await runBasic(program), await runBasic(`${program}: k = VARPTR(a(0))`)];
    expect([own.output, own.error], program).toEqual([checked.output, checked.error]);
  }
  expect(plain).toBeGreaterThan(50);
});
