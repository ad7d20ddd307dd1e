import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { fingerprint } from "../../src/commands/shared/fingerprint.js";
import { qb2ts, typeErrors } from "../support/cli.js";
import { listFiles, readText, ROOT, scratchFolder, writeFiles } from "../support/files.js";
import { convert, saveNameOf } from "./support.js";

/** `src`, and what `convert src --out out` of 0.1.0 made of it, less the runtime, the gallery and Vite's settings. */
const STORED = JSON.parse(readText(ROOT, "fixtures", "stored", "project-0.1.0.json"));

test("a project of 0.1.0 keeps every entry of its report, and knows its own files", async () => {
  const cwd = scratchFolder({ ...STORED, "NEW.BAS": "CLS\n" });
  const { stdout, entries } = await convert(cwd, "NEW.BAS");
  const { programs } = JSON.parse(STORED["out/report.json"]);
  expect(programs).toHaveLength(4);
  for (const entry of programs) expect(entries[entry.source]).toEqual(entry);
  expect(stdout).not.toMatch(/Kept|Removed/);
  expect(JSON.parse(readText(cwd, "out/package.json")).engines).toEqual({ node: ">=26" });
});

test("it keeps the name of its saves, even if it was renamed and moved", async () => {
  const cwd = scratchFolder({ ...STORED, "deeper/KEEP": "" });
  expect(saveNameOf(path.join(cwd, "out"), "x")).toBe("out-src");
  const moved = path.join(cwd, "deeper", "game");
  fs.renameSync(path.join(cwd, "out"), moved);
  for (let run = 0; run < 2; run++) {
    await qb2ts(["convert", "src", "--out", moved], { cwd });
    expect(fs.readdirSync(path.join(moved, "programs"))).toEqual(["x", "y"]);
    expect([saveNameOf(moved, "x"), saveNameOf(moved, "y")]).toEqual(["out-src", "out-src"]);
  }
});

test("it type-checks under its edited settings, and loses the data that it no longer needs", async () => {
  const cwd = scratchFolder(STORED);
  const edited = ["out/tsconfig.json", "out/package.json"].map((file) => [file, `${STORED[file]}\n`]);
  writeFiles(cwd, { ...Object.fromEntries(edited), "src/X.BAS": 'OPEN "LEVEL.DAT" FOR INPUT AS 1\n' });
  const { out } = await convert(cwd, "src");
  for (const [file, text] of edited) expect(readText(cwd, file)).toBe(text);
  expect(listFiles(path.join(out, "public"))).toEqual(["files/src/LEVEL.DAT"]);
  expect(await typeErrors(out)).toBe("");
});

/** The stored project with a runtime whose folder `old` is not in today's. */
function withOldRuntime(edits = {}) {
  const manifest = JSON.parse(STORED["out/.qb2ts/manifest.json"]);
  const paths = ["runtime/old/one.ts", "runtime/old/other.ts", "runtime/index.ts"];
  manifest.written.push(...paths.map((file) => [file, fingerprint("old")]));
  const old = Object.fromEntries(paths.map((file) => [`out/${file}`, "old"]));
  return scratchFolder({ ...STORED, ...old, ...edits, "out/.qb2ts/manifest.json": JSON.stringify(manifest) });
}

test("the files that the runtime no longer has are removed", async () => {
  const { out } = await convert(withOldRuntime(), "src");
  expect(fs.existsSync(path.join(out, "runtime", "old"))).toBe(false);
  expect(await typeErrors(out)).toBe("");
});

test.each([
  ["runtime/old/one.ts", "mine"],
  ["runtime/index.ts", 'export * from "./old/one.js"; // mine'],
])("an edit of %s that cannot be carried over leaves the project as it is", async (file, text) => {
  const cwd = withOldRuntime({ [`out/${file}`]: text });
  const contents = () => listFiles(path.join(cwd, "out")).map((name) => [name, readText(cwd, "out", name)]);
  const before = contents();
  const { status, stderr } = await convert(cwd, "src");
  expect(status).not.toBe(0);
  expect(stderr).toContain(`You edited ${file},`);
  expect(contents()).toEqual(before);

  const forced = await convert(cwd, "src", "--force");
  expect(forced.stdout + forced.stderr).toContain(file);
  expect(await typeErrors(forced.out)).toBe("");
});
