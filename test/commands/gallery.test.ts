import path from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { CARDS_AT_ONCE } from "../../src/pages/gallery/gallery-assets.js";
import { galleryPage } from "../../src/pages/gallery/gallery-page.js";
import { openPage } from "../support/chromium.js";
import { readText, scratchFolder } from "../support/files.js";
import { convert } from "./support.js";

const MARKUP = "<img src=x onerror=window.hit=1>";

test("the gallery shows, searches and filters programs, and their names stay text", async () => {
  const cwd = scratchFolder({
    "in/RED.BAS": "SCREEN 13\nLINE (0, 0)-(99, 99), 4, BF\nSLEEP\n",
    "in/BROKEN.BAS": "PRINT (\n",
    [`in/${MARKUP}.BAS`]: `BLOAD "</script>${MARKUP}"\nINPUT f$\nBLOAD f$\n`,
  });
  const { out, entries } = await convert(cwd, "in", "--screenshots");
  expect(readText(out, entries[`in/${MARKUP}.BAS`].page!)).not.toContain("<img");

  const { page, errors } = await openPage(pathToFileURL(path.join(out, "index.html")).href);
  const shown = () => page.locator("article:visible h2").allTextContents();
  const red = page.locator("article", { hasText: "RED.BAS" });
  expect(await shown()).toHaveLength(3);
  expect(await red.locator("a.play").getAttribute("href")).toBe("programs/red/index.html");
  await expect
    .poll(() => red.locator("img").evaluate((image: HTMLImageElement) => image.naturalWidth))
    .toBe(320);
  expect(await page.locator(".causes").textContent()).toContain("missing-file");

  await page.fill("[name=words]", "screen 13");
  expect(await shown()).toEqual(["RED.BAS converted"]);
  await page.fill("[name=words]", "");
  await page.selectOption("[name=cause]", "missing-file");
  expect(await shown()).toEqual([`${MARKUP}.BAS partial`]);
  await page.selectOption("[name=status]", "converted");
  expect(await shown()).toEqual([]);
  expect(await page.evaluate("window.hit")).toBeUndefined();
  expect(errors).toEqual([]);
});

test("a large gallery shows its cards in batches, searches all, and names no folder above them", async () => {
  const entries = Array.from({ length: CARDS_AT_ONCE + 5 }, (_, n) => ({
    source: `/home/private/disk${n % 2}/P${n}.BAS`,
    status: "converted" as const,
    files: [],
    diagnostics: [],
  }));
  const html = galleryPage("all", entries);
  expect(html).not.toContain("private");
  const { page } = await openPage(pathToFileURL(path.join(scratchFolder({ "a.html": html }), "a.html")).href);
  const shown = page.locator("article:not([hidden]) .source");
  expect(await shown.count()).toBe(CARDS_AT_ONCE);
  await page.fill("[name=words]", `p${CARDS_AT_ONCE}.`);
  expect(await shown.allTextContents()).toEqual([`disk0/P${CARDS_AT_ONCE}.BAS`]);
  await page.fill("[name=words]", "");
  await page.click("#more");
  expect(await shown.count()).toBe(entries.length);
});
