import fs from "node:fs";
import path from "node:path";
import { chromium } from "playwright-core";
import { onTestFinished } from "vitest";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "chrome.exe"];

function findChromium() {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  const places = NAMES.flatMap((name) => folders.map((folder) => path.join(folder, name)));
  const found = process.env.CHROMIUM ?? places.find((file) => fs.existsSync(file));
  if (!found) throw new Error("Put Chromium on PATH, or set CHROMIUM to its file");
  return found;
}

/** Starts the system's Chromium. The caller closes it. */
export function launchChromium() {
  return chromium.launch({ executablePath: findChromium(), args: ["--disable-gpu", "--disable-quic"] });
}

/** A page in a browser that is closed when the test ends. `errors` gathers what the page throws. */
export async function openPage(url: string) {
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const errors: string[] = [];
  page.on("pageerror", (error) => errors.push(error.message));
  await page.goto(url);
  return { page, errors };
}
