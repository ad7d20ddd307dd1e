import { expect, test } from "vitest";
import { cases, readCase } from "./support/conformance.js";
import { runBasic } from "./support/run-basic.js";

test.each(cases)("%s", async (name) => {
  const { source, files, compiled, expectResults } = readCase(name);
  const run = await runBasic(source, { name: "CASE.BAS", files, compiled });
  expect(run.error).toBeUndefined();
  expectResults(run.files);
});
