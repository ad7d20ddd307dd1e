import { expect, test } from "vitest";
import { bind, codesOf, faultsOf, mainOf, moduleOf, variablesOf } from "../bind/support.js";

/** QBasic refuses the last line, so GW-BASIC's rules apply to all. */
const listing = (source: string) => `${source}|9999 SOUND ON`;

test.each([
  ["10 FORI=ATOB:PRINTI:NEXTI", "for I, A, B, _ {PRINT(I)}"],
  ["10 IFA=BTHEN10", "label 10; if (A = B) {goto 10}"],
  ["10 TYPE=1:LOOP=TYPE", "TYPE = 1; LOOP = TYPE"],
  ["10 INPUT VIEW:VIEW=VIEW+1|20 VIEW", 'input "? " VIEW; VIEW = (VIEW + 1); VIEW()'],
  ["10 IF A THEN|20 CLS", "if A {}; CLS()"],
  ["10 CLS ELSE BEEP", "CLS() 'ELSE BEEP"],
  ["10 GOSUB 10 MOVE PADDLE:CLS", "label 10; gosub 10 ' MOVE PADDLE; CLS()"],
  ['10 LOAD"MENU",R', 'RUN/file("MENU")'],
  ['10 IF A THEN LOAD"MENU" ELSE NEW', "if A {END()} else {END()}"],
  ["10 LOAD=1:NEW=LOAD", "LOAD = 1; NEW = LOAD"],
  ["20 B=1|10 A=1|20 C=1", "A = 1; C = 1"],
  ["10 GOSUB 30:A=1|20 END|30 DEFINT A:RETURN", "gosub 30; A% = 1; END(); label 30; return _"],
  ["10 A=1|20 DEFINT A:A=2", "A = 1; A% = 2"],
  ["10 IF A THEN 500", "if A {ERROR(8)}"],
  ["10 ON A GOTO 10,500", "label 10; on A goto 10, missingLine; END(); label missingLine; ERROR(8)"],
  ["10 NEXT", "ERROR(1)"],
  ["10 DIM A(5):ERASE A:DIM A(9)", "dim A[5]; ERASE(A[]); dim A[9]"],
  ["10 PRINT FNA(1)|20 DEF FNA(X)=X", "PRINT(FNA(1))"],
  [
    "10 FOR I=1 TO 3|20 IF A THEN NEXT I|30 CLS",
    "I = 1; label loopI; if A {I = (I + 1); if (I <= 3) {goto loopI}; label afterLoopI}; CLS()",
  ],
  [
    "10 FOR I=1 TO N|20 IF A THEN NEXT|30 CLS",
    "{I.limit = N; I = 1}; if not (I <= I.limit) {goto afterLoopI}; label loopI; " +
      "if A {I = (I + 1); if (I <= I.limit) {goto loopI}; label afterLoopI}; CLS()",
  ],
  [
    "10 WHILE A|20 IF B THEN WEND|30 WEND",
    "label loop; if not A {goto afterLoop}; if B {goto loop}; goto loop; label afterLoop",
  ],
])("%s", (source, expected) => expect(mainOf(listing(source))).toBe(expected));

test("QBasic's reading comes first", () => {
  expect(mainOf("20 B=1|10 A=1")).toBe("B = 1; A = 1");
});

test("an array may be used above its DIM", () => {
  expect(variablesOf("10 GOSUB 30:A(20)=1|20 END|30 DIM A(20):RETURN")).toBe("A[20]");
});

test.each([
  ["256*PEEK(1)", "single"],
  ["40000/3", "single"],
  ["(A AND 7)/3", "single"],
  ["A#*2", "double"],
  ["12345678", "double"],
])("GW-BASIC counts %s as %s", (expression, type) => {
  expect(moduleOf(listing(`10 X=${expression}`)).main.body).toMatchObject([{ value: { type } }]);
});

test("a fault waits until it is reached", () => {
  const source = '10 CLS|20 IF A THEN B$=1|30 PRINT (|40 SAVE "X"|50 END';
  expect(mainOf(source)).toBe("CLS(); if A {unsupported}; unsupported; unsupported; END()");
  expect(faultsOf(source)).toEqual([
    "2:14 unsupported-statement Type mismatch",
    "3:11 unsupported-statement Expected: expression",
    "4:4 unsupported-statement SAVE works on the program's own text in GW-BASIC's editor",
  ]);
});

test("a fault that cannot be reached leaves the program whole", () => {
  expect(codesOf('10 GOTO 30|20 SAVE "X"|30 END')).toEqual(["unreachable-statement"]);
  expect(codesOf('10 GOTO 20|20 SAVE "X"|30 END')).toEqual(["unsupported-statement"]);
});

test("a listing that is mostly faults is refused", () => {
  expect(bind("10 HGR 1|20 HPLOT 1 TO 2|30 VTAB 3").program).toBeUndefined();
});
