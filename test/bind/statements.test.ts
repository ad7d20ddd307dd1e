import { describe, expect, test } from "vitest";
import { codesOf, mainOf, moduleOf, procedureOf } from "./support.js";

const RECORD = "TYPE t|x AS LONG|END TYPE|DIM r AS t, q AS t, f AS STRING * 4";

test.each([
  ["READ a%", "a% = READ/number(<integer>)"],
  ["READ a, b$", "{a = READ/number(<single>); b$ = READ/string()}"],
  ["INPUT #1, a#, b$", "{a# = INPUT #/number(1, <double>); b$ = INPUT #/string(1)}"],
  ['LINE INPUT "Name"; a$', 'a$ = LINE INPUT("Name")'],
  ["LINE INPUT #1, a$", "a$ = LINE INPUT #(1)"],
  ['MID$(a$, 2, 1) = "x"', 'a$ := MID$/assign(a$, 2, "x", 1)'],
  [
    "LSET a$(RND * 3, i + 1) = b$",
    "{index% = (RND() * 3); a$[index%, (i + 1)] := LSET/text(a$[index%, (i + 1)], b$)}",
  ],
  [
    "DEF FNf = 1|INPUT #FNf, a$, b$",
    "{file% = FNf(); a$ = INPUT #/string(file%); b$ = INPUT #/string(file%)}",
  ],
  ['RSET a$ = "x"', 'a$ := RSET/text(a$, "x")'],
  [`${RECORD}|LSET r = q`, "LSET/record(r, <record>, q, <record>)"],
  ["GET #1, 5, a%", "a% = GET/number(1, <integer>, 5)"],
  ["GET #1, , a$", "a$ = GET/string(1, a$)"],
  [`${RECORD}|GET #1, , f`, "f$ = GET/fixed(1, 4)"],
  [`${RECORD}|GET #1, , r: PUT #1, 2, r.x`, "GET/record(1, r, <record>); PUT/value(1, r->x, <long>, 2)"],
  ["FIELD #1, 2 AS a$, 4 AS b$", "FIELD(1, 2, a$, 4, b$)"],
  ["10 RUN 10", "label 10; RUN/label(); goto 10"],
  ["10 ON ERROR GOTO 10: ON ERROR GOTO 0", "label 10; onError 10; onError _"],
  ["RESUME 0: RESUME NEXT", "resume retry; resume next"],
  ["10 CLS|20 END", "CLS(); END()"],
  ["CALL ABSOLUTE(a%, BYVAL b%, p%)", "CALL ABSOLUTE(p%, a%, <byval>, b%)"],
  ["DECLARE SUB Absolute (BYVAL a%, p%)|Absolute 1, 2", "CALL ABSOLUTE(2, <byval>, 1)"],
  ["'$INCLUDE: 'QB.BI'|DIM r AS RegType|Interrupt 16, r, r", "CALL INTERRUPT(16, r, r)"],
  ["DECLARE SUB ffix ()|ffix", ""],
  ["s a, (a), +a, a + 1|SUB s (w, x, y, z)|END SUB", "s(a, copy a, a, (a + 1))"],
  ["s (a%)|SUB s (w)|END SUB", "s(copy a%)"],
  ["DEF FN p (x) = x|y = FN p(a%)", "y = FNp(a%)"],
])("%s", (source, expected) => expect(mainOf(source)).toBe(expected));

test("a FUNCTION's name is its result when assigned, and a call when read", () => {
  expect(procedureOf("FUNCTION f%|f = f + 1: READ f%|END FUNCTION")).toBe(
    "f% = (f() + 1); f% = READ/number(<integer>)",
  );
});

test("EXIT leaves the innermost loop of its kind", () => {
  const [outer] = moduleOf("FOR i = 1 TO 2: DO: WHILE a: EXIT FOR: WEND: LOOP: NEXT").main.body;
  const { target } = outer as { target: object };
  expect(outer).toHaveProperty(
    "body.0.body.0.body.0.target",
    expect.toSatisfy((found) => found === target),
  );
});

test("DATA is divided at the labels that RESTORE names", () => {
  const { data } = moduleOf("DATA 1|a: DATA 2|b: DATA 3|c: RESTORE c: RESTORE a");
  expect(data.map(({ label, rows }) => [label?.name, rows.length])).toEqual([
    [undefined, 1],
    ["a", 2],
    ["c", 0],
  ]);
});

test("ERL is the line number above, and starts anew in each procedure", () => {
  const { main, procedures } = moduleOf(
    "CLS|10 CLS|CLS|20 a = ERL|SUB s|CLS|70 CLS|END SUB|SUB t|CLS|END SUB",
  );
  expect([main, ...procedures].map(({ body }) => body.map(({ erl }) => erl))).toEqual([
    [0, 10, 10, 20],
    [0, 70],
    [0],
  ]);
  expect(moduleOf("10 CLS").main.body[0].erl).toBeUndefined();
});

test("what cannot be translated leaves the rest", () => {
  const source = "10 CLS|SUB s|RUN 10|BEEP|END SUB";
  expect(procedureOf(source)).toBe("unsupported; BEEP()");
  expect(codesOf(source)).toEqual(["unsupported-run"]);
});

describe("comments", () => {
  test("the first block is the header", () => {
    expect(moduleOf("DECLARE SUB s ()|' Pong|' 1994||' Start|CLS").header).toEqual([" Pong", " 1994"]);
  });

  test.each([
    ["CLS 'a|REM b", "CLS() 'a; ' b"],
    ["CLS|DEFINT A-Z 'a", "CLS(); 'a"],
    ["DO 'a|LOOP 'b", "loop {} 'a; 'b"],
    ["IF x THEN 'a|ELSEIF y THEN 'b|ELSE 'c|END IF 'd", "if x {} else {if y {} else {'c} 'b} 'a; 'd"],
    ["CLS|||DIM a||BEEP||", "CLS(); blank; BEEP()"],
  ])("%s", (source, expected) => expect(mainOf(source)).toBe(expected));

  test("those of a declaration go with it", () => {
    const { main, recordTypes, procedures, data } = moduleOf(
      "CLS|'a|CONST k = 1 'b|'c|DIM v(3)|'d|TYPE t|x AS LONG 'e|END TYPE|'f|rows:|DATA 1|'g|SUB s|END SUB|'h||SUB u|END SUB",
    );
    const [type] = recordTypes;
    const declared = [
      ...main.constants,
      ...main.variables,
      type,
      ...type.fields,
      ...data[0].rows,
      ...procedures,
    ];
    const texts = declared.map(({ comments }) => [...comments!.leading, comments!.trailing ?? ""].join(""));
    expect(texts).toEqual(["ab", "c", "d", "e", "f", "g", "h"]);
  });
});
