import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "./support/files.js";
import { runBasic } from "./support/run-basic.js";

const PROGRAMS = path.join(ROOT, "bench", "programs");
const names = fs.readdirSync(PROGRAMS).filter((name) => name.endsWith(".bas"));

test.each(names)("the benchmark %s gives the checksum that QBasic gave", async (name) => {
  const file = path.join(PROGRAMS, name);
  const { error, files } = await runBasic(fs.readFileSync(file));
  expect(error).toBeUndefined();
  expect(String(files.get("OUT.TXT"))).toBe(
    fs.readFileSync(file.replace(/bas$/, "expected/OUT.TXT"), "utf8"),
  );
});
