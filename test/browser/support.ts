import path from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { afterAll, expect, onTestFinished } from "vitest";
import type { mount, Player } from "../../runtime-lib/hosts/browser/index.js";
import type * as runtime from "../../runtime-lib/index.js";
import type { mouse } from "../../runtime-lib/pc/devices/mouse.js";
import { launchChromium } from "../../scripts/chromium.ts";
import { qb2ts } from "../support/cli.js";
import { ROOT, scratchFolder } from "../support/files.js";

declare global {
  /** On the page of `openRuntime`. */
  const qb: typeof runtime & { mount: typeof mount; mouse: typeof mouse };
  /** Where a test's program leaves what it saw. */
  var seen: unknown[];
  var player: Player;
}

let browser: Promise<Browser> | undefined;
let script: Promise<string> | undefined;
afterAll(async () => (await browser)?.close());

/** A page with storage of its own. The test fails if the page throws. */
export async function newPage(options?: BrowserContextOptions) {
  const context = await (
    await (browser ??= launchChromium())
  ).newContext({
    viewport: { width: 800, height: 640 },
    ...options,
  });
  context.setDefaultTimeout(60_000);
  const page = await context.newPage();
  const errors: string[] = [];
  page.on("pageerror", (error) => errors.push(error.message));
  onTestFinished(async () => {
    await context.close();
    expect(errors).toEqual([]);
  });
  return page;
}

async function runtimeScript() {
  const contents = `export * from "./runtime-lib/index.js";
    export { mount } from "./runtime-lib/hosts/browser/index.js";
    export { mouse } from "./runtime-lib/pc/devices/mouse.js";`;
  const options = { bundle: true, write: false, globalName: "qb" } as const;
  return (await build({ stdin: { contents, resolveDir: ROOT }, ...options })).outputFiles[0].text;
}

/** An empty page with the runtime as `qb`. Its requests are answered here and reach no network. */
export async function openRuntime(options?: BrowserContextOptions) {
  const page = await newPage(options);
  const body = `<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">
    <body style="margin: 0; height: 100vh"><script>var seen = []; ${await (script ??= runtimeScript())}</script>`;
  await page.route("**", (route) =>
    route.fulfill(
      route.request().isNavigationRequest() ? { body, contentType: "text/html" } : { status: 404 },
    ),
  );
  await page.goto("http://localhost/");
  return page;
}

/** Mounts a function as the program, as `player`. It runs in the page, so it sees only `qb` and `seen`. */
export async function start(page: Page, main: () => unknown, options = {}) {
  const program = `{ main: ${String(main)} }`;
  await page.evaluate(`void (player = qb.mount(document.body, ${program}, ${JSON.stringify(options)}))`);
  await page.waitForFunction(() => player.state !== "loading");
}

export function reachState(page: Page, state: string) {
  return page.waitForSelector(`[data-state="${state}"]`);
}

/** What the program has seen, once that is at least so many things. */
export async function seenBy(page: Page, count: number) {
  await page.waitForFunction((least) => seen.length >= least, count);
  return page.evaluate(() => seen);
}

export function eventually<T>(read: () => Promise<T>) {
  return expect.poll(read, { timeout: 60_000, interval: 20 });
}

export function screenText(page: Page) {
  return page.getByRole("region", { name: "Text on the screen" }).textContent();
}

/** The colour that the canvas shows for a pixel of a 320 by 200 mode, as "r,g,b". */
export function pixelAt(page: Page, x: number, y: number) {
  return page.locator("canvas").evaluate(
    (canvas: HTMLCanvasElement, [across, down]) => {
      const pixel = canvas.getContext("2d")!.getImageData(across * canvas.width, down * canvas.height, 1, 1);
      return pixel.data.slice(0, 3).join();
    },
    [(x + 0.5) / 320, (y + 0.5) / 200],
  );
}

export async function downloadBy(page: Page, button: string) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: button }).click(),
  ]);
  return download.path();
}

/** Bundles BASIC, and opens the page from its file. */
export async function openBundle(source: string) {
  const cwd = scratchFolder({ "TEST.BAS": source });
  expect((await qb2ts(["bundle", "TEST.BAS", "--out", "test.html"], { cwd })).stderr).toBe("");
  const page = await newPage();
  await page.goto(pathToFileURL(path.join(cwd, "test.html")).href);
  return page;
}
