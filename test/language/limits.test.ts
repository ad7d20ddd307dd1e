import path from "node:path";
import { expect, test } from "vitest";
import { BIN, runCommand } from "../support/cli.js";
import { scratchFolder } from "../support/files.js";
import { runBasic } from "../support/run-basic.js";
import { trapped } from "./support.js";

test.each([
  ["a SUB", "Again\nSUB Again\nAgain\nEND SUB"],
  ["a SUB that waits", "Again\nSUB Again\nk$ = INKEY$\nAgain\nEND SUB"],
  ["GOSUB", "GOSUB 10: END\n10 n = n + 1: IF n > 0 THEN GOSUB 10\nRETURN"],
  ["GOSUB that waits", 'GOSUB 10: END\n10 IF INKEY$ = "" THEN GOSUB 10\nRETURN'],
  ["GOSUB left by GOTO", "10 GOSUB 20: END\n20 n = n + 1: IF n < 0 THEN RETURN\nGOTO 10"],
])("runaway recursion of %s is Out of stack space", async (_, source) => {
  expect((await runBasic(source)).error).toMatch(/^\d: Out of stack space/);
});

test.each(["x = 1 / (RND + 1)", "SLEEP 1"])(
  "ON ERROR traps runaway recursion around %s",
  async (statement) => {
    const source = `ON ERROR GOTO Trap\nAgain\nTrap: PRINT ERR: END\nSUB Again\n${statement}\nAgain\nEND SUB`;
    expect((await runBasic(source, { seconds: 1e6 })).output).toBe(" 28 \n");
  },
);

test("recursion may go deeper than QBasic's stack did", async () => {
  const source = "PRINT F(1000)\nFUNCTION F (n)\nIF n THEN F = F(n - 1) + 1\nEND FUNCTION";
  expect((await runBasic(source)).output).toBe(" 1000 \n");
});

test("a string that outgrows the engine's is Out of string space", async () => {
  expect((await runBasic('a$ = "x": DO: a$ = a$ + a$: LOOP WHILE LEN(a$)')).error).toBe(
    "1: Out of string space",
  );
});

test("a time limit ends a statement that is resumed for ever", async () => {
  const { result } = await runBasic("ON ERROR GOTO Trap\nERROR 5\nTrap: RESUME", { seconds: 0.2 });
  expect(result?.ending).toBe("time-limit");
});

test.each([
  ["an array", "n = 3000: DIM a%(n, n)", 7],
  ["SPACE$", "a$ = SPACE$(40000)", 6],
  ["a file number", 'OPEN "A" FOR OUTPUT AS #256', 52],
  ["open files", 'FOR i = 1 TO 255: OPEN "A" FOR BINARY AS i: NEXT: n = FREEFILE', 67],
  ["saved data", 'OPEN "A" FOR BINARY AS #1: PUT #1, 2000000000, x', 61],
  ["nested folders", 'FOR i = 1 TO 9: MKDIR "DEEPDEEP": CHDIR "DEEPDEEP": NEXT', 75],
])("going past the limit for %s is an error that can be trapped", async (_, source, code) => {
  expect((await trapped(source)).lines[0]).toBe(`error ${code}`);
});

test.each([
  ["one string", 'DO: a$ = a$ + "x": LOOP WHILE LEN(a$)'],
  [
    "many strings",
    'DIM a$(30000)\nFOR i = 0 TO 30000: a$(i) = UCASE$(STRING$(30000, "a") + STR$(i)): NEXT: PRINT a$(1)',
  ],
  [
    "huge strings in a short loop",
    'DIM b$(99): a$ = "x": FOR i = 1 TO 25: a$ = a$ + a$: NEXT\nFOR i = 0 TO 99: b$(i) = UCASE$(a$ + STR$(i)): NEXT: PRINT b$(1)',
  ],
  [
    "one huge array",
    "TYPE T\na AS DOUBLE\ns AS STRING * 2\nEND TYPE\nn = 1700: DIM a(n, n) AS T, b(n, n) AS T",
  ],
  ["many arrays", "Again\nSUB Again\nDIM a#(2000, 2000)\nAgain\nPRINT a#(1, 1)\nEND SUB"],
])("filling a small heap with %s is Out of memory, not a crash", async (_, source) => {
  const folder = scratchFolder({ "HOG.BAS": source });
  const args = ["--max-old-space-size=128", BIN, "run", path.join(folder, "HOG.BAS"), "--headless"];
  const { status, stderr } = await runCommand(process.execPath, args);
  expect(stderr).toMatch(/^\S.*HOG\.BAS:\d+:\d+: error: Out of memory/);
  expect(status).toBe(1);
});
