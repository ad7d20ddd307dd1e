import { expect, test } from "vitest";
import { framesOf } from "../../runtime-lib/hosts/failure.js";

const framesIn = (stack: string, message = "Overflow") => framesOf({ name: "QbError", message, stack });

test.each([
  ["V8", "QbError: Overflow\n    at int (http://localhost:80/runtime.js:9:1)\n    at async game.js:4:12"],
  ["SpiderMonkey and JavaScriptCore", "int@http://localhost:80/runtime.js:9:1\n@game.js:4:12\n"],
])("a stack of %s gives its frames, the innermost first", (_engine, stack) => {
  expect(framesIn(stack)).toEqual([
    { script: "http://localhost:80/runtime.js", line: 9, column: 1 },
    { script: "game.js", line: 4, column: 12 },
  ]);
});

test("a message that looks like a frame is none", () => {
  const message = "Oops\n    at game.js:1:1";
  expect(framesIn(`QbError: ${message}\n    at game.js:4:12`, message)).toEqual([
    { script: "game.js", line: 4, column: 12 },
  ]);
});
