import { expect, test } from "vitest";
import { qb2ts } from "../support/cli.js";
import { scratchFolder } from "../support/files.js";

test.each([1, 500])("the mark stands under a fault that follows %i statements on its line", async (count) => {
  const cwd = scratchFolder({ "P.BAS": `${"CLS: ".repeat(count)}x = ]${" + 1".repeat(count)}` });
  const { stderr } = await qb2ts(["run", "P.BAS", "--headless"], { cwd });
  const [, code, mark] = stderr.split("\n");
  expect(code[mark.indexOf("^")]).toBe("]");
  expect(code.length).toBeLessThan(300);
});
