import { expect, test } from "vitest";
import * as qb from "../../runtime-lib/index.js";
import { setMouse } from "../../runtime-lib/pc/devices/mouse.js";
import { call, loadCode, run } from "./support.js";

const HANDLER = 64;
/** Counts in word 0, and jumps to the old handler, whose address is in words 1 and 2. */
const COUNT_AND_PASS_ON = "2EFF0600002EFF2E0200";
/** Keeps a word for each key from word 128 on: 1 while it is down. */
const KEEP_KEY_TABLE = "5053E46088C383E37FD1E3C0E80734012E88870001B020E6205B58CF";

async function hook(interrupt: number, handler: string, otherCode = {}) {
  const words = loadCode({ [HANDLER]: handler, ...otherCode });
  const old = await call(0x21, { ax: 0x3500 + interrupt });
  words.set(1, old.bx);
  words.set(2, old.es);
  await call(0x21, { ax: 0x2500 + interrupt, ds: qb.varseg(words), dx: HANDLER });
  return { words, unhook: () => call(0x21, { ax: 0x2500 + interrupt, ds: old.es, dx: old.bx }) };
}

test("a keyboard handler sees keys go down and up, and keeps them from BASIC until it is removed", () =>
  run(
    async () => {
      const { words, unhook } = await hook(9, KEEP_KEY_TABLE);
      const left = () => words.get(128 + 75);
      while (left() === 0) if (qb.busy()) await qb.pace();
      const start = qb.timer();
      while (left() === 1) expect(await qb.inkey()).toBe("");
      expect(qb.timer() - start).toBeCloseTo(0.2, 0.7);
      await unhook();
      qb.print(await qb.readKeys(1));
    },
    { keys: "{hold left 0.2}{wait 0.5}k" },
  ).then(({ output }) => expect(output).toBe("k\n")));

test("a keyboard handler that passes the interrupt on leaves INPUT working", async () => {
  const { output } = await run(
    async () => {
      const { words } = await hook(9, COUNT_AND_PASS_ON);
      qb.print(await qb.lineInput(), words.get(0));
    },
    { keys: "ab{enter}" },
  );
  expect(output).toBe("ab\nab 5 \n");
});

test.each([8, 0x1c])("a handler on interrupt %i runs 18.2 times a second, until it is removed", (interrupt) =>
  run(async () => {
    const { words, unhook } = await hook(interrupt, COUNT_AND_PASS_ON);
    await qb.sleep(10);
    await unhook();
    await qb.sleep(1);
    expect(words.get(0)).toBe(182);
  }),
);

test("a handler follows a faster timer, and the time of day stays right", () =>
  run(async () => {
    const { words } = await hook(8, COUNT_AND_PASS_ON);
    for (const [port, byte] of [
      [0x43, 0x36],
      [0x40, 0],
      [0x40, 0x10],
    ])
      qb.out(port, byte);
    await qb.sleep(1);
    const [count, start] = [words.get(0), qb.timer()];
    await qb.sleep(2);
    expect((words.get(0) - count) / 2).toBeCloseTo(291, -0.5);
    expect(qb.timer() - start).toBeCloseTo(2, 0.7);
  }));

test("a handler interrupts a routine that waits for it", async () => {
  const { seconds, ending } = await run(async () => {
    // Loops until word 0 is 1.
    await hook(0x1c, COUNT_AND_PASS_ON, { 128: "2E833E00000172F8CB" });
    await qb.callAbsolute(128);
  });
  expect(ending).toBe("program");
  expect(seconds).toBeCloseTo(1 / 18.2, 2);
});

test("the mouse driver calls a handler for the events that it asked for", () =>
  run(async () => {
    // Stores AX and CX in words 0 and 1.
    const words = loadCode({ [HANDLER]: "2EA300002E890E0200CB" });
    await call(0x33, { ax: 0x0c, cx: 8, es: qb.varseg(words), dx: HANDLER });
    setMouse(0.25, 0.5, 1);
    await qb.pace();
    expect(words.get(0)).toBe(0);
    setMouse(0.25, 0.5, 3);
    await qb.pace();
    expect([words.get(0), words.get(1)]).toEqual([8, 160]);
  }));
