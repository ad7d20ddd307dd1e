import { expect, test } from "vitest";
import { convert } from "../commands/support.js";
import { readText, scratchFolder } from "../support/files.js";

const LISTING = "10 A1% = 5: GOSUB 4000: GOSUB 4000\n20 END\n4000 A1% = A1% - 1: PRINT A1%\n4010 RETURN";

async function convertWith(settings: object) {
  return convert(scratchFolder({ "A.BAS": LISTING, "a.qb2ts.json": JSON.stringify(settings) }), "A.BAS");
}

test("the file beside a program gives its names and settings", async () => {
  const names = { "a1%": "playerHealth", 4000: "drawMap" };
  const { out, stderr } = await convertWith({ version: 1, compiled: true, speed: "386", names });
  expect(stderr).toBe("");
  expect(readText(out, "programs/a/a.ts")).toMatch(
    /useCompilerRules[^]*function drawMap\(playerHealth: number/,
  );
  expect(readText(out, "index.html")).toContain('speed: "386"');
});

test("a name that nothing gets is reported", async () => {
  const { status, stderr } = await convertWith({ names: { "b%": "bonus", "a1%": "print" } });
  expect(status).toBe(0);
  expect(stderr).toMatch(/B% was not named bonus[^]*A1% was not named print/);
});

test("a later format is refused", async () => {
  const { status, stderr } = await convertWith({ version: 2 });
  expect(status).toBe(1);
  expect(stderr).toContain('"version" must be 1');
});
