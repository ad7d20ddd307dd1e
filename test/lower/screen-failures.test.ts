// Under a handler, a statement that is legal on every screen that can be in force needs no `attempt`.
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { runIn } from "../modes/compare-modes.js";
import { codeOf } from "../support/transpile-text.js";

const trapped = (body: string) => `ON ERROR GOTO Note\n${body}\nEND\nNote: n = n + 1: RESUME NEXT\n`;
const attemptsIn = (body: string) =>
  codeOf(trapped(body))
    .match(/attempt\(\(\) => \w+/g)
    ?.map((call) => call.slice(14)) ?? [];

test.each([
  ["CLS: LOCATE 25, 80: COLOR 31, 7", []],
  ["SCREEN 13: PSET (1, 1), 4: LINE (0, 0)-(9, 9), 2, BF: COLOR 200", []],
  ["PSET (1, 1): LOCATE 26", ["pset", "locate"]],
  ["SCREEN 13: SCREEN 0: LOCATE 1, 41", ["locate"]],
  ["SCREEN 3: SCREEN 12: COLOR 1, 2", ["screen", "color"]],
  ["VIEW PRINT 5 TO 9: LOCATE 2, 2: LOCATE , 2", ["viewPrint", "locate"]],
  ["FOR i = 1 TO 2: COLOR 20: SCREEN 12: NEXT", ["color"]],
])("%s", (body, attempts) => {
  expect(attemptsIn(body)).toEqual(attempts);
});

const STATEMENTS =
  `SCREEN 0|SCREEN 1|SCREEN 2|SCREEN 7|SCREEN 9|SCREEN 10|SCREEN 12|SCREEN 13|SCREEN 4|SCREEN 9, , 1, 1|SCREEN 13, , 1
SCREEN n MOD 3|WIDTH 40|WIDTH 80|WIDTH , 43|KEY ON|VIEW PRINT 3 TO 9|VIEW PRINT|WINDOW (0, 0)-(1E-9, 1)|CLS|CLS 2|CLS 3
LOCATE 25, 41|LOCATE 1, 1|LOCATE 30|LOCATE , 80|LOCATE , , 1, , 3|LOCATE , , 0, 1, 3|COLOR 3|COLOR 15, 15|COLOR 20|COLOR , 1|COLOR 1, 1, 1
PSET (900, -5), 300|PRESET STEP(1, 1)|LINE (0, 0)-(9, 9), , B, 5|LINE -(4, 4), 2|PCOPY 0, 1|PCOPY 3, 0|GOSUB Other`.split(
    /[|\n]/,
  );

test("the same errors are trapped as when nothing is proved", async () => {
  const simple = fc.constantFrom(...STATEMENTS);
  const line = fc.oneof(
    simple,
    simple,
    simple.map((one) => `IF RND < .5 THEN ${one}`),
    fc.tuple(simple, simple).map((both) => `FOR i = 1 TO 2: ${both.join(": ")}: NEXT`),
  );
  const other = simple.filter((one) => !one.startsWith("GOSUB"));
  const property = fc.asyncProperty(fc.array(line, { minLength: 4 }), other, async (lines, inOther) => {
    const text = `${trapped(`${lines.join("\n")}\nPRINT n`)}Other: ${inOther}: RETURN\n`;
    const [proved, plain] = [await runIn(text, {}), await runIn(text, { prove: "nothing" })];
    expect([proved.output, proved.ending]).toEqual([plain.output, "end"]);
  });
  await fc.assert(property, { seed: 1, numRuns: 100 });
});

test("intermediate results are checked only where a handler that never resumes may be armed", () => {
  const code = codeOf(`INPUT a%
PRINT a% + a% + 1
ON ERROR GOTO Bye
Show a%
ON ERROR GOTO 0
PRINT a% + a% + 3
END
Bye: END
SUB Show (a%)
PRINT a% + a% + 2
END SUB`);
  expect(code).toContain("print(a + a + 1)");
  expect(code).toContain("print(int(int(a + a) + 2))");
  expect(code).toContain("print(a + a + 3)");
});

test("a handler that only resumes stands where it is armed", () => {
  const code = codeOf('ON ERROR GOTO Skip\nKILL "X"\nEND\nSkip: RESUME NEXT');
  expect(code).toContain('onError(() => "next");');
  expect(code).not.toContain("skip");
});
