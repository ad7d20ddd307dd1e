import { readFileSync } from "node:fs";
import { crc32, deflateSync } from "node:zlib";
import * as fc from "fast-check";
import { convertIndexedToRgb, decode, encode } from "fast-png";
import { describe, expect, test } from "vitest";
import { AssetError } from "../../src/assets/asset-error.js";
import { extractAsset, readPalette, restoreAsset, type Extracted } from "../../src/assets/convert.js";

// QBasic wrote these files, with the program in SAVE.txt.
const fixture = (name: string) => ({
  name,
  bytes: Uint8Array.from(readFileSync(new URL(`../../fixtures/assets/${name}`, import.meta.url))),
});
const PLANES = [0, 1, 2, 3].map((plane) => `PLANE${plane}.BIN`);
const extract = (names: string[], mode?: number) => extractAsset(names.map(fixture), { mode })!;

function corner(png: Uint8Array) {
  const { data, width } = decode(png);
  return [0, 1, 2].map((y) => Array.from(data.subarray(y * width, y * width + 11)));
}

const pattern = (colours: number, shift = 0) =>
  [0, 1, 2].map((y) => Array.from({ length: 11 }, (_, x) => (x + 2 * y + shift) % colours));

/** Saves the picture again in true colour, as most editors do. */
function inTrueColour(png: Uint8Array, edit: (rgb: Uint8Array, width: number) => void = () => {}) {
  const picture = decode(png);
  const data = convertIndexedToRgb(picture);
  edit(data, picture.width);
  return encode({ width: picture.width, height: picture.height, channels: 3, data });
}

describe.each([
  [["GET1.BIN"], 1, 4],
  [["GET2.BIN"], 2, 2],
  [["GET7.BIN"], 7, 16],
  [["GET13.BIN"], 13, 256],
  [["SCREEN1.BIN"], 1, 4],
  [["SCREEN13.BIN"], 13, 256],
  [PLANES, 7, 16],
])("%s", (names, mode, colours) => {
  const { png, index } = extract(names, mode);

  test("shows what was drawn", () => expect(corner(png)).toEqual(pattern(colours)));

  test("comes back byte for byte", () => {
    expect(restoreAsset(png, index)).toEqual({ files: names.map(fixture), notes: [] });
    expect(restoreAsset(inTrueColour(png), index).files).toEqual(names.map(fixture));
  });

  test("takes an edit", () => {
    const picture = decode(png);
    for (const [y, row] of pattern(colours, 1).entries()) picture.data.set(row, y * picture.width);
    const { files } = restoreAsset(encode(picture), index);
    expect(corner(extractAsset(files, { mode })!.png)).toEqual(pattern(colours, 1));
  });
});

test("the index says where each sprite is", () => {
  expect(JSON.parse(extract(["GET13.BIN"]).index)).toMatchObject({
    kind: "sprites",
    mode: 13,
    frames: [
      { x: 0, y: 0, width: 11, height: 3, offset: 0 },
      { x: 12, y: 0, width: 3, height: 1, offset: 60 },
    ],
  });
});

test.each([
  ["GET7.BIN", /read as SCREEN 12, but it also fits SCREEN 9, 7, 8/],
  ["GET1.BIN", /read as SCREEN 1, but it also fits SCREEN 2/],
  ["SCREEN1.BIN", /read as SCREEN 1, but it also fits SCREEN 2/],
])("%s is ambiguous without a mode", (name, note) => expect(extract([name]).notes[0]).toMatch(note));

test("one plane alone says what is missing", () =>
  expect(extract([PLANES[0]], 7).notes[0]).toMatch(/1 of the 4/));

describe("an edited picture", () => {
  const { png, index } = extract(["GET13.BIN"]);
  const firstPixels = (edited: Uint8Array) =>
    Array.from(restoreAsset(edited, index).files[0].bytes.subarray(11, 14));

  test("gets the nearest colours, with a note", () => {
    const edited = inTrueColour(png, (rgb) => rgb.set([250, 250, 90]));
    expect(firstPixels(edited)).toEqual([14, 1, 2]);
    expect(restoreAsset(edited, index).notes[0]).toMatch(/^1 pixel/);
  });

  test("may be transparent, grey or of any depth", () => {
    const size = { width: 15, height: 3 };
    expect(firstPixels(encode({ ...size, channels: 4, data: new Uint8Array(180).fill(100) }))).toEqual([
      0, 0, 0,
    ]);
    expect(
      firstPixels(encode({ ...size, channels: 1, depth: 1, data: new Uint8Array(6).fill(0xa0) })),
    ).toEqual([15, 0, 15]);
    expect(
      firstPixels(encode({ ...size, channels: 3, depth: 16, data: new Uint16Array(135).fill(0xaaaa) })),
    ).toEqual([7, 7, 7]);
  });

  test("must keep its size", () => {
    expect(() => restoreAsset(encode({ width: 1, height: 1, data: new Uint8Array(4) }), index)).toThrow(
      /must stay 15x3/,
    );
  });

  test("cannot be sent elsewhere by its index", () => {
    expect(() => restoreAsset(png, index.replace("GET13.BIN", "../GET13.BIN"))).toThrow(/plain file name/);
  });
});

