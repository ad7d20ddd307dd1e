import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { qb2ts } from "../support/cli.js";
import { scratchFolder } from "../support/files.js";
import { newPage, reachState, screenText } from "./support.js";

const COUNT_RUNS = 'OPEN "RUNS" FOR APPEND AS 1: PRINT #1, "x";: PRINT LOF(1): CLOSE';

test("bundles of one name keep their saves apart, and still find those of 0.1.0 or of a moved folder", async () => {
  const cwd = scratchFolder({ "a/src/GAME.BAS": COUNT_RUNS, "b/src/GAME.BAS": COUNT_RUNS });
  const page = await newPage();
  async function play(folder: string, ...options: string[]) {
    await qb2ts(["bundle", "src/GAME.BAS", "--out", "game.html", ...options], {
      cwd: path.join(cwd, folder),
    });
    await page.goto(pathToFileURL(path.join(cwd, folder, "game.html")).href);
    await reachState(page, "ended");
    return Number(await screenText(page));
  }
  // The name that 0.1.0 gave to src/GAME.BAS.
  expect(await play("a", "--name", "game-3-qpkqkt")).toBe(1);
  expect([await play("a"), await play("a"), await play("b")]).toEqual([2, 3, 2]);
  fs.renameSync(path.join(cwd, "a"), path.join(cwd, "moved"));
  expect(await play("moved")).toBe(4);

  page.on("dialog", (dialog) => void dialog.accept());
  await page.getByRole("button", { name: "Erase saves" }).click();
  await expect.poll(() => screenText(page), { timeout: 60_000 }).toBe(" 1");
});
