import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { decodeSource } from "../../src/compiler/source/decode.js";
import { SourceError } from "../../src/compiler/source/source-error.js";
import { fixture, raw, textOf } from "./support.js";

// Each .bin is a program of ours as QuickBASIC 4.5 or PC-BASIC saved it, and each .txt is its listing from there.
test.each([
  ["statements.bin", "statements.txt", "qb45-binary"],
  ["layout.bin", "layout.txt", "qb45-binary"],
  ["tokenised.bin", "gw-basic.txt", "gw-tokenised"],
  ["protected.bin", "gw-basic.txt", "gw-protected"],
])("%s reads as %s", (binary, listing, format) => {
  const file = decodeSource("GAME.BAS", fixture(binary), "437");
  expect(file.format).toBe(format);
  expect(file.text.trimEnd()).toBe(textOf(fixture(listing)).trimEnd());
});

test("padding after a binary program is ignored", () => {
  for (const bytes of ["layout.bin", "tokenised.bin", "protected.bin"].map(fixture)) {
    expect(textOf(Buffer.concat([bytes, raw("\0\0\0\0\0\0\x1a")]))).toBe(textOf(bytes));
  }
});

describe("a GW-BASIC line", () => {
  test.each([
    ["keywords stored without spaces", "\x82I\xe7\x12\xccN\xcf\x13", "FOR I=1 TO N STEP 2"],
    ["a line feed in code", "\x91\x12\n:\x81", "PRINT 1 :END"],
    ["a line feed in a string", '\x91"a\nb"', 'PRINT("a"+CHR$(10)+"b")'],
    ["a line feed in a prompt", '\x85"a\nb";X', 'INPUT"a b";X'],
    ["token bytes in DATA and a remark", "\x84 \xab:\x8f\xea", "DATA ½:REMΩ"],
    ["a constant with a NUL in it", "A\xe7\x1c\0\x01", "A=256"],
  ])("with %s", (_, tokens, listed) => {
    expect(textOf(raw(`\xff\x34\x12\x0a\0${tokens}\0\0\0`))).toBe(`10 ${listed}\n`);
  });
});

test("a file that is cut short is refused", () => {
  expect(() => textOf(fixture("statements.bin").subarray(0, 3000))).toThrow(
    /fast-load program, but it is cut short/,
  );
  expect(() => textOf(fixture("tokenised.bin").subarray(0, 20))).toThrow(
    /GW-BASIC program, but it is cut short/,
  );
});

test("a file that lost its carriage returns is refused, with the likely cause", () => {
  const changed = fixture("statements.bin").map((byte) => (byte === 0x0d ? 0x0a : byte));
  expect(() => textOf(changed)).toThrow(/a transfer as text/);
});

test.each(["statements.bin", "layout.bin", "tokenised.bin", "protected.bin", "layout.txt"])(
  "damage to %s gives clean text or a SourceError",
  async (name) => {
    const original = fixture(name);
    const changes = fc.array(fc.tuple(fc.nat(original.length - 1), fc.nat(255)), { maxLength: 6 });
    const length = fc.oneof(fc.constant(original.length), fc.nat(original.length));
    const survives = fc.property(changes, length, (edits, kept) => {
      const bytes = Uint8Array.from(original);
      for (const [at, byte] of edits) bytes[at] = byte;
      let text;
      try {
        text = textOf(bytes.subarray(0, kept));
      } catch (error) {
        if (error instanceof SourceError) return;
        throw error;
      }
      expect(text).toMatch(/^[^\r]*\n$/);
      expect(text).not.toContain("undefined");
    });
    await fc.assert(survives, { seed: 1987, numRuns: 400 });
  },
);
