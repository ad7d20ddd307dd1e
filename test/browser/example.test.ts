import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { qb2ts } from "../support/cli.js";
import { ROOT, scratchFolder } from "../support/files.js";
import { runBasic } from "../support/run-basic.js";
import { eventually, newPage, pixelAt } from "./support.js";

const EXAMPLE = path.join(ROOT, "fixtures", "example");
const BASKET = { brown: "170,85,0", x: 8, y: 136 + 15 };

test("the example's balloon follows the arrow keys, in a bundle of under 60 KB gzipped", async () => {
  const out = path.join(scratchFolder(), "starfall.html");
  expect((await qb2ts(["bundle", path.join(EXAMPLE, "STARFALL.BAS"), "--out", out])).status).toBe(0);
  expect(gzipSync(fs.readFileSync(out)).length).toBeLessThan(60_000);
  const page = await newPage();
  await page.goto(pathToFileURL(out).href);
  const basketAt = (x: number) => eventually(() => pixelAt(page, x + BASKET.x, BASKET.y)).toBe(BASKET.brown);
  await basketAt(152);
  await page.keyboard.down("ArrowLeft");
  await basketAt(2);
  expect(await pixelAt(page, 152 + BASKET.x, BASKET.y)).not.toBe(BASKET.brown);
});

test("its sprites are those that the program beside it makes", async () => {
  const { files } = await runBasic(fs.readFileSync(path.join(EXAMPLE, "SPRITES.BAS")));
  // The header holds the address that they were saved from.
  const pictures = (bytes: Buffer) => bytes.subarray(5);
  expect(pictures(files.get("SPRITES.BSV")!)).toEqual(
    pictures(fs.readFileSync(path.join(EXAMPLE, "SPRITES.BSV"))),
  );
});
