// The rules of docs/timing.md, on a wall clock that moves only when the program sleeps.
import { expect, test, vi } from "vitest";
import { RealClock } from "../../runtime-lib/hosts/browser/real-clock.js";
import * as qb from "../../runtime-lib/index.js";
import { setSpeed, type Speed } from "../../runtime-lib/core/clock.js";
import { attachHost } from "../../runtime-lib/core/host.js";
import { ram } from "../../runtime-lib/pc/memory.js";
import { powerOff } from "../../runtime-lib/core/power.js";
import { runBasic } from "../support/run-basic.js";
import { eventually, openBundle, pixelAt, reachState } from "./support.js";
import { captureFrame } from "../../runtime-lib/pc/video/frame.js";

/** Runs for at most so many seconds. `drift` is what each reading of the wall clock adds to it. */
async function simulate(main: () => unknown, { seconds = 5, speed = "auto" as Speed, drift = 0 } = {}) {
  const run = { wall: 0, sleeps: 0, recordedFrames: 0, colorsSeen: new Set<number>() };
  attachHost({
    startDate: 0,
    realTime: {
      now: () => (run.wall += drift),
      async sleepUntil(time) {
        run.sleeps++;
        run.colorsSeen.add(ram[0xa0000]);
        run.wall = Math.max(run.wall, time);
        if (run.wall >= seconds * 1000) powerOff();
      },
      captureFrame,
      showFrame: (frame) => void (run.recordedFrames += frame ? 1 : 0),
    },
  });
  setSpeed(speed);
  const outcome = await qb.runProgram({ main: main as () => Promise<void> });
  return { ...run, outcome };
}

async function passesPerSecond(mode: number, pass: (count: number) => unknown, speed: Speed = "auto") {
  let passes = 0;
  const main = async () => {
    for (qb.screen(mode); ; await qb.inkey()) await pass(passes++);
  };
  const { wall } = await simulate(main, { speed });
  return (passes * 1000) / wall;
}

function fillPixels(count: number, color: number) {
  qb.defSeg(0xa000);
  for (let at = 0; at < count; at++) qb.poke(at, color & 255);
}

test("retrace comes 70 or 60 times a second, and TIMER ticks 18.2 times", async () => {
  const frame = () => qb.waitForRetraceEnd().then(qb.waitForRetrace);
  expect(await passesPerSecond(13, frame)).toBeCloseTo(70, 0);
  expect(await passesPerSecond(12, frame)).toBeCloseTo(60, 0);
  const tick = async () => {
    for (const start = qb.timer(); qb.timer() === start;) await qb.pace();
  };
  expect(await passesPerSecond(0, tick)).toBeCloseTo(18.2, 0);
});

test.each([
  ["auto", 1],
  ["486", 1],
  ["386", 3.9],
  ["pentium", 0.7],
] as const)("29,000 empty SINGLE passes at speed %s take %d seconds", async (speed, seconds) => {
  expect((await simulate(() => qb.delayLoop(29_000), { speed })).wall / 1000).toBeCloseTo(seconds, 1);
});

test.each(["auto", "max"] as const)(
  "at speed %s, a timed delay loop never takes no time at all",
  async (speed) => {
    const source = `FOR try = 1 TO 12
  SLEEP 2
  start# = TIMER: FOR i# = 1 TO 1000: NEXT: PRINT CINT((TIMER - start#) * 18.2);
NEXT`;
    expect((await runBasic(source, { speed })).output).toBe(" 1 ".repeat(12));
  },
);

test("a game that reads TIMER before each delay is not held to its ticks", async () => {
  expect(await passesPerSecond(0, () => (qb.timer(), qb.delayLoop(290)))).toBeGreaterThan(90);
});

test("auto lifts a slow game to 30 passes a second, and a full-screen effect to 70", async () => {
  expect(await passesPerSecond(13, (count) => fillPixels(4000, count), "486")).toBeCloseTo(20, 0);
  expect(await passesPerSecond(13, (count) => fillPixels(4000, count))).toBeCloseTo(30, 0);
  expect(await passesPerSecond(13, (count) => fillPixels(30_000, count))).toBeGreaterThan(55);
});

