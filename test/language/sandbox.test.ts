import * as fc from "fast-check";
import { expect, test } from "vitest";
import { runHeadless } from "../../runtime-lib/hosts/headless/index.js";
import * as qb from "../../runtime-lib/index.js";
import { MemoryStore } from "../../runtime-lib/core/storage.js";
import { trapped } from "./support.js";

/** A store that notes every path that the drive hands to it, and every change. */
function watched(store: MemoryStore, paths: Set<string>, calls = new Set<string>()) {
  return new Proxy(store, {
    get:
      (target, method: "write") =>
      (path: string, ...rest: [Uint8Array]): unknown => {
        paths.add(path);
        calls.add(method);
        return target[method](path, ...rest);
      },
  });
}

const OPERATIONS: ((a: string, b: string) => unknown)[] = [
  (a) => qb.open(1, a, "input"),
  (a) => qb.open(1, a, "output"),
  (a) => qb.open(1, a, "binary"),
  (a) => qb.kill(a),
  (a) => qb.mkdir(a),
  (a) => qb.chdir(a),
  (a) => qb.rmdir(a),
  (a) => qb.files(a),
  (a, b) => qb.rename(a, b),
  ...["COPY", "REN", "DEL", "TYPE", "MD", "CD", "DIR /S"].map(
    (command) => (a: string, b: string) => qb.shell(`${command} ${a} ${b}`),
  ),
  (a, b) => qb.shell(`ECHO ${a} > ${b}`),
];

test("no spelling of a path reaches the host's storage as anything but plain names", async () => {
  const pieces = [...".. ..\\ ../ \\ / . C: D: MAPS A.DAT B *.* ? .deleted ~ é".split(" "), " ", "\0", "\n"];
  const paths = fc.array(fc.constantFrom(...pieces), { maxLength: 4 }).map((parts) => parts.join(""));
  const steps = fc.array(fc.tuple(fc.constantFrom(...OPERATIONS), paths, paths), {
    minLength: 30,
    maxLength: 30,
  });
  const [seen, callsOnOriginals] = [new Set<string>(), new Set<string>()];
  for (const script of await fc.sample(steps, { seed: 1991, numRuns: 150 })) {
    const bytes = new Uint8Array([65]);
    const originals = new MemoryStore([
      ["A.DAT", bytes],
      ["MAPS/A.DAT", bytes],
    ]);
    const main = async () => {
      qb.onError(() => "next");
      for (const [operation, a, b] of script) {
        await qb.attemptAsync(() => operation(a, b));
        qb.close();
      }
    };
    const storage = {
      originals: watched(originals, seen, callsOnOriginals),
      saves: watched(new MemoryStore(), seen),
    };
    expect((await runHeadless({ main }, { storage })).outcome).toEqual({ status: "ended" });
    expect([...bytes]).toEqual([65]);
  }
  const isPlain = (name: string) => /^[^./\\:\0\n ]{1,8}(\.[^./\\:\0\n ]{1,3})?$/.test(name);
  expect([...seen].filter((path) => !path.split("/").every(isPlain)).sort()).toEqual([
    "",
    ".deleted",
    ".imported",
  ]);
  expect(seen.size).toBeGreaterThan(20);
  expect([...callsOnOriginals].sort()).toEqual(["list", "read"]);
});

test("a file above the program's folder cannot be opened", async () => {
  const source = String.raw`
    FOR i = 1 TO 5: READ path$: OPEN path$ FOR INPUT AS #1: CLOSE: NEXT
    DATA "..\SECRET.TXT", "../SECRET.TXT", "\..\SECRET.TXT", "C:..\SECRET.TXT", "D:\SECRET.TXT"
    SHELL "TYPE ..\SECRET.TXT"`;
  const { lines } = await trapped(source, { name: "game/TEST.BAS", files: { "SECRET.TXT": "hidden" } });
  expect(lines.filter((line) => line.startsWith("error"))).toHaveLength(5);
  expect(lines.join()).not.toContain("hidden");
});

test("KILL only hides the program's own files", async () => {
  const { lines, files } = await trapped('KILL "*.*"\nOPEN "MAP.DAT" FOR INPUT AS #1', {
    files: { "MAP.DAT": "map" },
  });
  expect(lines).toEqual(["error 53"]);
  expect([...files.keys()]).toEqual([".deleted"]);
});

test("SHELL and ENVIRON$ know nothing of the host", async () => {
  const { lines } = await trapped('SHELL "node --version"\nSHELL "ls"\nPRINT ENVIRON$("PATH")');
  expect(lines).toEqual(["Bad command or file name", "Bad command or file name", "C:\\"]);
});
