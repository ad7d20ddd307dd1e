import path from "node:path";
import { expect, test } from "vitest";
import { typeErrors } from "../support/cli.js";
import { cases, readCase } from "../support/conformance.js";
import { ROOT, scratchFolder } from "../support/files.js";
import { modulesInCycles, runModules, split } from "./support.js";

// Those that start, include or link another file need more than their own text.
const withProcedures = cases.filter((name) => {
  const { text, files } = readCase(name);
  return (
    !("CASE.MAK" in files) &&
    /\b(SUB|FUNCTION|DEF FN\w*|GOSUB)\b/.test(text) &&
    !/\bCHAIN\b|\bRUN "|\$INCLUDE: *'(?!QB\.BI)/i.test(text)
  );
});
const splits = new Map<string, ReturnType<typeof split>>();

function splitCase(name: string) {
  const { source, compiled } = readCase(name);
  if (!splits.has(name)) splits.set(name, split(source, { compiled }));
  return splits.get(name)!;
}

test.each(withProcedures)("%s gives the same results when split", async (name) => {
  const { files, expectResults } = readCase(name);
  // Only a very long cycle of functions is cut up, and loading runs none of those.
  expect(modulesInCycles(splitCase(name)).join()).not.toMatch(/\b(types|constants|data|state)\.ts/);
  expectResults((await runModules(splitCase(name), files)).files);
});

test("they all type-check when split", async () => {
  const paths = { "qb2ts/runtime": [path.join(ROOT, "runtime-lib", "index.ts")] };
  const compilerOptions = {
    target: "ES2023",
    module: "Preserve",
    strict: true,
    noEmit: true,
    types: [],
    paths,
  };
  const files = withProcedures.flatMap((name) =>
    splitCase(name).map((file) => [`${name}/${file.name}`, file.text]),
  );
  const project = scratchFolder({
    ...Object.fromEntries(files),
    "tsconfig.json": JSON.stringify({ compilerOptions }),
  });
  expect(await typeErrors(project)).toBe("");
});
