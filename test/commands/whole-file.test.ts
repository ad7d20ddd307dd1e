import fs from "node:fs";
import path from "node:path";
import { expect, test, vi } from "vitest";
import { makeWhole, writeWhole } from "../../src/commands/shared/disk/whole-file.js";
import { listFiles, readText, scratchFolder } from "../support/files.js";

// The library takes the function as it loads.
const rename = await vi.hoisted(async () => vi.spyOn((await import("node:fs")).default, "renameSync"));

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

test("a rename that fails for a moment, as under a Windows scanner, is tried again", () => {
  const refuse = () => {
    throw Object.assign(new Error("operation not permitted"), { code: "EPERM" });
  };
  rename.mockClear().mockImplementationOnce(refuse).mockImplementationOnce(refuse);
  const folder = scratchFolder({ "SAVE.DAT": "old" });
  writeWhole(path.join(folder, "SAVE.DAT"), "new");
  expect(rename).toHaveBeenCalledTimes(3);
  expect(readText(folder, "SAVE.DAT")).toBe("new");
});
