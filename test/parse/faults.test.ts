import { describe, expect, test } from "vitest";
import {
  MAX_CHAIN,
  MAX_ERRORS,
  MAX_INCLUDE_DEPTH,
  MAX_NESTING,
  MAX_PARAMETERS,
} from "../../src/compiler/parse/limits.js";
import { bind, codesOf, faultsOf } from "../bind/support.js";

test.each([
  ["a = ", "1:5 syntax-error Expected: expression"],
  ["PRINT (1", "1:9 syntax-error Expected: )"],
  ["FOR i = 1 2", "1:11 syntax-error Expected: TO"],
  ["CLS|DIM step", "2:5 syntax-error Expected: identifier"],
  ["a = 1 2", "1:7 syntax-error Expected: end-of-statement"],
  ["a% = 40000%", "1:6 syntax-number Illegal number"],
  ["CLS|Move (1, 2)", "2:6 syntax-error Expected: variable=expression"],
  ["CLS|PRNIT 1", "2:1 syntax-unknown-statement Syntax error"],
  ["CLS|NEXT", "2:1 syntax-block NEXT without FOR"],
  ["FOR i = 1 TO 2|NEXT j", "2:1 syntax-block NEXT without FOR"],
  ["FOR i% = 1 TO 2|NEXT i&", "2:1 syntax-block NEXT without FOR"],
  ["IF a THEN|CLS", "1:1 syntax-block Block IF without END IF"],
  ["DO|FOR i = 1 TO 2|LOOP", "2:1 syntax-block FOR without NEXT"],
  ["SELECT CASE a|CLS|END SELECT", "2:1 syntax-block Statements/labels illegal between SELECT CASE and CASE"],
])("%s", (source, fault) => expect(faultsOf(source)).toEqual([fault]));

test("reading goes on at the next statement", () => {
  expect(faultsOf("a = : b = 1: c = (|CLS|PRINT )").map((fault) => fault.split(" ")[0])).toEqual([
    "1:5",
    "1:19",
    "3:7",
  ]);
});

test("a letter outside ASCII in a name is shown", () => {
  expect(bind("CLS|año = 1").diagnostics[0].hint).toBe(
    "Found ñ, which can stand only in a string, a comment or DATA.",
  );
});

test("a fault in an include names that file", () => {
  expect(bind("'$INCLUDE: 'A.BI'", { "A.BI": "CLS|a = " }).diagnostics).toMatchObject([
    { file: "A.BI", line: 2 },
  ]);
});

test("an include that cannot be decoded is a diagnostic", () => {
  const { program, diagnostics } = bind("'$INCLUDE: 'A.BI'", { "A.BI": "PK\x03\x04\0\0\0\0\x01\x02" });
  expect(program).toBeUndefined();
  expect(diagnostics).toMatchObject([{ file: "A.BI", code: expect.stringMatching(/^syntax/) }]);
});

describe("another dialect is named in one diagnostic", () => {
  test.each([
    ["QB64", "SCREEN _NEWIMAGE(640, 480, 32)|DO|_LIMIT 60|LOOP"],
    ["FreeBASIC", '#include "fbgfx.bi"|DIM AS INTEGER a|a += 1'],
    ["PowerBASIC", "$CPU 80386|a = 1|INCR a"],
    ["Visual Basic", "Option Explicit|Private Sub Form_Load()|End Sub"],
    ["BASIC PDS 7", "REDIM a(1)|REDIM PRESERVE a(2)"],
    ["Liberty BASIC", "NOMAINWIN|[start]|PRINT 1"],
  ])("%s", (name, source) => {
    expect(bind(source).diagnostics).toMatchObject([
      { code: "syntax-dialect", message: expect.stringContaining(name) },
    ]);
  });

  test("but not for a word in a string or comment", () => {
    expect(codesOf(`PRINT "_LIMIT" + ' INCR a`)).toEqual(["syntax-error"]);
  });
});

