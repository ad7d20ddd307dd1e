import { expect, test } from "vitest";
import { runBasic } from "../support/run-basic.js";

// What desugaring must preserve, seen in a run.
test.each([
  [
    "a NEXT inside an IF",
    "10 N=5:FOR I=1 TO N:N=0|20 IF I MOD 2=0 THEN NEXT I|30 PRINT I;:NEXT I|40 PRINT I",
    " 1  3  5  6 \n",
  ],
  [
    "an unnested loop with a computed step",
    "10 S=-2:FOR I=5 TO 1 STEP S|20 PRINT I;:IF 1 THEN NEXT|30 PRINT",
    " 5  3  1 \n",
  ],
  ["an unnested loop that is skipped", "10 FOR I=2 TO N|20 PRINT I;:IF 1 THEN NEXT|30 PRINT I", " 2 \n"],
  ["keywords run together", "10 FORI=1TO2:PRINTI*20000;:NEXT:A%=200:PRINTA%*A%", " 20000  40000  40000 \n"],
  [
    "GW-BASIC's leniencies, as PC-BASIC runs them",
    "10 GOSUB 900:A=1.6:PRINT A|20 B%=200:PRINT B%*B%;(B% AND 7.2+1)/3;40000/3|30 PRINT 1 ELSE PRINT 2|" +
      '40 GOSUB 910 SOME WORDS:PRINT 3|60 PRINT "old"|50 PRINT 50|60 PRINT "new"|70 IF 0 THEN|80 PRINT 80|' +
      "90 SYSTEM|900 DEFINT A|910 RETURN",
    " 2 \n 40000  2.666667  13333.33 \n 1 \n 3 \n 50 \nnew\n 80 \n",
  ],
  ["a jump to a missing line", "10 ON ERROR GOTO 30|20 GOTO 99|30 PRINT ERR;ERL:END", " 8  20 \n"],
  [
    "a subscript with effects",
    'DEF FNn|n = n + 1: FNn = n|END DEF|a$(1) = "abc": a$(2) = "xyz"|MID$(a$(FNn), 2) = "-"|PRINT a$(1); a$(2); n',
    "a-cxyz 1 \n",
  ],
  ["REDIM after a DIM with an operator", "CONST n = 3|DIM a(n - 1)|REDIM a(9)|PRINT UBOUND(a)", " 9 \n"],
  ["a local array on each call", "s|s|SUB s|DIM a(1)|a(1) = a(1) + 1: PRINT a(1)|END SUB", " 1 \n 1 \n"],
])("%s", async (_, source, output) => {
  expect(await runBasic(source.replaceAll("|", "\n"))).toMatchObject({ output, error: undefined });
});
