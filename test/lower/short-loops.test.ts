import { expect, test } from "vitest";
import { runBasic } from "../support/run-basic.js";
import { codeOf } from "../support/transpile-text.js";

test("a short loop that polls does not wait, and a long or unknown one does", () => {
  const polling = (limit: string) =>
    codeOf(`INPUT n%\nFOR i% = 0 TO ${limit}: s = s + INP(&H388): NEXT\nPRINT s`);
  expect(polling("35")).not.toContain("pace");
  expect(polling("3500")).toContain("await pace()");
  expect(polling("n%")).toContain("await pace()");
});

test("polls take the same time in short loops as in one that is paced", async () => {
  const timed = async (head: string, foot: string) =>
    Number((await runBasic(`t = TIMER\n${head}: j = INP(&H388): ${foot}\nPRINT TIMER - t`)).output);
  const paced = await timed("FOR a% = 1 TO 30000", "NEXT");
  expect(paced).toBeGreaterThan(1);
  expect(await timed("FOR a% = 1 TO 300: FOR b% = 1 TO 100", "NEXT: NEXT")).toBe(paced);
});

test("a function that only hands on a promise is not async", () => {
  const code = codeOf("PRINT Ask$\nFUNCTION Ask$\nAsk$ = INPUT$(1)\nEND FUNCTION");
  expect(code).toContain("\nfunction ask(): Promise<string> {\n  return readKeys(1);");
});
