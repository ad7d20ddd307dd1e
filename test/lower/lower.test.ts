import { describe, expect, test } from "vitest";
import { runBasic } from "../support/run-basic.js";
import { wholeCodeOf, transpileText } from "../support/transpile-text.js";

const lines = (...parts: string[]) => parts.join("\n");

async function outputOf(...parts: string[]) {
  const { output, error } = await runBasic(lines(...parts));
  return error === undefined ? output : output + error.split(". ")[0];
}

describe("names", () => {
  test.each([
    ["Player.Score% = 1: PRINT Player.Score%", "const playerScore = 1;"],
    ["CONST MaxLives = 3: PRINT MaxLives", "const MAX_LIVES = 3;"],
    ['a = 1: a$ = "x": PRINT a; a$', "print(a, aText);"],
    ["new = 1: PRINT new", "print(newValue);"],
    ['left = 1: PRINT LEFT$("ab", left)', 'print(left("ab", leftValue));'],
    ["INPUT power: PRINT 2 ^ power", "print(power(2, powerValue));"],
    ["DEF FNarea (r) = r: PRINT FNarea(1)", "function fnArea("],
  ])("%s", (basic, expected) => expect(wholeCodeOf(basic)).toContain(expected));

  test("chosen names win, and one that is no identifier is ignored", () => {
    const names = { "a1%": "playerHealth", "4000": "drawMap", b: "not valid" };
    const code = wholeCodeOf(
      lines("10 a1% = 1: b = 2: GOSUB 4000: GOSUB 4000: END", "4000 PRINT a1%; b: RETURN"),
      { names },
    );
    expect(code).toContain("function drawMap(");
    expect(code).toContain("print(playerHealth, B);");
  });
});

