// Each case is NAME.bas, with NAME.files beside it when it starts, and NAME.expected as Microsoft's BASIC wrote it.
import fs from "node:fs";
import path from "node:path";
import { gunzipSync } from "node:zlib";
import { expect } from "vitest";
import { listFiles, ROOT } from "./files.js";

const CASES = path.join(ROOT, "fixtures", "conformance");

function readTree(folder: string) {
  const names = fs.existsSync(folder) ? listFiles(folder) : [];
  return names.map((name) => [name, fs.readFileSync(path.join(folder, name))] as const);
}

/** Text makes a readable difference; for other files, the first wrong byte says more than all of them. */
function expectSame(name: string, expected: Buffer, actual?: Buffer) {
  expect(actual, `${name} was not written`).toBeDefined();
  if (name.endsWith(".TXT")) expect(actual!.toString("latin1"), name).toBe(expected.toString("latin1"));
  const firstWrongByte = expected.findIndex((byte, offset) => byte !== actual![offset]);
  expect({ length: actual!.length, firstWrongByte }, name).toEqual({
    length: expected.length,
    firstWrongByte: -1,
  });
}

export const cases = listFiles(CASES).filter(
  (name) => /\.bas$/i.test(name) && !/\.(files|expected)\//.test(name),
);

export function readCase(name: string) {
  const stem = path.join(CASES, name.slice(0, -".bas".length));
  const text = fs.readFileSync(path.join(CASES, name), "latin1").replace(/\r?\n/g, "\r\n");
  return {
    text,
    source: Buffer.from(text, "latin1"),
    files: Object.fromEntries(readTree(`${stem}.files`)),
    compiled: /^' reference: compiled/m.test(text),
    /** Compares the files that a run wrote with the recorded ones. */
    expectResults: (files: ReadonlyMap<string, Buffer>) => {
      const written = new Map([...files].map(([file, bytes]) => [file.toUpperCase(), bytes]));
      const expected = readTree(`${stem}.expected`);
      expect(expected).not.toEqual([]);
      for (const [stored, bytes] of expected) {
        const file = stored.toUpperCase().replace(/\.GZ$/, "");
        expectSame(file, stored.endsWith(".gz") ? gunzipSync(bytes) : bytes, written.get(file));
      }
    },
  };
}