test("max does not hold drawing back", async () => {
  const main = async () => {
    for (let color = 0; color < 50; color++, await qb.pace()) fillPixels(64_000, color);
  };
  expect((await simulate(main, { speed: "max" })).sleeps).toBe(0);
});

test("an animation in a loop that never awaits is played afterwards, at a 486's pace", async () => {
  const { wall, recordedFrames } = await simulate(async () => {
    qb.screen(13);
    for (let color = 1; color <= 20; color++) fillPixels(4000, color);
    await qb.pace();
  });
  expect(recordedFrames).toBeGreaterThan(40);
  expect(wall / 1000).toBeCloseTo(20 * 4000 * 12e-6, 1);
});

test("a loop that waits for the retrace shows only finished pictures, even if they are all the same", async () => {
  const { recordedFrames } = await simulate(async () => {
    for (qb.screen(13); ; await qb.waitForRetrace()) for (const color of [1, 2]) fillPixels(4000, color);
  });
  expect(recordedFrames).toBeLessThan(20);
});

test("a sprite that is erased while the keys are read does not flicker", async () => {
  const { colorsSeen } = await simulate(async () => {
    for (qb.screen(13); ; await qb.inkey()) {
      fillPixels(500, 14);
      await qb.delayLoop(100);
      fillPixels(500, 0);
    }
  });
  expect([...colorsSeen]).toEqual([14]);
});

test("a program that only polls soon wakes no more often than the screen changes", async () => {
  const poll = async () => {
    while ((await qb.inkey()) === "");
  };
  const [short, long] = [await simulate(poll, { seconds: 2 }), await simulate(poll, { seconds: 3 })];
  expect(long.sleeps - short.sleeps).toBeLessThan(60);
});

test("a loop that cannot await is stopped before it freezes the page for good, but not at a breakpoint", async () => {
  const spin = () => {
    for (let pass = 0; pass < 100_000; pass++) qb.heartbeat();
  };
  const frozen = await simulate(spin, { drift: 100 });
  expect(frozen.outcome).toMatchObject({ error: { message: expect.stringContaining("freeze the page") } });
  expect((await simulate(spin, { drift: 20_000 })).outcome.status).toBe("ended");
});

// Each figure is what 200 passes took in DOSBox at 23,880 cycles.
test.each([
  ["SCREEN 12", 'LOCATE 5, 5: PRINT "abcdefghijk";', 1.04],
  ["SCREEN 9", "CLS", 1.6],
  ["SCREEN 7: DIM s%(999): GET (0, 0)-(39, 39), s%", "PUT (x, y), s%, PSET", 0.51],
])("with %s, %s takes about as long as on a 486", async (setUp, statement, seconds) => {
  const source = `${setUp}\nFOR i% = 1 TO 200\n${statement}\nNEXT\nk$ = INKEY$`;
  const { result } = await runBasic(source, { speed: "486" });
  expect(Math.abs(Math.log(result!.seconds / seconds))).toBeLessThan(Math.log(1.3));
});

test("a stall of the page is left off the program's clock", async () => {
  const now = vi.spyOn(performance, "now").mockReturnValue(0);
  const clock = new RealClock();
  const sleeping = clock.sleepUntil(5);
  now.mockReturnValue(400);
  await sleeping;
  expect(clock.now()).toBe(20);
  now.mockRestore();
  clock.close();
});

test("neither 10 GOTO 10 nor a drawing loop that reads no key freezes the page", async () => {
  const page = await openBundle(`SCREEN 13
IF INPUT$(1) = "g" THEN 10
DO: PSET (RND * 3, 0), 15: LOOP
10 GOTO 10`);
  await reachState(page, "running");
  await page.keyboard.press("g");
  await page.getByRole("button", { name: "Pause" }).click();
  await page.getByRole("button", { name: "Restart" }).click();
  await reachState(page, "running");
  await page.keyboard.press("d");
  await eventually(() => pixelAt(page, 1, 0)).toBe("255,255,255");
});
