import path from "node:path";
import { format } from "prettier";
import { expect, test } from "vitest";
import { loadSources } from "../../src/index.js";
import { typeErrors } from "../support/cli.js";
import { cases, readCase } from "../support/conformance.js";
import { ROOT, scratchFolder } from "../support/files.js";
import { modulesInCycles, runModules, split } from "./support.js";

// Those that start another program need more than their own modules.
const withProcedures = cases.filter((name) => {
  const { text } = readCase(name);
  return /\b(SUB|FUNCTION|DEF FN\w*|GOSUB)\b/.test(text) && !/\bCHAIN\b|\bRUN "/i.test(text);
});
const splits = new Map<string, ReturnType<typeof split>>();

function splitCase(name: string) {
  return splits.getOrInsertComputed(name, () => {
    const { source, files, compiled } = readCase(name);
    const folder = { list: () => Object.keys(files), read: (file: string) => files[file] };
    return split(loadSources("CASE.BAS", source, folder, "437"), { compiled });
  });
}

test.each(withProcedures)("%s gives the same results when split", async (name) => {
  const { files, expectResults } = readCase(name);
  // Only a very long cycle of functions is cut up, and loading runs none of those.
  expect(modulesInCycles(splitCase(name)).join()).not.toMatch(/\b(types|constants|data|state)\.ts/);
  expectResults((await runModules(splitCase(name), files)).files);
});

test("they are laid out as prettier would", async () => {
  for (const { text } of withProcedures.filter((_, index) => index % 8 === 0).flatMap(splitCase))
    expect(text).toBe(await format(text, { parser: "typescript" }));
});

test("they all type-check when split", async () => {
  const paths = { "qb2ts/runtime": [path.join(ROOT, "runtime-lib", "index.ts")] };
  const compilerOptions = {
    target: "ES2023",
    module: "Preserve",
    strict: true,
    verbatimModuleSyntax: true,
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