describe("what is left out only when it is unnecessary", () => {
  test.each([
    ["a% = INT(RND * 6) + 1: PRINT a%", "const a = Math.floor(rnd() * 6) + 1;"],
    ["INPUT a%: IF a% < 9 THEN a% = a% + 1: PRINT a%", "a++;"],
    ["INPUT a%: a% = a% + 1: PRINT a%", "a = int(a + 1);"],
    ["FOR i = 0 TO 30: PRINT 2 ^ i: NEXT", "print(1 << i);"],
    ["FOR i = 0 TO 31: PRINT 2 ^ i: NEXT", "print(2 ** i);"],
    ["FOR i = 0 TO 3 STEP .5: PRINT 2 ^ i: NEXT", "print(power(2, i));"],
    [
      'DIM s(1) AS STRING * 2: x$ = "a" + F$(s(0)) + "b"\nFUNCTION F$ (t$): t$ = "c": END FUNCTION',
      '"a" +\n    (() => {',
    ],
    ["ERROR 53: PRINT", "raiseError(ErrorCode.FileNotFound);"],
    ["DIM a(3): INPUT i: IF i < 4 THEN IF a(i) THEN PRINT", "if (i < 4 && a.get(i) !== 0) print();"],
    ["DO: INPUT a: IF a THEN EXIT DO ELSE PRINT\nLOOP: CLS", "if (a !== 0) break;\n    print();"],
    ["INPUT a, b: PRINT a / b; a / 2", "print(divide(a, b), a / 2);"],
    ["INPUT n: FOR i = 0 TO n - 1: PRINT i: NEXT", "for (let i = 0; i <= n - 1; i++)"],
    ["INPUT n: FOR i = 1 TO n: n = 0: NEXT", "const iLimit = n;"],
    ["ON ERROR GOTO 9: a% = 1: PRINT a%: END\n9 RESUME NEXT", "\n  print(a);"],
  ])("%s", (basic, expected) => expect(wholeCodeOf(basic)).toContain(expected));

  test("the second operand of AND still fails", async () => {
    expect(await outputOf("DIM a(3): i = 4", "IF i < 4 AND a(i) = 0 THEN PRINT 1")).toBe(
      "2: Subscript out of range",
    );
  });

  test("a sum of DOUBLEs overflows", async () => {
    expect(await outputOf("a# = 1: b# = 1", "FOR i = 1 TO 2000: SWAP a#, b#: b# = a# + b#: NEXT")).toBe(
      "2: Overflow",
    );
  });

  test("an overflow is shown by its true value or not at all", async () => {
    expect(await outputOf("a% = 200: b& = 2000000000", "PRINT a% * a%", "PRINT STR$(b& * b&)")).toBe(
      " 40000 \n3: Overflow",
    );
  });

  test("a bare division reports a divisor of zero", async () => {
    expect(await outputOf("b = 0", "a = 2 + 1 / b")).toBe("2: Division by zero");
  });

  test("unchecked code attempts no arithmetic", () => {
    const code = wholeCodeOf(
      lines("ON ERROR GOTO 9", 'INPUT a: b = 1 / a: KILL "X": PRINT b: END', "9 RESUME NEXT"),
      { unchecked: true },
    );
    expect(code.match(/attempt\(.*/g)).toEqual(['attempt(() => kill("X"));']);
  });
});

describe("order of evaluation", () => {
  const NEXT_NUMBER = "FUNCTION N%: STATIC c%: c% = c% + 1: N% = c%: END FUNCTION";

  test.each([
    ["the right side goes before the subscript", "DIM a%(3): a%(N%) = N%: PRINT a%(1); a%(2)", " 0  1 \n"],
    [
      "SWAP evaluates a subscript once",
      "DIM a%(3): a%(1) = 7: SWAP a%(N%), a%(N%): PRINT a%(1); a%(2)",
      " 0  7 \n",
    ],
    ["FOR evaluates its start first", "FOR i% = N% TO N%: PRINT i%;: NEXT", " 1  2 "],
  ])("%s", async (_, basic, expected) => expect(await outputOf(basic, NEXT_NUMBER)).toBe(expected));

  test("PRINT writes an item before a function prints", async () => {
    expect(await outputOf('PRINT "a"; F$; "d"', 'FUNCTION F$: PRINT "b";: F$ = "c": END FUNCTION')).toBe(
      "abcd\n",
    );
  });
});

describe("parameters", () => {
  test("one that is set on only some paths is still passed", async () => {
    expect(await outputOf("a = 5: S a, 0: PRINT a", "SUB S (x, f): IF f THEN x = 1", "END SUB")).toBe(
      " 5 \n",
    );
  });

  test("a shared variable that only one procedure uses is declared there", async () => {
    expect(await outputOf("DIM SHARED t: S", "SUB S: t = 2: PRINT t: END SUB")).toBe(" 2 \n");
  });
});

describe("the current record of a loop", () => {
  const loop = (dim: string, first: string) =>
    lines(
      "TYPE P: x AS INTEGER: END TYPE",
      dim,
      "FOR i = 1 TO 3",
      first,
      "ships(i).x = ships(i).x + i",
      "PRINT ships(i).x;",
      "NEXT",
    );

  test("gets a name", () => {
    expect(wholeCodeOf(loop("DIM ships(3) AS P", ""))).toContain("const ship = ships[i];");
  });

  test("is not fetched before a test that guards it", async () => {
    expect(await outputOf(loop("DIM ships(2) AS P", "IF i = 3 THEN EXIT FOR"))).toBe(" 1  2 ");
  });

  test("is not kept across ERASE", async () => {
    expect(await outputOf(loop("DIM ships(3) AS P", "ships(i).x = 9: ERASE ships"))).toBe(" 1  2  3 ");
  });
});

describe("time", () => {
  test("a loop between two readings of TIMER takes some", async () => {
    expect(
      await outputOf("s = TIMER: FOR i = 1 TO 20000: n = SQR(3): NEXT: t = TIMER - s", "PRINT t > 0"),
    ).toBe("-1 \n");
  });

  test("a time limit ends recursion that branches", async () => {
    const { result } = await runBasic(lines("S 0", "SUB S (n): IF n < 60 THEN S n + 1: S n + 1", "END SUB"), {
      seconds: 1,
    });
    expect(result?.ending).toBe("time-limit");
  });

  test("a loop that counts before it can repeat early needs a check only if it counts far", () => {
    const loop = (bound: number) =>
      wholeCodeOf(
        lines(
          "10 n& = n& + 1",
          `IF n& > ${bound} THEN END`,
          "IF n& AND 1 THEN a = 1: IF RND < .5 THEN 10",
          "b = a: GOTO 10",
        ),
      );
    expect(loop(4000)).not.toContain("busy");
    expect(loop(400_000_000)).toContain("busy");
  });

  test("a delay loop leaves its counter as FOR would", async () => {
    expect(await outputOf("FOR i = 1 TO 500: NEXT: FOR t = 0 TO 9 STEP .25: NEXT: PRINT i; t")).toBe(
      " 501  9.25 \n",
    );
  });
});

test("a function with more branches in a row than TypeScript can follow is cut into parts", async () => {
  const branches = Array.from(
    { length: 1300 },
    (_, index) => `IF n = ${index % 650} THEN total = total + ${index}`,
  );
  const basic = lines("READ n: DATA 7", ...branches, "PRINT total");
  const functions = wholeCodeOf(basic).split("function ");
  expect(Math.max(...functions.map((text) => text.split("if (").length))).toBeLessThan(500);
  expect(await outputOf(basic)).toBe(" 664 \n");
});

test("a line that a later one replaces leaves its comment", () => {
  const code = wholeCodeOf(lines("10 PRINT 1 ' first", "10 REM second", "10 PRINT 3"));
  expect(code.match(/first|second|print\(\d/g)).toEqual(["first", "second", "print(3"]);
});

describe("reach", () => {
  test("tells files that are needed from those that the program makes", () => {
    const basic = lines(
      'BLOAD "A.BSV"',
      'OPEN "B" FOR OUTPUT AS 1',
      'OPEN "B" FOR INPUT AS 2',
      'OPEN "C" FOR BINARY AS 3',
      'SCREEN 13: CHAIN "D"',
    );
    expect(transpileText(basic).reach).toMatchObject({
      files: ["A.BSV", "B", "C"],
      neededFiles: ["A.BSV"],
      programs: ["D"],
      computedNames: false,
      features: ["SCREEN 13", "files", "other programs"],
    });
  });

  test("reports a DOS command that SHELL lacks", () => {
    expect(transpileText(lines('SHELL "DIR"', 'SHELL "FORMAT A:"'))).toMatchObject({
      status: "partial",
      diagnostics: [{ code: "unsupported-command", line: 2 }],
    });
  });
});
