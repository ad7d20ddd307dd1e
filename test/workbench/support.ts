import path from "node:path";
import { build } from "esbuild";
import { expect } from "vitest";
import { MemoryStore, runHeadless } from "../../runtime-lib/hosts/headless/index.js";
import * as runtime from "../../runtime-lib/index.js";
import { type BasicSource, type OutputFile, transpile, type TranspileOptions } from "../../src/index.js";
import { readText, ROOT, scratchFolder } from "../support/files.js";
import { filesIn } from "../support/run-basic.js";

/** Splits every file of a program, however small. */
export function split(source: BasicSource, options: TranspileOptions = {}) {
  const { files, diagnostics } = transpile(source, { ...options, split: { mostLines: 0 } });
  expect(diagnostics.filter(({ severity }) => severity === "error")).toEqual([]);
  return files;
}

export const textsOf = (files: readonly OutputFile[]) =>
  Object.fromEntries(files.map(({ name, text }) => [name, text]));

/** Links TypeScript modules, the main one first, with this process's runtime. */
export async function link(files: readonly OutputFile[]) {
  const { outputFiles } = await build({
    entryPoints: [path.join(scratchFolder(textsOf(files)), files[0].name)],
    bundle: true,
    write: false,
    format: "cjs",
    external: ["qb2ts/runtime"],
  });
  const module = { exports: { main() {} } };
  // oxlint-disable-next-line typescript/no-implied-eval
  new Function("module", "require", `"use strict"; ${outputFiles[0].text}`)(module, () => runtime);
  return module.exports;
}

export async function runModules(files: readonly OutputFile[], originals: Record<string, Uint8Array> = {}) {
  const storage = { originals: new MemoryStore(Object.entries(originals)), saves: new MemoryStore() };
  const run = await runHeadless(await link(files), { storage, seconds: 3600 });
  expect(run.outcome).toEqual({ status: "ended" });
  return { output: run.output, files: new Map(filesIn(storage.saves)) };
}

/** The modules that are left when those that import none of the others are taken away, again and again. */
export function modulesInCycles(files: readonly OutputFile[]) {
  const left = new Map(files.map(({ name, text }) => [name, [...text.matchAll(/from "\.\/(.*)\.js"/g)]]));
  for (let size = -1; size !== left.size;) {
    size = left.size;
    for (const [name, imports] of left)
      if (!imports.some(([, stem]) => left.has(`${stem}.ts`))) left.delete(name);
  }
  return [...left.keys()];
}

/** The fenced blocks of a page of the docs. `file` is the word after the language, if there is one. */
export function examplesOf(page: string) {
  const blocks = readText(ROOT, "docs", page).matchAll(/^```(\w+) ?(.*)\n([^]*?)^```$/gm);
  return [...blocks].map(([, language, file, text]) => ({ language, file, text }));
}