describe("a text screen", () => {
  const { png, index, summary } = extract(["TEXT.BIN"]);

  test("comes back byte for byte", () => {
    expect(summary).toBe("a text screen of 80x2");
    expect(restoreAsset(inTrueColour(png), index).files).toEqual([fixture("TEXT.BIN")]);
  });

  test("takes a character that was copied to another cell", () => {
    const edited = inTrueColour(png, (rgb, width) => {
      for (let row = 0; row < 16 * width * 3; row += width * 3) rgb.copyWithin(row + 48, row, row + 24);
    });
    const cells = restoreAsset(edited, index).files[0].bytes.subarray(7, 13);
    expect(String.fromCharCode(...cells)).toBe("H\x9ei\x9eH\x1e");
  });

  test("refuses a drawing", () => {
    expect(() =>
      restoreAsset(
        inTrueColour(png, (rgb) => rgb.set([255, 0, 0], 24)),
        index,
      ),
    ).toThrow(/row 1, column 2/);
  });
});

describe.each([
  ["three bytes", [63, 32, 0]],
  ["a LONG", [63, 32, 0, 0]],
  ["three INTEGERs", [63, 0, 32, 0, 0, 0]],
])("a palette with %s a colour", (_, orange) => {
  const bytes = new Uint8Array(256 * orange.length);
  bytes.set(orange, orange.length);
  const { png, index } = extractAsset([{ name: "A.PAL", bytes }])!;

  test("colours a picture", () => {
    const coloured = extractAsset([fixture("GET13.BIN")], { palette: readPalette(bytes) })!;
    expect(decode(coloured.png).palette![1]).toEqual([255, 130, 0]);
  });

  test("comes back, with an edit too", () => {
    expect(restoreAsset(png, index).files[0].bytes).toEqual(bytes);
    const filled = inTrueColour(png, (rgb, width) => rgb.set([255, 130, 0], (8 * width + 8) * 3));
    expect(Array.from(restoreAsset(filled, index).files[0].bytes.subarray(0, orange.length))).toEqual(orange);
  });
});

describe("damage", () => {
  const edits = (length: number) =>
    fc.array(fc.tuple(fc.nat(length - 1), fc.nat(255)), { minLength: 1, maxLength: 5 });
  const damaged = (bytes: Uint8Array, changes: [number, number][]) => {
    const copy = Uint8Array.from(bytes);
    for (const [at, byte] of changes) copy[at] = byte;
    return copy;
  };

  test.each(["GET13.BIN", "GET7.BIN", "TEXT.BIN", "SCREEN13.BIN"])(
    "to %s gives nothing, or a PNG that comes back",
    async (name) => {
      const { bytes } = fixture(name);
      const modes = fc.constantFrom(undefined, 0, 1, 2, 7, 10, 12, 13);
      const survives = fc.property(edits(16), modes, (changes, mode) => {
        const files = [{ name, bytes: damaged(bytes, changes) }];
        const extracted = extractAsset(files, { mode });
        if (extracted) expect(restoreAsset(extracted.png, extracted.index).files).toEqual(files);
      });
      await fc.assert(survives, { seed: 1991, numRuns: 60 });
    },
  );

  test("that packs far more into a PNG than its size allows is refused", () => {
    const { png, index } = extract(["GET7.BIN"]);
    const chunk = (name: string, data: Uint8Array) => {
      const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(name), data, Buffer.alloc(4)]);
      bytes.writeUInt32BE(data.length);
      bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
      return bytes;
    };
    const packed = deflateSync(Buffer.alloc(2 ** 24));
    const withChunk = (extra: Buffer) => Buffer.concat([png.subarray(0, 33), extra, png.subarray(33)]);
    expect(() => restoreAsset(withChunk(chunk("IDAT", packed)), index)).toThrow("more pixels than its size");
    const profile = chunk("iCCP", Buffer.concat([Buffer.from("x\0\0"), packed.subarray(0, 99)]));
    expect(restoreAsset(withChunk(profile), index).files).toEqual([fixture("GET7.BIN")]);
  });

  test("to a PNG or its index gives a file or an AssetError", async () => {
    const { png, index }: Extracted = extract(["GET7.BIN"]);
    const json = Buffer.from(index);
    const inputs = fc.oneof(
      edits(png.length).map((changes) => [damaged(png, changes), json]),
      edits(json.length).map((changes) => [png, damaged(json, changes)]),
    );
    const survives = fc.property(inputs, ([picture, text]) => {
      try {
        return restoreAsset(picture, new TextDecoder().decode(text)).files.length === 1;
      } catch (error) {
        return error instanceof AssetError;
      }
    });
    await fc.assert(survives, { seed: 1991, numRuns: 200 });
  });
});
