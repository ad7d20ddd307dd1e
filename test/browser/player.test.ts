import fs from "node:fs";
import { decode } from "fast-png";
import { expect, test } from "vitest";
import {
  downloadBy,
  eventually,
  openRuntime,
  pixelAt,
  reachState,
  screenText,
  seenBy,
  start,
} from "./support.js";

test("an ended program leaves its screen up at 4:3, and a screenshot has the mode's size", async () => {
  const page = await openRuntime({ viewport: { width: 1000, height: 500 } });
  await start(page, () => {
    qb.screen(13);
    qb.pset(319, 199, 4);
  });
  await reachState(page, "ended");
  expect([await pixelAt(page, 319, 199), await pixelAt(page, 318, 199)]).toEqual(["170,0,0", "0,0,0"]);
  const box = (await page.locator("canvas").boundingBox())!;
  expect(box.width / box.height).toBeCloseTo(4 / 3);
  expect(box.height).toBeGreaterThan(450);
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(500);
  const png = decode(fs.readFileSync(await downloadBy(page, "Screenshot")));
  expect([png.width, png.height, png.data.at(-png.channels)]).toEqual([320, 200, 170]);
});

test("text is there for screen readers, as text, and only new rows are read out", async () => {
  const page = await openRuntime();
  await start(page, async () => {
    qb.print("<b>Hello</b> ╔═╗");
    await qb.readKeys(1);
    qb.print("Goodbye");
  });
  const news = () => page.locator("[aria-live]").textContent();
  await eventually(news).toBe("<b>Hello</b> ╔═╗");
  await page.keyboard.press("x");
  await eventually(news).toBe("Goodbye");
  expect(await screenText(page)).toBe("<b>Hello</b> ╔═╗\nGoodbye");
});

test("the buttons pause, resume, restart and fill the screen", async () => {
  const page = await openRuntime();
  await start(page, async () => {
    for (seen = []; ; await qb.waitForRetrace()) seen.push(qb.timer());
  });
  await seenBy(page, 5);
  await page.getByRole("button", { name: "Pause" }).click();
  const before = await seenBy(page, 5);
  await page.waitForTimeout(200);
  expect(await seenBy(page, 5)).toEqual(before);
  await page.getByRole("button", { name: "Resume" }).click();
  await seenBy(page, before.length + 1);
  await page.getByRole("button", { name: "Restart" }).click();
  await eventually(async () => (await seenBy(page, 1))[0]).not.toBe(before[0]);
  await page.getByRole("button", { name: "Full screen" }).click();
  await eventually(() => page.evaluate(() => document.fullscreenElement?.className)).toBe("qb2ts-player");
});

test("a file that cannot be loaded is named, and the program does not start", async () => {
  const page = await openRuntime();
  await start(page, () => seen.push("ran"), { files: { "MAP.DAT": "/gone" } });
  expect(await page.getByRole("alert").textContent()).toBe("MAP.DAT could not be loaded: 404");
  expect(await seenBy(page, 0)).toEqual([]);
});

test("a second player takes the machine afresh, and the first keeps its last screen", async () => {
  const page = await openRuntime();
  const results = await page.evaluate(async () => {
    const outcomes: string[] = [];
    const mountOne = (color: number) =>
      new Promise<typeof player>((resolve) => {
        const main = async () => {
          seen.push(qb.rnd());
          qb.screen(13);
          qb.fillBox(0, 0, 319, 199, color);
          resolve(mounted);
          await qb.sleep();
        };
        const mounted = qb.mount(document.body, { main }, { onEnd: ({ status }) => outcomes.push(status) });
      });
    // As React does in development: mounted and unmounted at once.
    void qb.mount(document.body, { main: () => void seen.push("too soon") }).unmount();
    const [first, second] = [await mountOne(1), await mountOne(2)];
    const png = await createImageBitmap(await first.screenshot());
    const context = new OffscreenCanvas(1, 1).getContext("2d")!;
    context.drawImage(png, 0, 0);
    return [first.state, second.state, outcomes, context.getImageData(0, 0, 1, 1).data.join(), seen];
  });
  expect(results).toEqual([
    "stopped",
    "running",
    ["stopped"],
    "0,0,170,255",
    [0.7055475115776062, 0.7055475115776062],
  ]);
});

test("unmounting leaves no element, listener, timer or audio", async () => {
  const page = await openRuntime();
  const tools = await page.context().newCDPSession(page);
  const listeners = async () => {
    const expression = `[window, document, document.body].flatMap((on) => Object.keys(getEventListeners(on)))`;
    const options = { expression, includeCommandLineAPI: true, returnByValue: true };
    return (await tools.send("Runtime.evaluate", options)).result.value;
  };
  // Playwright adds listeners of its own when it first waits.
  await page.locator("body").click();
  await page.waitForFunction(() => true);
  const before = await listeners();
  await page.evaluate(() => {
    const live = new Set();
    seen.push(live);
    for (const [set, clear] of [
      ["setTimeout", "clearTimeout"],
      ["setInterval", "clearInterval"],
      ["requestAnimationFrame", "cancelAnimationFrame"],
    ] as const) {
      const [realSet, realClear]: Function[] = [window[set], window[clear]];
      const track = (callback: () => void, delay: number) => {
        const id = realSet(() => (set === "setInterval" || live.delete(set + id)) && callback(), delay);
        live.add(set + id);
        return id;
      };
      Object.assign(window, {
        [set]: track,
        [clear]: (id: number) => live.delete(set + id) && realClear(id),
      });
    }
    window.AudioContext = class extends AudioContext {
      constructor(options?: AudioContextOptions) {
        super(options);
        live.add(this);
        this.addEventListener("statechange", () => this.state === "closed" && live.delete(this));
      }
    };
  });
  await start(page, async () => {
    for (;;) await qb.sound(440, 100);
  });
  const liveCount = () => page.evaluate(() => (seen[0] as Set<unknown>).size);
  await page.keyboard.down("a");
  expect(await liveCount()).toBeGreaterThan(2);
  expect(await listeners()).not.toEqual(before);
  await page.evaluate(() => player.unmount());
  await eventually(liveCount).toBe(0);
  expect(await listeners()).toEqual(before);
  expect(await page.locator(".qb2ts-player").count()).toBe(0);
});
