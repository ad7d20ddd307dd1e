import fs from "node:fs";
import path from "node:path";
import { format } from "prettier";
import { expect, test } from "vitest";
import * as runtime from "../../runtime-lib/index.js";
import { FUNCTIONS } from "../../src/compiler/dialects/qbasic/functions.js";
import { STATEMENTS } from "../../src/compiler/dialects/qbasic/statements.js";
import { runCommand, typeErrors } from "../support/cli.js";
import { readText, ROOT, scratchFolder } from "../support/files.js";
import { examplesOf } from "../workbench/support.js";
import { keywordTable, unlistedKeywords } from "./keyword-table.js";

test("the table of keywords is up to date (-u rewrites it)", async () => {
  const page = path.join(ROOT, "docs", "compatibility.md");
  const [prose] = readText(page).split(/^(?=\| Keyword )/m);
  await expect(await format(prose + keywordTable(), { parser: "markdown" })).toMatchFileSnapshot(page);
  expect(unlistedKeywords()).toEqual([]);
});

test("the runtime has every function that the built-ins name", () => {
  const names = [...Object.values(STATEMENTS), ...Object.values(FUNCTIONS)].map((one) => one.runtimeName);
  expect(names.filter((name) => !name.startsWith("Math.") && !(name in runtime))).toEqual(["len"]);
});

test("the runtime has the functions that its page names", () => {
  const table = /Some of its functions[^]*?\n\n/.exec(readText(ROOT, "docs", "runtime.md"))![0];
  const names = [...table.matchAll(/`(\w+)`/g)].map(([, name]) => name);
  expect(Object.keys(runtime)).toEqual(expect.arrayContaining(names));
});

test("the examples of docs/runtime.md type-check and pass", { timeout: 180_000 }, async () => {
  const compilerOptions = {
    strict: true,
    noEmit: true,
    module: "Preserve",
    target: "ES2023",
    skipLibCheck: true,
  };
  const project = scratchFolder({
    ...Object.fromEntries(examplesOf("runtime.md").map(({ file, text }) => [file, text])),
    "package.json": '{ "type": "module" }',
    "tsconfig.json": JSON.stringify({ compilerOptions, include: ["*.ts"] }),
  });
  fs.symlinkSync(path.join(ROOT, "runtime-lib"), path.join(project, "runtime"), "junction");
  fs.symlinkSync(path.join(ROOT, "node_modules"), path.join(project, "node_modules"), "junction");
  expect(await typeErrors(project)).toBe("");
  const vitest = path.join(ROOT, "node_modules", "vitest", "vitest.mjs");
  const run = await runCommand(process.execPath, [vitest, "run", "--no-cache", "--testTimeout=60000"], {
    cwd: project,
  });
  expect(run.status, run.stdout + run.stderr).toBe(0);
});
