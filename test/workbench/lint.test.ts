import path from "node:path";
import { expect, test } from "vitest";
import { RECOMMENDED } from "../../oxlint.config.js";
import { loadSources } from "../../src/compiler/source/load.js";
import { transpile } from "../../src/compiler/transpile.js";
import { runCommand, typeErrors } from "../support/cli.js";
import { cases, readCase } from "../support/conformance.js";
import { ROOT, scratchFolder } from "../support/files.js";

const compilerOptions = {
  target: "ESNext",
  module: "Preserve",
  strict: true,
  noUnusedLocals: true,
  noUnusedParameters: true,
  noEmit: true,
  types: [],
  paths: { "qb2ts/runtime": [path.join(ROOT, "runtime-lib", "index.ts")] },
};

/** Some cases test a constant, or swap a variable with itself, on purpose. */
const AS_WRITTEN = {
  "no-constant-condition": "off",
  "no-constant-binary-expression": "off",
  "no-self-assign": "off",
};
/** Faults that the output still has. */
const REMAINING =
  /spaghetti.*no-unreachable|function-result.*prefer-const|timer-waits-for-error-handler.*require-await/;

test("the converted conformance cases have nothing unused, and pass the linter", async () => {
  const converted = cases.flatMap((name) => {
    const { source, files, compiled } = readCase(name);
    const folder = { list: () => Object.keys(files), read: (file: string) => files[file] };
    return transpile(loadSources("CASE.BAS", source, folder, "437"), { compiled }).files.map((file) => [
      `${name}/${file.name}`,
      file.text,
    ]);
  });
  const project = scratchFolder({
    ...Object.fromEntries(converted),
    "tsconfig.json": JSON.stringify({ compilerOptions }),
    ".oxlintrc.json": JSON.stringify({ plugins: ["typescript"], rules: { ...RECOMMENDED, ...AS_WRITTEN } }),
  });
  const oxlint = path.join(ROOT, "node_modules", "oxlint", "bin", "oxlint");
  const config = path.join(project, ".oxlintrc.json");
  const [errors, { stdout, stderr }] = await Promise.all([
    typeErrors(project),
    runCommand(process.execPath, [oxlint, "--type-aware", "--format", "unix", "--config", config, project]),
  ]);
  expect(errors + stderr).toBe("");
  const findings = stdout.split("\n").filter((line) => /\.ts:\d+:/.test(line));
  expect(findings.filter((line) => !REMAINING.test(line))).toEqual([]);
}, 300_000);
