import path from "node:path";
import { expect, test } from "vitest";
import * as program from "../../fixtures/stored/code-0.1.0/program.js";
import { runHeadless } from "../../runtime-lib/hosts/headless/index.js";
import { typeErrors } from "../support/cli.js";
import { ROOT } from "../support/files.js";

test("code of 0.1.0, and every name that it could import, type-checks with that release's settings", async () => {
  expect(await typeErrors(path.join(ROOT, "fixtures", "stored", "code-0.1.0"))).toBe("");
});

test("a program as 0.1.0 converted it prints what it did then", async () => {
  const { outcome, output } = await runHeadless(program);
  expect(outcome).toEqual({ status: "ended" });
  expect(output).toBe("error 53 \ntick\nAda   7  3  0\n");
});
