import { describe, expect, test } from "vitest";
import { expressionOf, mainOf, moduleOf, typeOf } from "../bind/support.js";

describe("expressions", () => {
  test.each([
    ["1 + 2 * 3", "(1 + (2 * 3))"],
    ["2 ^ 3 ^ 2", "((2 ^ 3) ^ 2)"],
    ["-2 ^ 2", "(- (2 ^ 2))"],
    ["2 ^ -1", "(2 ^ (- 1))"],
    ["7 MOD 4 \\ 2 * 3", "(7 MOD (4 \\ (2 * 3)))"],
    ["NOT a = b AND c", "((NOT (a = b)) AND c)"],
    ["1 + NOT a", "(1 + (NOT a))"],
    ["a IMP b EQV c XOR d OR e AND f", "(a IMP (b EQV (c XOR (d OR (e AND f)))))"],
    ["a = > b", "(a >= b)"],
    ["a =< b", "(a <= b)"],
    ["a >< b", "(a <> b)"],
    ["5EQV 2", "(5 EQV 2)"],
    ["a AND&HFF", "(a AND 255)"],
    ["&HFFFF", "-1"],
    ["&HFFFF&", "65535"],
    ["&O17 + &17", "(15 + 15)"],
    ["1.5E+2", "150"],
    ['"left open', '"left open"'],
    ["name$ + key$ + data$", "((name$ + key$) + data$)"],
    ["left + time", "(left + time)"],
    ['INSTR(2, a$, "x")', 'INSTR/from(2, a$, "x")'],
    ["INPUT$(1, #2)", "INPUT$/file(1, 2)"],
    ["POINT(0)", "POINT/cursor(0)"],
  ])("%s", (source, expected) => expect(expressionOf(source)).toBe(expected));

  test.each([
    ["32767", "integer"],
    ["32768", "long"],
    ["-32768", "long"],
    ["2147483648", "double"],
    ["1.5", "single"],
    ["1.5000000", "double"],
    ["1D2", "double"],
    ["1E", "single"],
    ["&H0000FFFF", "integer"],
    ["&H10000", "long"],
  ])("%s is %s", (source, expected) => expect(typeOf(source)).toBe(expected));
});

test.each([
  ['? "a"n"b"', 'PRINT("a", n, "b")'],
  ["PRINT 1, 2;", "PRINT/inline(1, <,>, 2)"],
  ["PRINT TAB(5)", "PRINT/inline(TAB(5))"],
  ['PRINT#1, USING "#"; a, b', 'PRINT #(1, PRINT USING/items("#", a, b))'],
  ['INPUT; "Age"; a, b$', 'input; "Age? " a, b$'],
  ['INPUT "Age: ", a', 'input "Age: " a'],
  ["LOCATE , 5", "LOCATE(_, 5)"],
  ["LINE -(1, 2), 3", "LINE/to(1, 2, 3)"],
  ["LINE (1, 2)-STEP(3, 4), , BF", "LINE/filled(1, 2, 3, 4, _, _, <true>)"],
  ["LINE -(3, 4), 1, B", "LINE/box(0, 0, 3, 4, 1, _, <true>)"],
  ["CIRCLE STEP(1, 2), 3, , , , .5", "CIRCLE(1, 2, 3, _, _, _, 0.5, <true>)"],
  ["DIM a(9): PUT (1, 2), a, XOR", "PUT/sprite(1, 2, a[], <xor>)"],
  ["DIM a(9): GET (0, 0)-(1, 1), a(2)", "GET/sprite(0, 0, 1, 1, a[2])"],
  ["GET (1), 2", "GET/buffer(1, 2)"],
  ["VIEW PRINT 1 TO 5", "VIEW PRINT(1, 5)"],
  ['WIDTH "LPT1:", 40', 'WIDTH/device("LPT1:", 40)'],
  ['OPEN "f" FOR BINARY ACCESS READ AS #1 LEN = 4', 'OPEN(1, "f", <binary>, 4, <read>)'],
  ['OPEN "I", #1, "f"', 'OPEN/short("I", 1, "f")'],
  ["CLOSE #1, 2", "CLOSE(1, 2)"],
  ["DEF SEG = 0: DEF SEG", "DEF SEG(0); DEF SEG()"],
  ["KEY(1) ON: KEY OFF", "KEY/trap(1, <on>); KEY/display(<off>)"],
  ["a: ON TIMER(1) GOSUB a", "label a; ON TIMER(1) a"],
  ["a: ON TIMER MOD 2 GOSUB a", "label a; on (TIMER() MOD 2) gosub a"],
  ["0070 GO TO 70", "label 70; goto 70"],
  ["5 GOTO 5.0|5.0 END", "goto 5.0; label 5.0; END()"],
  ["a = 1 + _|2", "a = (1 + 2)"],
  ["IF a THEN IF b THEN c = 1 ELSE c = 2 ELSE c = 3", "if a {if b {c = 1} else {c = 2}} else {c = 3}"],
  ["1 IF a THEN 1: b = 2", "label 1; if a {goto 1; b = 2}"],
  ["IF 1THEN a=1ELSE a=2", "if 1 {a = 1} else {a = 2}"],
  ["IF a THEN|ELSEIF b THEN c = 1|ELSE c = 2|ENDIF", "if a {} else {if b {c = 1} else {c = 2}}"],
  ["FOR i = 1 TO 2: FOR j = 3 TO 1 STEP -1: NEXT j, i", "for i, 1, 2, _ {for j, 3, 1, (- 1) {}}"],
  ["DO: EXIT DO: LOOP UNTIL a", "loop bottom not a {break}"],
  ["WHILE a: WEND", "loop top a {}"],
  [
    "SELECT CASE a|CASE 1, 2 TO 3, IS > 4, < 0|CASE ELSE: END|END SELECT",
    "select a case =1, 2 TO 3, >4, <0 {} else {END()}",
  ],
])("%s", (source, expected) => expect(mainOf(source)).toBe(expected));

test("DATA is read as text, up to a colon", () => {
  const [row] = moduleOf(`DATA 1, it's  , "a,b:c" ,, x"y:": END`).data[0].rows;
  expect(row.items.map(({ text, quoted }) => (quoted ? [text] : text))).toEqual([
    "1",
    "it's",
    ["a,b:c"],
    "",
    'x"y:"',
  ]);
});

test("an include is read in place, with the DEFtypes that it sets", () => {
  expect(mainOf("'$INCLUDE: 'C:\\QB\\DEFS.BI'|a = k", { "defs.bi": "DEFINT A|CONST k = 2" })).toBe(
    "a% = const k",
  );
});
