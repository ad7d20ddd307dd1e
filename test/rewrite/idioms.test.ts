// Each idiom has a page here, which shows what it makes of some BASIC with no other rewrite applied.
import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { REWRITES } from "../../src/compiler/rewrite/rewrite-program.js";
import { inOneWalk, type Rewrite } from "../../src/compiler/rewrite/rewrite.js";
import { translate } from "../../src/compiler/transpile.js";
import { loadSources, type TranspileOptions } from "../../src/index.js";
import { refreshed } from "../example-pages.js";
import { ROOT } from "../support/files.js";

const IDIOMS = path.join(ROOT, "src", "compiler", "rewrite", "idioms");

function codeWith(rewrites: readonly Rewrite[] | undefined, basic: string, options: TranspileOptions = {}) {
  const sources = loadSources(
    "PROGRAM.BAS",
    Buffer.from(basic),
    { list: () => [], read: () => Buffer.of() },
    "437",
  );
  return translate(sources, { unused: "keep", ...options }, rewrites).result.files[0].text.replace(
    /^import [^;]*;\n+/gm,
    "",
  );
}

test.each(fs.readdirSync(IDIOMS).map((file) => path.parse(file).name))("%s", async (name) => {
  const [idiom] = Object.values<never>(await import(path.join(IDIOMS, `${name}.ts`)));
  const alone = [REWRITES.includes(idiom) ? idiom : inOneWalk(idiom)];
  const page = path.join(import.meta.dirname, `${name}.md`);
  const pageWith = (rewrites: readonly Rewrite[]) =>
    refreshed(page, (basic, options) => codeWith(rewrites, basic, options));
  expect(pageWith(alone)).not.toBe(pageWith([]));
  await expect(pageWith(alone)).toMatchFileSnapshot(page);
});

test("the mode that proves nothing applies no rewrite", () => {
  const basic = 'FOR i = 1 TO 1000: NEXT: WAIT &H3DA, 8: PRINT CHR$(0) + "H"';
  const idioms = /delayLoop|waitForRetrace|Key\./;
  expect(codeWith(undefined, basic)).toMatch(idioms);
  expect(codeWith(undefined, basic, { prove: "nothing" })).not.toMatch(idioms);
});

test("steps lead to the rewritten places, and the program as written is left as it was", () => {
  const basic = "DO: GOSUB Pause: GOSUB Pause: LOOP\nPause: FOR i = 1 TO 1000: NEXT: RETURN";
  const rewriteAndDiscard: Rewrite = (analysis, options) => {
    REWRITES[0](analysis, options);
    return analysis;
  };
  expect(codeWith(undefined, basic)).toContain("await pause();");
  expect(codeWith([rewriteAndDiscard], basic)).toBe(codeWith([], basic));
});