test.each([
  [
    "prose",
    "Dear reader, thank you for buying this disk.|It holds forty games, and more.|Have fun, all of you!",
  ],
  ["C", "#include <stdio.h>|int main(void) {|  return 0;|}"],
])("%s is not BASIC", (_, source) => expect(codesOf(source)).toEqual(["syntax-not-basic"]));

describe("limits", () => {
  const nested = (open: string, inner: string, close: string) => (depth: number) =>
    open.repeat(depth) + inner + close.repeat(depth);
  const records = (depth: number) =>
    Array.from({ length: depth }, (_, at) => `TYPE t${at}|a AS ${at ? `t${at - 1}` : "LONG"}|END TYPE`).join(
      "|",
    );

  test.each([
    ["parentheses", MAX_NESTING, (depth: number) => `a = ${nested("(", "1", ")")(depth)}`],
    ["signs", MAX_NESTING, (depth: number) => `a = ${"-".repeat(depth)}1`],
    ["blocks", MAX_NESTING, nested("DO|", "CLS", "|LOOP")],
    ["one-line IFs", MAX_NESTING, nested("IF a THEN ", "CLS", "")],
    ["records", MAX_NESTING, records],
    [
      "parameters",
      MAX_PARAMETERS,
      (count: number) => `DECLARE SUB s (${Array.from({ length: count }, (_, at) => `p${at}`).join()})`,
    ],
    ["operators", MAX_CHAIN, (count: number) => `a = 1${" + a".repeat(count)}`],
    ["ELSEIFs", MAX_CHAIN, (count: number) => `IF a THEN|${"ELSEIF a THEN|".repeat(count)}END IF`],
  ])("of %s", (_, limit, source) => {
    expect(codesOf(source(limit))).toEqual([]);
    expect(codesOf(source(limit * 20))).toContain("syntax-limit");
  });

  test("ELSEIFs count across nested IFs", () => {
    const arms = `IF a THEN|${"ELSEIF a THEN|".repeat(MAX_CHAIN / 2)}`;
    expect(codesOf(nested(arms, "CLS", "|END IF")(3))).toContain("syntax-limit");
  });

  const includes = (depth: number, copies: number) =>
    Object.fromEntries(
      Array.from({ length: depth }, (_, at) => [
        `${at}.BI`,
        at + 1 < depth ? `'$INCLUDE: '${at + 1}.BI'|`.repeat(copies) : "CLS",
      ]),
    );

  test("of includes within includes", () => {
    expect(codesOf("'$INCLUDE: '0.BI'", includes(MAX_INCLUDE_DEPTH, 1))).toEqual([]);
    expect(codesOf("'$INCLUDE: '0.BI'", includes(MAX_INCLUDE_DEPTH + 1, 1))).toEqual(["syntax-limit"]);
  });

  test("of includes that multiply", () => {
    expect(codesOf("'$INCLUDE: '0.BI'", includes(12, 10))).toEqual(["syntax-limit"]);
  });

  test.each(["'$INCLUDE: 'A.BI'", "10 CLS '$INCLUDE: 'A.BI'|20 END"])(
    "an include cycle from %s",
    (source) => {
      const files = { "A.BI": "'$INCLUDE: 'B.BI'", "B.BI": "'$INCLUDE: 'A.BI'" };
      expect(bind(source, files).diagnostics).toMatchObject([
        { code: "syntax-include-cycle", hint: "The chain is MAIN.BAS, A.BI, B.BI, A.BI." },
      ]);
    },
  );

  test("of errors", () => {
    expect(codesOf("PRINT (|".repeat(5000))).toHaveLength(MAX_ERRORS);
    expect(codesOf('a = "x"|'.repeat(5000))).toHaveLength(MAX_ERRORS);
  });

  test("of a constant that doubles", () => {
    const doubling = Array.from({ length: 40 }, (_, at) => `CONST s${at + 1} = s${at} + s${at}`);
    expect(faultsOf(['CONST s0 = "x"', ...doubling].join("|"))[0]).toBe("16:1 overflow Out of string space");
  });
});
