import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { makeWhole } from "../../src/project/whole-file.js";
import { listFiles, readText, scratchFolder } from "../support/files.js";

test("a write that fails half way, as on a full disk, leaves the old file and nothing else", () => {
  const folder = scratchFolder({ "SAVE.DAT": "old" });
  function writeHalf(temporary: string) {
    fs.writeFileSync(temporary, "ne");
    throw new Error("no space left on device");
  }
  expect(() => makeWhole(path.join(folder, "SAVE.DAT"), writeHalf)).toThrow("no space");
  expect(listFiles(folder)).toEqual(["SAVE.DAT"]);
  expect(readText(folder, "SAVE.DAT")).toBe("old");
});
