import { expect, test } from "vitest";
import { runHeadless } from "../../runtime-lib/hosts/headless/index.js";
import * as qb from "../../runtime-lib/index.js";
import { MemoryStore } from "../../runtime-lib/core/storage.js";

const MARK = "\ufeff";

/** A drive with one file of its own, and a function that runs a program on it. Saves last from run to run. */
function driveWith(text: string) {
  const storage = { originals: new MemoryStore([["D.DAT", Buffer.from(text)]]), saves: new MemoryStore() };
  async function run<T>(main: () => T) {
    let result;
    const { outcome } = await runHeadless({ main: async () => void (result = await main()) }, { storage });
    expect(outcome).not.toHaveProperty("error");
    return result;
  }
  return { run, saves: storage.saves };
}

function readAll(name = "D.DAT", read = qb.readLine) {
  const texts = [];
  qb.open(1, name, "input");
  while (!qb.eof(1)) texts.push(read(1));
  qb.close(1);
  return texts;
}

function printLine(mode: "append" | "output", text: string) {
  qb.open(1, "D.DAT", mode);
  qb.printTo(1, text);
  qb.close(1);
}

test.each([
  ["LF", 'a, 1\n\n"b\nc" \nd'],
  ["CR LF", 'a, 1\r\n\r\n"b\r\nc" \r\nd'],
  ["a mark and LF", `${MARK}a, 1\n\n"b\nc" \nd\n`],
  ["a mark and CR LF", `${MARK}a, 1\r\n\r\n"b\r\nc" \r\nd\r\n`],
])("text with %s gives the same lines and items", async (_, text) => {
  const { run } = driveWith(text);
  expect(await run(() => readAll())).toEqual(["a, 1", "", '"b', 'c" ', "d"]);
  expect(await run(() => readAll("D.DAT", qb.readString))).toEqual(["a", "1", "", "b\r\nc", "d"]);
});

test("bytes, lengths and positions are those of the file", async () => {
  const seen = await driveWith(`${MARK}1\n22\n3\n`).run(() => {
    qb.open(1, "D.DAT", "input");
    const first = [qb.lof(1), qb.readNumber(1), qb.seekPosition(1), qb.readBytes(3, 1), qb.readLine(1)];
    qb.seek(1, 1);
    return [...first, qb.asc(qb.readBytes(1, 1))];
  });
  expect(seen).toEqual([10, 1, 6, "22\n", "3", 0xef]);
});

test("text after a mark is UTF-8, and a mark alone is an empty file", async () => {
  expect(await driveWith(`${MARK}café\r\n═\r\n`).run(() => readAll())).toEqual(["café", "═"]);
  expect(await driveWith(MARK).run(() => readAll())).toEqual([]);
});

test("a file that has a CR is not repaired", async () => {
  expect(await driveWith("a\nb\r\n").run(() => readAll())).toEqual(["a\nb"]);
});

test.each([
  ["nothing more", "D.DAT", () => {}],
  ["NAME", "E.DAT", () => qb.rename("D.DAT", "E.DAT")],
  ["COPY", "E.DAT", () => qb.shell("COPY D.DAT E.DAT")],
  ["TYPE", "E.DAT", () => qb.shell("TYPE D.DAT > E.DAT")],
  [
    "a move of its folder",
    "G\\D.DAT",
    () => (qb.mkdir("F"), qb.rename("D.DAT", "F\\D.DAT"), qb.rename("F", "G")),
  ],
])("the repair lasts through APPEND and %s, into later runs", async (_, name, change) => {
  const { run } = driveWith(`${MARK}a\nb\n`);
  const lines = ["a", "b", "c\nd", "e", "f"];
  await run(() => printLine("append", "c\nd"));
  await run(async () => (await qb.shell("ECHO e>>D.DAT"), printLine("append", "f")));
  expect(await run(async () => (await Promise.resolve(change()), readAll(name)))).toEqual(lines);
  expect(await run(() => readAll(name))).toEqual(lines);
});

test("each part of a joined copy is read as its source was", async () => {
  const lines = await driveWith(`${MARK}a\nb\n`).run(async () => {
    await qb.shell("COPY D.DAT E.DAT");
    printLine("output", "x\ny");
    await qb.shell("COPY E.DAT+D.DAT+E.DAT F.DAT");
    return readAll("F.DAT");
  });
  expect(lines).toEqual(["a", "b", "x\ny", "a", "b"]);
});

test("an LF that the program puts among the others stays data", async () => {
  const { run } = driveWith("abc\nd\n");
  await run(() => (qb.open(1, "D.DAT", "binary"), qb.putValue(1, "\n", "string", 2), qb.close(1)));
  expect(await run(() => readAll())).toEqual(["a\nc", "d"]);
});

test.each([
  ["rewritten", () => {}],
  ["deleted and made again", () => qb.kill("D.DAT")],
])("a file that is %s is the program's own", async (_, before) => {
  const { run, saves } = driveWith("a\nb\n");
  await run(() => printLine("append", "c"));
  await run(() => (before(), printLine("output", "a\nb")));
  expect(await run(() => readAll())).toEqual(["a\nb"]);
  expect(saves.read(".imported")).toBeUndefined();
});
