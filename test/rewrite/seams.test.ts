import { expect, test } from "vitest";
import { codeOf } from "../support/transpile-text.js";

const repeated = (count: number, line: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => `${line(index)}\n`).join("");
const dots = (count: number) => repeated(count, (index) => `PSET (${index}, 1)`);
const section = (title: string, count = 30) => `' ==== ${title} ====\n${dots(count)}`;
const functionsOf = (basic: string) => codeOf(basic).match(/(?<=function )\w+/g);
const functionIn = (basic: string, name: string) =>
  new RegExp(`^.*function ${name}\\([^]*?^}`, "m").exec(codeOf(basic))?.[0];

const PICTURE = section("Draw sky") + section("Draw sea") + section("Draw ship");

test("cuts stay where they are when lines are added elsewhere", () => {
  const longer = section("Draw sky", 55) + section("Draw sea") + section("Draw ship");
  expect(functionsOf(PICTURE)).toEqual(["main", "drawSky", "drawSea", "drawShip"]);
  expect(functionsOf(longer)).toEqual(functionsOf(PICTURE));
  expect(functionIn(longer, "drawSea")).toBe(functionIn(PICTURE, "drawSea"));
});

test("a long run with no seam stays whole", () => {
  expect(functionsOf(dots(200))).toEqual(["main"]);
});

test("a loop that only computes stays whole", () => {
  const sums = (title: string) => `' ==== ${title} ====\n${repeated(30, (index) => `t = t * .5 + ${index}`)}`;
  const basic = `FOR i = 1 TO 1E6\n${sums("Add first")}${sums("Add second")}${sums("Add third")}NEXT\nPRINT t`;
  expect(functionsOf(basic)).toEqual(["main"]);
});

test("a long computation still lets the page run from a part", () => {
  const basic = `${PICTURE}${section("Count stars", 8)}FOR i& = 1 TO 900000000: t = t + RND: NEXT: PRINT t`;
  expect(functionIn(basic, "countStars")).toContain("if (busy()) await pace();");
});

test("a loop is paced at the same point when a part takes its jump", () => {
  const program = `1 ${PICTURE}IF RND < .5 THEN PSET (0, 0): GOTO 1\n${dots(9)}IF RND < .5 THEN BEEP: GOTO 1\n${dots(9)}GOTO 1`;
  const pacingOf = (code: string) => [code.match(/pace\(\)/g)?.length, /\(true\) \{\s+await pace/.test(code)];
  expect(functionsOf(program)).toContain("drawSea");
  expect(pacingOf(codeOf(program))).toEqual(pacingOf(codeOf(program, { prove: "nothing" })));
});

test("an opening CLEAR stays in main, where it has nothing to forget", () => {
  expect(functionsOf(`CLEAR\nINPUT a: PRINT a\n${PICTURE}`)).toEqual([
    "main",
    "drawSky",
    "drawSea",
    "drawShip",
  ]);
});

test("the parts of a procedure stand beside it", () => {
  const basic = `Paint2 3\nSUB Paint2 (c%)\n${PICTURE}PSET (0, 0), c%\nEND SUB`;
  expect(codeOf(basic)).toMatch(/^function drawShip\(c: number\)/m);
});

test("the arms for levels are named by their number", () => {
  const arms = repeated(3, (index) => `CASE ${index + 1}\n${dots(30)}`);
  expect(functionsOf(`INPUT curLevel\nSELECT CASE curLevel\n${arms}END SELECT`)).toEqual([
    "main",
    "level1",
    "level2",
    "level3",
  ]);
});

test("a procedure that only computes gets no closures", () => {
  const sums = (title: string) =>
    `' ==== ${title} ====\n${repeated(30, (index) => `v${index % 10} = v${index % 10} * .5 + v${(index + 1) % 10} + n`)}`;
  const basic = `PRINT Mix(RND)\nFUNCTION Mix (n)\n${["Add first", "Add second", "Add third"].map(sums).join("")}Mix = v0\nEND FUNCTION`;
  expect(codeOf(basic)).not.toMatch(/^ +function /m);
});

test("a part gives its flag along with its other results", () => {
  const ask = `' ==== Ask size ====\n${dots(20)}INPUT n\nIF n < 0 THEN EXIT DO\nBEEP\n`;
  const part = functionIn(`DO\n${ask}${PICTURE}PRINT n\nLOOP\nPRINT "Bye"`, "askSize");
  expect(part).toContain("if (n < 0) return [true, n];");
  expect(part).not.toContain("done");
});

test("the game loop, and the constants just above it, stay in main", () => {
  const loop = `x = 5\nDO\n${dots(22)}x = x + 1\nLOOP UNTIL INKEY$ <> ""\nPRINT x`;
  expect(functionIn(PICTURE + loop, "main")).toMatch(/drawShip\(\);\s+let x = 5;\s+do \{/);
});
