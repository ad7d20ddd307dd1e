import { onTestFinished } from "vitest";
import { launchChromium } from "../../scripts/chromium.ts";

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
