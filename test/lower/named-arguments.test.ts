import { expect, test } from "vitest";
import { runBasic } from "../support/run-basic.js";
import { codeOf } from "../support/transpile-text.js";

const DIGEST = `FOR y = 0 TO 24: FOR x = 0 TO 24: s& = (s& * 3 + POINT(x, y)) MOD 100003: NEXT: NEXT
PRINT s&; CSRLIN; POS(0)`;
const run = (line: string) =>
  runBasic(
    `DIM a%(99): SCREEN 9: LINE (2, 2)-(20, 20), 4, B: GET (0, 0)-(5, 5), a%: PSET (9, 9), 0\n${line}\n${DIGEST}`,
  );

test.each([
  ["LOCATE , 5", "locate({ column: 5 })", "LOCATE 1, 5"],
  ["LOCATE 3, , 0", "locate({ row: 3, cursor: 0 })", "LOCATE 3, 1, 0"],
  ["SCREEN , , 1, 0", "screen({ activePage: 1, visiblePage: 0 })", "SCREEN 9, 0, 1, 0"],
  ["WIDTH , 43", "width({ rows: 43 })", "WIDTH 80, 43"],
  ["PSET STEP(1, 1)", "pset(1, 1, { step: true })", "PSET (10, 10), 15"],
  ["PRESET STEP(-7, 1)", "preset(-7, 1, { step: true })", "PSET (2, 10), 0"],
  ["LINE -STEP(3, 3)", "lineTo(3, 3, { step: true })", "LINE (9, 9)-(12, 12), 15"],
  ["LINE (1, 1)-(9, 1), , , 5", "line(1, 1, 9, 1, { style: 5 })", "LINE (1, 1)-(9, 1), 15, , 5"],
  ["LINE (1, 1)-STEP(3, 3), , B", "box(1, 1, 3, 3, { step: true })", "LINE (1, 1)-(4, 4), 15, B"],
  ["LINE (1, 1)-STEP(3, 3), , BF", "fillBox(1, 1, 3, 3, { step: true })", "LINE (1, 1)-(4, 4), 15, BF"],
  ["CIRCLE (9, 9), 5, , , , 2", "circle(9, 9, 5, { aspect: 2 })", "CIRCLE (9, 9), 5, 15, , , 2"],
  ["PAINT (9, 9), , 200", "paint(9, 9, { border: 200 })", "PAINT (9, 9), 15, 200"],
  [
    "VIEW (5, 5)-(9, 9), , 200: VIEW",
    "view(5, 5, 9, 9, { border: 200 })",
    "VIEW (5, 5)-(9, 9), -1, 200: VIEW",
  ],
  ["PUT STEP(1, 1), a%", "putSprite(1, 1, a, { step: true })", "PUT (10, 10), a%, XOR"],
])("%s", async (line, call, inFull) => {
  expect(codeOf(`DIM a%(99)\n${line}`)).toContain(call);
  const [named, positional] = [await run(line), await run(inFull)];
  expect([named.output, named.error]).toEqual([positional.output, undefined]);
});
