import path from "node:path";
import { expect, test } from "vitest";
import { refreshed } from "../example-pages.js";
import { runBasic } from "../support/run-basic.js";
import { codeOf } from "../support/transpile-text.js";

test("what becomes of unused code", async () => {
  const page = path.join(import.meta.dirname, "unused.md");
  await expect(refreshed(page, codeOf)).toMatchFileSnapshot(page);
});

test.each([
  "a% = n * 2",
  "a = 1 / (n - 20000)",
  "DIM t(3): t(n) = 1",
  "a$ = CHR$(n)",
  "IF ASC(e$) THEN a = 1",
])("a dead store still raises its error: %s", async (store) => {
  const basic = `ON ERROR GOTO Failed: n = VAL("20000")\n${store}\nEND\nFailed: PRINT "failed": END`;
  expect((await runBasic(basic)).output).toBe("failed\n");
});
