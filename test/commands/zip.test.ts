import fs from "node:fs";
import path from "node:path";
import { deflateRawSync } from "node:zlib";
import * as fc from "fast-check";
import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { explode } from "../../src/workspace/zip/explode.js";
import { unshrink } from "../../src/workspace/zip/unshrink.js";
import { unpackArchive } from "../../src/commands/convert/inputs/unpack.js";
import { listFiles, scratchFolder } from "../support/files.js";
import { archiveOf, implode, shrink } from "./zip-packers.js";

const BEEP = Buffer.from("BEEP\n");
/** Long and varied enough to fill Shrink's table several times. */
const LISTING = Buffer.from(
  Array.from(
    { length: 4000 },
    (_, n) => `${n} DATA ${n ** 3 % 99_991}${" ".repeat(n % 97 ? 0 : 400)}\r\n`,
  ).join(""),
);

async function unpack(archive: Uint8Array, codePage = "437") {
  const cwd = scratchFolder({ "a.zip": archive });
  const options = { codePage, unpacked: { bytes: 0, entries: 0 }, signal: new AbortController().signal };
  const out = path.join(cwd, "out");
  fs.mkdirSync(out);
  const problems = (await unpackArchive(path.join(cwd, "a.zip"), out, options)).map(({ problem }) => problem);
  const files = listFiles(out).map((name) => [name, fs.readFileSync(path.join(out, name), "latin1")]);
  return { problems, files: Object.fromEntries(files) };
}

function withName(archive: Uint8Array, from: string, to: string) {
  return Buffer.from(Buffer.from(archive).toString("latin1").replaceAll(from, to), "latin1");
}

test.each([
  ["Shrink", 1, 0, shrink],
  ...[0, 2, 4, 6].map((flags) => ["Implode", 6, flags, (data: Buffer) => implode(data, flags)] as const),
  ["Deflate", 8, 0, deflateRawSync],
  ["Deflate64", 9, 0, (data: Buffer) => deflateRawSync(data, { strategy: 2 })],
] as const)("%s (method %i, flags %i) is unpacked", async (_name, method, flags, pack) => {
  const { problems, files } = await unpack(archiveOf("A.BAS", LISTING, pack(LISTING), method, flags));
  expect(problems).toEqual([]);
  expect(files["A.BAS"] === LISTING.toString()).toBe(true);
});

test("damaged data of the old methods gives bytes or a plain error", async () => {
  const data = LISTING.subarray(0, 2000);
  const cases = [[unshrink, shrink(data)] as const, [explode, implode(data, 6)] as const];
  const property = fc.property(fc.constantFrom(...cases), fc.nat(), fc.nat(255), ([read, good], at, byte) => {
    try {
      expect(read(good.with(at % good.length, byte), data.length, 6)).toHaveLength(data.length);
    } catch (error) {
      expect(String(error)).toMatch(/^Error: (it|one of its)/);
    }
  });
  await fc.assert(property, { seed: 7, numRuns: 300 });
});

test("names are UTF-8 or else in the code page, with either slash", async () => {
  const archive = withName(zipSync({ "DIR\\X#.BAS": BEEP, "é.bas": BEEP }), "X#", "X\x9d");
  expect(Object.keys((await unpack(archive)).files)).toEqual(["DIR/X¥.BAS", "é.bas"]);
  expect(Object.keys((await unpack(archive, "850")).files)).toEqual(["DIR/XØ.BAS", "é.bas"]);
});

test("an archive may follow a self-extractor and be padded, as XMODEM does", async () => {
  const archive = Buffer.concat([Buffer.alloc(999, "MZ"), zipSync({ "A.BAS": BEEP }), Buffer.alloc(99, 26)]);
  expect(await unpack(archive)).toEqual({ problems: [], files: { "A.BAS": "BEEP\n" } });
});

test.each([
  ["a wrong checksum", archiveOf("A.BAS", BEEP, Buffer.from("BLIP\n"), 0), /is damaged/],
  [
    "a wrong checksum by an old method",
    archiveOf("A.BAS", BEEP, shrink(Buffer.from("BLIP\n")), 1),
    /damaged/,
  ],
  ["more data than it declares", archiveOf("A.BAS", BEEP, deflateRawSync(Buffer.alloc(1e7)), 8), /damaged/],
  ["encryption", archiveOf("A.BAS", BEEP, Buffer.alloc(17), 0, 1), /is encrypted/],
  ["another method", archiveOf("A.BAS", BEEP, BEEP, 14), /method 14/],
  ["a link", zipSync({ "A.BAS": [BEEP, { os: 3, attrs: 0o120777 << 16 }] }), /is a link/],
  ["an absolute path", zipSync({ "/A.BAS": BEEP }), /leads out/],
])("an entry with %s is refused", async (_kind, archive, problem) => {
  expect(await unpack(archive)).toEqual({ problems: [expect.stringMatching(problem)], files: {} });
});

test("of two entries with one name the first is kept, and the second is reported", async () => {
  const archive = withName(zipSync({ "A.BAS": BEEP, "B.BAS": Buffer.from("CLS") }), "B.BAS", "A.BAS");
  expect(await unpack(archive)).toEqual({
    problems: ["has the same path as another entry"],
    files: { "A.BAS": "BEEP\n" },
  });
});
