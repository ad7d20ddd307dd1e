// What the converter cannot know, it must not assume.
import { expect, test } from "vitest";
import { precise } from "../../runtime-lib/index.js";
import { runBasic } from "../support/run-basic.js";
import { transpileText } from "../support/transpile-text.js";

const filesOf = (text: string) => transpileText(text).files.map((file) => file.text);

test("a missing procedure may wait, change its arguments and return anything", () => {
  const [main, missing] = filesOf(`DECLARE SUB GetX (x%, BYVAL n%)
DECLARE FUNCTION Pick% (y%)
DIM a%(3)
x% = 1: n% = 2: GetX x%, n%: PRINT x%; n%
y% = 1: PRINT a%(Pick%(y%)); y%`);
  expect(main).toContain("x = await getX(x, n);");
  expect(main).toContain("a.get(await pick(y))");
  expect(missing).toContain("async function getX(_x: number, _n: number): Promise<number>");
  expect(missing).toContain("async function pick(_y: Ref<number>): Promise<number>");
});

test.each([
  "WHILE x < 10: x = x - 1: WEND",
  "DO: x = x + 1: LOOP UNTIL x < 0",
  "n = 5: WHILE x < n: x = x + 1: n = x + 1: WEND",
  "WHILE x < 10 OR y = 0: x = x + 1: WEND",
  "DO: x = x + 1: IF x > 10 AND y = 1 THEN EXIT DO\nLOOP",
  "WHILE x < 10: x = x + 1E-09: WEND",
  "s = VAL(COMMAND$): FOR i = 1 TO 2 STEP s: x = i: NEXT",
  "FOR i = 16777215 TO 16777220 STEP .5: x = i: NEXT",
  'OPEN "TEST.BAS" FOR INPUT AS 1: WHILE NOT EOF(1): a = LOF(1): WEND',
  'OPEN "TEST.BAS" FOR INPUT AS 1: WHILE NOT EOF(1): a$ = INPUT$(1, 1): SEEK 1, 1: WEND',
  'OPEN "TEST.BAS" FOR BINARY AS 1: DO UNTIL EOF(1): GET 1, 1, a%: LOOP',
])("time passes in a loop that only looks counted: %s", async (source) => {
  expect(filesOf(source)[0]).toMatch(/busy\(\)|pace\(\)/);
  const { error, result } = await runBasic(source, { seconds: 0.1 });
  expect(error).toBeUndefined();
  expect(result?.ending).toBe("time-limit");
});

test.each([
  "INPUT n: WHILE x < n: x = x + 1: WEND",
  "INPUT x: DO: x = x - 2: LOOP UNTIL 0 > x OR y = 1",
  "DIM a(9): WHILE a(i) = 0: i = i + 1: WEND",
  'OPEN "A" FOR INPUT AS 1: DO UNTIL EOF(1): LINE INPUT #1, a$: LOOP',
])("a counted loop needs no pacing: %s", (source) => {
  expect(filesOf(source)[0]).not.toMatch(/busy\(\)|pace\(\)/);
});

test.each([
  ["INT(a / b * 100)", true],
  ["INT(d# * 100)", true],
  ["INT(LOG(a) / LOG(10))", true],
  ["CINT(a / 3 + b / 3)", true],
  ["a / b * 100 >= 60", true],
  ["a / b * 100", false],
  ["INT(a / b + .5)", false],
  ["INT(a * b / 7)", false],
  ["INT(a / 4 * b)", false],
  ["INT(a / b * 8)", false],
  ["INT(d# / 10)", false],
  ["INT(SQR(a) * 10)", false],
  ["INT(SIN(a / b) * 100)", false],
])("%s takes 64 bits: %s", (formula, isPrecise) => {
  expect(filesOf(`INPUT a, b, d#: PRINT ${formula}`)[0].includes("precise`")).toBe(isPrecise);
});

test("a formula fails as its operators do, and one that a porter has mistyped says so", () => {
  expect(() => precise`${1} / ${0} * 3`).toThrow("Division by zero");
  expect(() => precise`log(${0}) / log(2)`).toThrow("Illegal function call");
  expect(() => precise`${1} % 3`).toThrow('precise cannot read "? % 3"');
});
