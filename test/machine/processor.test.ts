import { build } from "esbuild";
import { expect, test } from "vitest";
import * as qb from "../../runtime-lib/index.js";
import { attachHost } from "../../runtime-lib/core/host.js";
import { powerOff } from "../../runtime-lib/core/power.js";
import { runProgram } from "../../runtime-lib/basic/statements/programs.js";
import { ROOT } from "../support/files.js";
import { call, loadCode, run } from "./support.js";
import { captureFrame } from "../../runtime-lib/pc/video/frame.js";

const runCode = (code: string) =>
  run(
    () => {
      loadCode({ 0: code });
      return qb.callAbsolute(0);
    },
    { seconds: 0.01 },
  );

test.each([
  ["900F0B", /unknown instruction \(0F 0B at [\dA-F]{4}:0001\)/],
  ["D9E8", /coprocessor.*\(D9 at/],
  ["90", /there is no code in this part of memory/],
  ["66".repeat(20), /an instruction is too long/],
  ["66BB00000100678A03", /beyond the end of its segment/],
  ["31C9F7F1", /Division by zero/],
  ["B80064CD21", /Not supported: INT 21h with AX = 6400h/],
  ["CD61", /Not supported: INT 61h/],
])("%s stops with an error that names the cause", async (code, message) => {
  await expect(runCode(code)).rejects.toThrow(message);
});

test.each([
  ["a jump to itself", "EBFE"],
  ["a loop of HLT", "F4EBFD"],
  ["a loop of interrupts", "B401CD16EBFA"],
  ["a wait for a port", "E460EBFC"],
])("the time limit ends %s", async (_, code) => {
  expect(await runCode(code)).toMatchObject({ ending: "time-limit", seconds: 0.01 });
});

test("in real time, endless code lets the host have its turns, and can be stopped", async () => {
  const turns: number[] = [];
  const realTime = {
    now: () => turns.at(-1) ?? 0,
    sleepUntil: async (time: number) => (turns.push(time) === 3 ? powerOff() : undefined),
    captureFrame,
    showFrame() {},
  };
  attachHost({ startDate: 0, realTime });
  loadCode({ 0: "EBFE" });
  expect(await runProgram({ main: () => qb.callAbsolute(0) })).toEqual({ status: "stopped" });
  expect(turns[2]).toBeLessThan(50);
});

test("a routine that waits for the retrace misses none", async () => {
  const { seconds } = await run(async () => {
    qb.screen(13);
    loadCode({ 0: "BADA03ECA80875FBECA80874FBCB" });
    for (let frame = 0; frame < 14; frame++) await qb.callAbsolute(0);
  });
  expect(seconds).toBeCloseTo(13.9 / 70, 2);
});

test("a LONG is passed by value as two words", () =>
  run(async () => {
    const result = qb.ref(0);
    // Stores the double word at [bp+8] through the pointer at [bp+6].
    loadCode({ 0: "5589E58B5E06668B46086689075DCA0600" });
    await qb.callAbsolute(0, qb.byVal(-70_000, "long"), qb.byRef(result, "long"));
    expect(result.value).toBe(-70_000);
  }));

test("a fixed-length string is passed by a descriptor", () =>
  run(async () => {
    const text = qb.ref("xyz");
    // Stores the length in the first character.
    loadCode({ 0: "5589E58B5E068B0F8B5F02880F5DCA0200" });
    await qb.callAbsolute(0, qb.byRef(text, 3));
    expect(text.value).toBe("\x03yz");
  }));

test.each([
  ["The interpreter passes a copy of one element", false, [0, 1, 0]],
  ["The compiler passes the place in a static array", true, [0, 1, 1]],
])("%s", (_, isCompiled, expected) =>
  run(async () => {
    if (isCompiled) qb.useCompilerRules();
    const numbers = new qb.IntegerArray(2);
    const words = loadCode({});
    const start = qb.varptr(words);
    // Adds 1 to the word that it is given, and to the next.
    Buffer.from("5589E58B5E06FF07FF47025DCA0200", "hex").forEach((byte, index) =>
      qb.poke(start + index, byte),
    );
    await qb.callAbsolute(start, numbers.from(1));
    expect([0, 1, 2].map((index) => numbers.get(index))).toEqual(expected);
  }),
);

test("arguments use up no memory, so a noted address stays good", () =>
  run(async () => {
    const code = qb.ref("\u2569\x02\0");
    const address = qb.sadd(code);
    for (let count = 0; count < 40_000; count++)
      await qb.callAbsolute(address, qb.byRef(qb.ref(count), "long"));
    expect(qb.sadd(code)).toBe(address);
  }));

test("registers may be in arrays, or in records with strings for their halves", () =>
  run(async () => {
    const numbers = new qb.IntegerArray(9);
    const halves = { low: "\0", high: "\0", rest: { b: 7 } };
    numbers.set(1, 0x0f00);
    await qb.int86Old(0x10, numbers.from(1), numbers);
    await qb.interrupt(0x10, { a: 0x0f00 }, halves);
    expect(numbers.get(0)).toBe(0x5003);
    expect(halves).toEqual({ low: "\x03", high: "P", rest: { b: 0 } });
    expect((await call(0x12, { flags: 0x8d5 })).flags).toBe(0x8d7);
  }));

test("a program that only uses memory and ports does not carry the processor", async () => {
  const bundle = async (names: string) => {
    const stdin = { contents: `export { ${names} } from "./runtime-lib/index.ts";`, resolveDir: ROOT };
    return (await build({ stdin, bundle: true, write: false, format: "esm" })).outputFiles[0].text;
  };
  expect(await bundle("peek, out, inkey, play")).not.toMatch(/pc\/(cpu|bios|dos|system)\//);
  expect(await bundle("callAbsolute")).toMatch(/pc\/cpu\//);
  expect(await bundle("inp, setDacColor, waitForRetrace")).not.toMatch(/fm-synthesizer/);
  expect(await bundle("out")).toMatch(/fm-synthesizer/);
});
