// Whatever a program hands to the machine, the run ends: by itself, at its time limit, or with an error of BASIC's.
import fs from "node:fs";
import path from "node:path";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { runHeadless } from "../../runtime-lib/hosts/headless/index.js";
import * as qb from "../../runtime-lib/index.js";
import { MemoryStore } from "../../runtime-lib/core/storage.js";
import { writeWholeFile } from "../../runtime-lib/pc/disk/whole-files.js";
import { ROOT } from "../support/files.js";
import { call, loadCode } from "./support.js";

async function check<Input>(
  inputs: fc.Arbitrary<Input>,
  numRuns: number,
  main: (input: Input) => Promise<void>,
) {
  const property = fc.asyncProperty(inputs, async (input) => {
    const storage = { originals: new MemoryStore([["A", Buffer.from("text")]]), saves: new MemoryStore() };
    const soundCard = {
      play: (samples: Float32Array) => expect(samples.every((sample) => Math.abs(sample) <= 1)).toBe(true),
    };
    const result = await runHeadless({ main: () => main(input) }, { seconds: 0.03, storage, soundCard });
    const error = result.outcome.status === "failed" ? result.outcome.error : undefined;
    if (error && !(error instanceof qb.QbError || error instanceof qb.FatalError)) throw error;
    expect(result.screen().rgba).toBeDefined();
  });
  await fc.assert(property, { seed: 4, numRuns });
}

const byte = fc.nat(255);
const word = fc.oneof(fc.nat(3), byte, fc.nat(0xffff));
const mode = fc.constantFrom(0, 1, 9, 13);

test("machine code", async () => {
  const source = fs.readFileSync(
    path.join(ROOT, "fixtures/conformance/machine-code/instructions.bas"),
    "latin1",
  );
  const known = Array.from(source.matchAll(/^DATA ([\dA-F]+), &H/gm), (match) => match[1]);
  const piece = fc.oneof(
    fc.constantFrom(...known),
    byte.map((value) => value.toString(16).padStart(2, "0")),
  );
  await check(fc.array(piece, { minLength: 10, maxLength: 40 }), 250, (pieces) => {
    loadCode({ 0: `${pieces.join("")}CB` });
    return qb.callAbsolute(0);
  });
});

test("interrupts", async () => {
  const ax = fc
    .tuple(fc.oneof(fc.nat(0x1c), fc.nat(0x6c)), fc.oneof(fc.nat(4), fc.nat(0x30)))
    .map(([high, low]) => high * 256 + low);
  const registers = fc.record({
    ax,
    bx: word,
    cx: word,
    dx: word,
    bp: word,
    si: word,
    di: word,
    ds: word,
    es: word,
  });
  const calls = fc.array(
    fc.tuple(fc.constantFrom(0x10, 0x10, 0x15, 0x16, 0x1a, 0x21, 0x21, 0x33), registers),
    { minLength: 10 },
  );
  await check(fc.tuple(mode, calls), 200, async ([screen, sequence]) => {
    qb.screen(screen);
    for (const [interrupt, values] of sequence) {
      await call(interrupt, interrupt === 0x33 ? { ...values, ax: values.ax & 0xff } : values).catch(
        (error) => {
          if (!(error instanceof qb.FatalError)) throw error;
        },
      );
    }
    qb.print(qb.date(), qb.time());
  });
});

test("AdLib registers", () =>
  check(fc.array(fc.tuple(byte, byte), { minLength: 300, maxLength: 400 }), 20, async (writes) => {
    for (const pair of writes) pair.forEach((value, index) => qb.out(0x388 + index, value));
    await qb.sleep(1);
  }));

test("PLAY strings", () => {
  const piece = fc.oneof(
    fc.constantFrom(..."ABCDEFGLMNOPSTX#+-.<>=; ".split(""), "MB", "9".repeat(400)),
    byte.map(String),
    fc.string({ maxLength: 3 }),
  );
  return check(fc.array(piece), 200, (pieces) => qb.play(`MB${pieces.join("")}`));
});

test("BSAVE files", () =>
  check(
    fc.tuple(mode, fc.uint8Array({ maxLength: 30 }), fc.option(word, { nil: undefined })),
    60,
    async ([screen, bytes, offset]) => {
      qb.screen(screen);
      writeWholeFile("IMAGE.BSV", bytes);
      qb.bload("IMAGE.BSV", offset);
    },
  ));

test("a PLAY string that includes itself is refused", async () => {
  const tune = qb.ref("");
  const { outcome } = await runHeadless({
    main: () => qb.play((tune.value = `X${qb.varptrString(tune, "string")}`)),
  });
  expect(outcome).toMatchObject({ error: { message: "Out of stack space" } });
});
