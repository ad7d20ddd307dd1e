// Measures the player in Chromium, on pages that `qb2ts bundle` makes. docs/performance.md has the results.
//
//   node bench/browser.ts [FOLDER]
//
// The programs in FOLDER, which set their work with "CONST REPEAT = n", are also timed against `run --headless`.
import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import type { Page } from "playwright-core";
import { launchChromium } from "../scripts/chromium.ts";
import { BIN, reporting, ROOT, scratch } from "./support.ts";

const EXAMPLE = path.join(ROOT, "fixtures", "example", "STARFALL.BAS");
const WATCH_MS = 5000;
const LEAST_RUN_MS = 1000;
const RUNS = 5;

const REPORT_TIME = reporting("(process.cpuUsage().user + process.cpuUsage().system) / 1000");

const WAITS = {
  INPUT: 'INPUT "Name"; n$',
  SLEEP: "SCREEN 12: SLEEP",
  "INKEY$ loop": 'SCREEN 13: DO: LOOP UNTIL INKEY$ <> ""',
  "INKEY$ loop, SCREEN 12": 'SCREEN 12: DO: LOOP UNTIL INKEY$ <> ""',
  "port 60h loop": "DO: LOOP UNTIL INP(96) = 1",
  "10 GOTO 10": "10 GOTO 10",
};
const BLUR = `DEFINT A-Z
SCREEN 13: DEF SEG = &HA000
DO
  FOR x = 0 TO 319: POKE 63680 + x, RND * 255: NEXT
  FOR at& = 0 TO 63359
    POKE at&, (PEEK(at& + 319) + PEEK(at& + 320) + PEEK(at& + 321) + PEEK(at& + 640)) \\ 4
  NEXT
LOOP UNTIL INKEY$ <> ""`;

const [program, html] = ["BENCH.BAS", "bench.html"].map((name) => path.join(scratch, name));
await using browser = await launchChromium();
const tools = await browser.newBrowserCDPSession();
const report = (what: string, result: string): void => console.log(`${what.padEnd(44)}${result}`);

const median = (values: readonly number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];

function qb2ts(...args: string[]): void {
  execFileSync(process.execPath, [BIN, ...args], { cwd: scratch });
}

/** Plays BASIC in a new page, and gives what `measure` finds there. */
async function onPage<T>(source: string, measure: (page: Page) => Promise<T>, speed = "auto"): Promise<T> {
  fs.writeFileSync(program, source, "latin1");
  qb2ts("bundle", program, "--out", html, "--speed", speed);
  await using page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.goto(pathToFileURL(html).href);
  return await measure(page);
}

/** The processor time that the browser's processes have taken so far, by their ids. */
async function processTimes(): Promise<Map<number, number>> {
  const { processInfo } = await tools.send("SystemInfo.getProcessInfo");
  return new Map(processInfo.map(({ id, cpuTime }) => [id, cpuTime * 1000]));
}

async function coreShare(page: Page): Promise<string> {
  await page.waitForTimeout(WATCH_MS);
  const before = await processTimes();
  await page.waitForTimeout(WATCH_MS);
  const time = (await processTimes())
    .entries()
    .reduce((sum, [id, after]) => sum + after - (before.get(id) ?? 0), 0);
  return `${((time * 100) / WATCH_MS).toFixed(1)}% of a core`;
}

/** The player draws only a screen that has changed, so each drawing is a new picture. */
async function frameRate(page: Page): Promise<string> {
  await page.waitForTimeout(WATCH_MS);
  const pictures = await page.evaluate(async (milliseconds) => {
    let count = 0;
    const { prototype } = CanvasRenderingContext2D;
    const apply = (put: () => void, context: unknown, args: unknown[]): unknown => (
      count++,
      Reflect.apply(put, context, args)
    );
    prototype.putImageData = new Proxy(Reflect.get(prototype, "putImageData"), { apply });
    await new Promise((resolve) => setTimeout(resolve, milliseconds));
    return count;
  }, WATCH_MS);
  return `${((pictures * 1000) / WATCH_MS).toFixed(1)} pictures a second`;
}

/** The processor time of the page's own thread. The programs wait for a key, so that loading is over by then. */
async function runningTime(page: Page): Promise<number> {
  const pageTools = await page.context().newCDPSession(page);
  await pageTools.send("Performance.enable", { timeDomain: "threadTicks" });
  await page.waitForSelector('[data-state="running"]');
  await page.keyboard.press("x");
  await page.waitForSelector('[data-state="ended"]', { timeout: 0 });
  const { metrics } = await pageTools.send("Performance.getMetrics");
  return metrics.find(({ name }) => name === "TaskDuration")!.value * 1000;
}

function headlessTime(source: string): number {
  fs.writeFileSync(program, source, "latin1");
  const { stderr } = spawnSync(
    process.execPath,
    ["--import", REPORT_TIME, BIN, "run", program, "--headless", "--keys", "x", "--save-dir", "saves"],
    { cwd: scratch, encoding: "utf8" },
  );
  if (!Number(stderr)) throw new Error(stderr);
  return Number(stderr);
}

/** Each processor time is the difference between a long run and a short one, so that starting up cancels out. */
async function compare(file: string): Promise<void> {
  const text = fs.readFileSync(file, "latin1");
  const repeated = (count: number): string => text.replace(/(CONST REPEAT =) \d+/, `$1 ${count}: SLEEP`);
  let repeat = 8;
  while (headlessTime(repeated(repeat)) < LEAST_RUN_MS) repeat *= 2;
  const [short, long] = [repeated(repeat / 8), repeated(repeat)];
  const [headless, chromium]: number[][] = [[], []];
  // The two take turns, so that a slow spell of the machine does not fall on one alone.
  for (let run = 0; run < RUNS; run++) {
    headless.push(headlessTime(long) - headlessTime(short));
    chromium.push((await onPage(long, runningTime, "max")) - (await onPage(short, runningTime, "max")));
  }
  report(
    `${path.basename(file)} at max speed`,
    `${(median(chromium) / median(headless)).toFixed(2)} times the headless time`,
  );
}

qb2ts("bundle", EXAMPLE, "--out", html, "--no-assets");
report("The example's bundle", `${(gzipSync(fs.readFileSync(html)).length / 1000).toFixed(1)} KB gzipped`);
for (const [name, source] of Object.entries(WAITS)) report(name, await onPage(source, coreShare));
report("Full-screen PEEK and POKE", await onPage(BLUR, frameRate));
const [folder] = process.argv.slice(2);
for (const name of folder ? fs.readdirSync(folder) : []) {
  if (/\.bas$/i.test(name)) await compare(path.join(folder, name));
}
