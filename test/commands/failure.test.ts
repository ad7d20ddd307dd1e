import { expect, test } from "vitest";
import { placeInStack } from "../../runtime-lib/hosts/failure.js";

const at = (line: number, column: number, sourceLine: number) => ({
  line,
  column,
  sourceFile: "GAME.BAS",
  sourceLine,
  sourceColumn: 1,
});
const scripts = new Map([["basic/game.js", [at(2, 3, 10), at(4, 3, 20), at(4, 30, 30), at(7, 3, 40)]]]);

test.each([
  [
    "V8",
    "QbError: Overflow\n    at int (runtime.js:4:40)\n    at move (basic/game.js:4:12)\n    at basic/game.js:7:3",
    20,
  ],
  ["SpiderMonkey", "int@runtime.js:9:1\nmove@basic/game.js:5:5\n", 30],
])("the innermost statement of the program is found in a stack of %s", (_engine, stack, line) => {
  expect(placeInStack(stack, scripts)?.sourceLine).toBe(line);
});

test("a stack without the program gives no place", () => {
  expect(placeInStack("Error\n    at other.js:4:12", scripts)).toBeUndefined();
});
