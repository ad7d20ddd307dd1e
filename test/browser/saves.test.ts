import fs from "node:fs";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { fromSaveFile } from "../../runtime-lib/hosts/browser/saves/save-file.js";
import { downloadBy, eventually, openRuntime, seenBy, start } from "./support.js";

/** Reads what earlier runs have added to a file, adds to it, and waits with the file still open. */
async function addToFile() {
  qb.open(1, "COUNT.DAT", "append");
  seen.push(qb.lof(1));
  qb.printTo(1, "é");
  await qb.sleep();
}

const notice = (page: Page) => page.getByRole("status").textContent();

test("saves survive a reload, those of open files too, and each game has its own", async () => {
  const page = await openRuntime();
  const sizes = [];
  for (const name of ["one", "one", "one:", "one"]) {
    await start(page, addToFile, { name });
    sizes.push(...(await seenBy(page, 1)));
    await page.reload();
  }
  expect(sizes).toEqual([0, 3, 0, 6]);
  expect(await page.evaluate(() => localStorage.getItem('qb2ts:saves:1:"one:":COUNT.DAT'))).toBe("\x82\r\n");
});

test("saves can be downloaded, erased and loaded again", async () => {
  const page = await openRuntime();
  await start(page, addToFile, { name: "game" });
  const file = await downloadBy(page, "Download saves");
  expect(JSON.parse(fs.readFileSync(file, "utf8"))).toEqual({
    format: "qb2ts-saves",
    version: 1,
    game: "game",
    files: { "COUNT.DAT": "gg0K" },
  });
  page.on("dialog", (dialog) => void dialog.accept());
  await page.getByRole("button", { name: "Restart" }).click();
  await seenBy(page, 2);
  await page.getByRole("button", { name: "Erase saves" }).click();
  await seenBy(page, 3);
  await page.locator("input[type=file]").setInputFiles(file);
  expect(await seenBy(page, 4)).toEqual([0, 3, 0, 3]);
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "a.json", mimeType: "", buffer: Buffer.from("{") });
  await eventually(() => notice(page)).toBe("a.json was not loaded: it holds no saves of qb2ts.");
});

test("what does not fit stays in memory, and the player says so until there is room", async () => {
  const page = await openRuntime();
  const main = async () => {
    qb.open(1, "BIG.DAT", "output");
    for (let line = 0; line < 200; line++) qb.printTo(1, "x".repeat(30_000));
    qb.close();
    qb.open(1, "BIG.DAT", "input");
    seen.push(qb.lof(1));
    qb.close();
    await qb.readKeys(1);
    qb.kill("BIG.DAT");
  };
  await start(page, main, { name: "game" });
  expect(await seenBy(page, 1)).toEqual([6_000_400]);
  expect(await notice(page)).toContain("storage is full");
  await page.keyboard.press("x");
  await eventually(() => notice(page)).toBe("");
});

test("without storage, saves last as long as the page, and the player says so", async () => {
  const page = await openRuntime();
  await page.evaluate(() => {
    const get = () => {
      throw new DOMException("Denied", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
  });
  await start(page, addToFile, { name: "game" });
  expect(await notice(page)).toContain("storage is unavailable");
  await page.getByRole("button", { name: "Restart" }).click();
  expect(await seenBy(page, 2)).toEqual([0, 3]);
});

test.each([
  [{ version: 2 }, "only version 1"],
  [{ files: null }, "no saves"],
  [{ files: { "../A": "" } }, "damaged"],
  [{ files: { "A//B": "" } }, "damaged"],
  [{ files: { A: "#" } }, "damaged"],
  [{ files: { A: 1 } }, "damaged"],
])("a file of saves with %j is refused", async (fields, reason) => {
  const text = JSON.stringify({ format: "qb2ts-saves", version: 1, files: {}, ...fields });
  await expect(fromSaveFile(new Blob([text]))).rejects.toThrow(reason);
});
