import { describe, expect, test } from "vitest";
import { codeOf } from "../support/transpile-text.js";

/** Whether `a` is one of JavaScript's arrays, which takes a proof for every subscript. */
const isProven = (source: string) => !/\ba\.[gs]et\(/.test(codeOf(`DIM SHARED a(1 TO 10)\n${source}`));

describe("a subscript is proven", () => {
  test.each([
    ["after its variable has had another use", "INPUT x: PRINT x: x = 3: PRINT a(x)"],
    ["behind a clamp", "INPUT x%\nIF x% < 1 THEN x% = 1\nIF x% > 10 THEN x% = 10\nPRINT a(x%)"],
    ["when it wraps round", "x = 1\nDO: x = x + 1\nIF x > 10 THEN x = 1\nPRINT a(x): LOOP"],
    [
      "when it moves only inside its limits",
      'x = 5\nDO: k$ = INKEY$\nIF k$ = "l" AND x > 1 THEN x = x - 1\nIF k$ = "r" AND x < 10 THEN x = x + 1\nPRINT a(x): LOOP',
    ],
    ["when it counts down to a value", "n = 10\nDO: PRINT a(n): n = n - 1: LOOP UNTIL n = 0"],
    ["by the passes of its loop", "n = 1\nFOR i = 1 TO 9\nIF RND < .5 THEN n = n + 1\nNEXT\nPRINT a(n)"],
    [
      "by the passes of two loops",
      "n = 1\nFOR i = 1 TO 3: FOR j = 1 TO 3: n = n + 1: NEXT: NEXT\nPRINT a(n)",
    ],
    ["inside a CASE", "INPUT x%\nSELECT CASE x%\nCASE 1 TO 4, 9: PRINT a(x%)\nEND SELECT"],
    ["across a GOSUB", "INPUT x: x = 2: GOSUB 9: x = 7: GOSUB 9: END\n9 PRINT a(x): RETURN"],
    ["when a GOSUB sets it", "INPUT x: GOSUB 9: PRINT a(x): END\n9 x = INT(RND * 10) + 1: RETURN"],
    ["when a SUB sets it", "INPUT x: S x: PRINT a(x)\nSUB S (v)\nv = 4\nEND SUB"],
    [
      "when it is a FUNCTION's result",
      "PRINT a(F%(INT(RND * 99)))\nFUNCTION F% (v%)\nF% = v% MOD 10 + 1\nEND FUNCTION",
    ],
    ["when it is an element", "DIM b(5): FOR i = 0 TO 5: b(i) = i: NEXT\nPRINT a(b(3) + 1)"],
    ["when it is a field", "TYPE T\nn AS LONG\nEND TYPE\nDIM r AS T: r.n = 9: PRINT a(r.n + 1)"],
    ["when it is read from DATA", "READ x: PRINT a(x)\nDATA 1, 10, word"],
    ["in code that a switch turns off", "debug = 0: x = 3\nIF debug THEN x = x + 1: PRINT a(x)"],
  ])("%s", (_, source) => expect(isProven(source)).toBe(true));
});

describe("a subscript stays checked", () => {
  test.each([
    ["one pass too many", "n = 1\nFOR i = 1 TO 10: n = n + 1: NEXT\nPRINT a(n)"],
    [
      "when the loop's counter is set back",
      "n = 1\nFOR i = 1 TO 3: n = n + 1: i = INT(RND * 3): NEXT\nPRINT a(n)",
    ],
    ["when one caller passes too much", "x = 2: GOSUB 9: x = 11: GOSUB 9: END\n9 PRINT a(x): RETURN"],
    [
      "when a call changes it after its test",
      "INPUT x%\nIF x% > 0 AND x% < 9 AND F(x%) THEN PRINT a(x%)\nFUNCTION F (v%)\nv% = 50: F = -1\nEND FUNCTION",
    ],
    [
      "when a handler may change it",
      'ON ERROR GOTO 9\nx = 1: KILL "X": PRINT a(x): END\n9 x = 20: RESUME NEXT',
    ],
    [
      "when its store may be skipped",
      "ON ERROR GOTO 9\nx% = 20: x% = ASC(INKEY$) MOD 10 + 1: PRINT a(x%): END\n9 RESUME NEXT",
    ],
    ["when it has another name", "DIM SHARED x\nS x\nSUB S (v)\nx = 1: v = 20: PRINT a(x)\nEND SUB"],
    [
      "when a SUB fills the array that holds it",
      "DIM b(5): S b(): PRINT a(b(3) + 1)\nSUB S (c())\nc(3) = 10\nEND SUB",
    ],
    [
      "when a SUB changes the element that holds it",
      "DIM b(5): S b(3): PRINT a(b(3) + 1)\nSUB S (v)\nv = 10\nEND SUB",
    ],
    ["when GET fills the array that holds it", "DIM b%(50): GET (0, 0)-(1, 1), b%: PRINT a(b%(3) + 1)"],
    [
      "when GET fills the record that holds it",
      "TYPE T\nn AS LONG\nEND TYPE\nDIM r AS T: GET 1, 1, r: PRINT a(r.n + 1)",
    ],
    ["when POKE can reach the array that holds it", "DIM b%(5): POKE VARPTR(b%(0)), 99: PRINT a(b%(0) + 1)"],
    ["after CLEAR", "x = 1: PRINT x: CLEAR: PRINT a(x)"],
    ["when 64 bits may fall short", "x = 53: PRINT a(INT(x / 100 * 100) - 52)"],
  ])("%s", (_, source) => expect(isProven(source)).toBe(false));
});

test.each([
  ["x = RND - .5", false],
  ["x = RND * 3", true],
  ["INPUT a$: x = 40 - LEN(a$) / 2", false],
  ["INPUT y: x = 0 - y", false],
  ["INPUT y: x = y / 2", true],
  ["FOR i = 1 TO 9: x = i / 4 + .5: NEXT", false],
  ['x = 9: DO: x = x / 2 + 1: LOOP UNTIL INKEY$ > ""', true],
  ["IF RND < .3 THEN x = 1", false],
  ["INPUT x: IF x < .1 THEN BEEP", false],
  ["INPUT x: IF x <= .1 THEN BEEP", true],
  ["INPUT x: IF -.1 > x THEN BEEP", true],
  ["INPUT x: IF x / 3 < .1 THEN BEEP", true],
])("%s has to round: %s", (source, rounds) => {
  expect(codeOf(`${source}\nPRINT x`).includes("single(")).toBe(rounds);
});

test("adding one to a SINGLE cannot overflow, so it needs no attempt", () => {
  expect(codeOf("ON ERROR GOTO 9\nINPUT x: x = x + 1: PRINT x: END\n9 RESUME NEXT")).toContain(
    "\n  x = single(x + 1);",
  );
});

describe("liveness", () => {
  test("a variable whose value never leaves a function is declared in each that uses it", () => {
    const code = codeOf(
      "FOR i = 1 TO 3: PRINT i: NEXT: GOSUB 9: END\n9 FOR i = 1 TO 2: PRINT i: NEXT: RETURN",
    );
    expect(code.match(/for \(let i/g)).toHaveLength(2);
  });

  test("a change that no caller reads, at any depth, is not handed back", () => {
    const source = "A x\nSUB A (v)\nB v\nEND SUB\nSUB B (w)\nw = w + 1: PRINT w\nEND SUB";
    expect(codeOf(source)).toContain("function b(w: number): void");
    expect(codeOf(source.replace("A x", "A x: PRINT x"))).toContain("function b(w: number): number");
  });
});
