import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { loadGame } from "../../src/workspace/game.js";
import { inspectGame } from "../../src/workspace/inspect-game.js";
import { memoryFolder } from "../../src/workspace/memory-folder.js";
import { unzip } from "../../src/workspace/zip/unzip.js";

const DISK = {
  "MENU.BAS": `DECLARE SUB Greet ()\n'$INCLUDE: 'SHARED.BI'\nGreet\nCHAIN "C:\\OLD\\LEVELS\\ONE"\n`,
  "MENU.MAK": "MENU.BAS\nGREET.BAS\n",
  "GREET.BAS": 'SUB Greet\nPRINT "Hello"\nEND SUB\n',
  "SHARED.BI": "COMMON SHARED score%\n",
  "menu.qb2ts.json": '{ "speed": "386", "assets": ["./*.txt"] }',
  "levels/one.bas": 'COMMON SHARED score%\nOPEN "MAP.DAT" FOR INPUT AS 1\nRUN "TWO"\n',
  "levels/two.bas": "PRINT (\n",
  "MAP.DAT": "1,2,3",
  "README.TXT": "Have fun",
  ".hidden.txt": "secret",
  "UNUSED.DAT": "nobody names this",
};

const bytesOf = (files) =>
  Object.entries(files).map(([path, text]) => [path, new TextEncoder().encode(text)]);
const folderOf = (files) => memoryFolder(new Map(bytesOf(files)));

test("a program loads from memory with its settings, modules, includes, chained programs and data", () => {
  const game = loadGame(folderOf(DISK), "MENU.BAS", { compiled: true });
  expect(game.settings).toMatchObject({ speed: "386", compiled: true });
  expect([...game.programs.keys()]).toEqual(["MENU.BAS", "levels/one.bas"]);
  expect([...game.texts.keys()]).toEqual([
    "MENU.BAS",
    "GREET.BAS",
    "SHARED.BI",
    "levels/one.bas",
    "levels/two.bas",
  ]);
  expect(game.assets).toEqual(["MAP.DAT", "README.TXT"]);
  expect(game.diagnostics).toContainEqual(
    expect.objectContaining({ file: "levels/two.bas", code: "missing-program" }),
  );
  expect(inspectGame(game, "MENU.BAS").basic.map(({ name }) => name)).toContain("GREET.BAS");
});

test("a zip archive loads as its folder does", async () => {
  const options = {
    codePage: "437",
    unpacked: { bytes: 0, entries: 0 },
    signal: new AbortController().signal,
  };
  const files = await Array.fromAsync(unzip(zipSync(Object.fromEntries(bytesOf(DISK))), options));
  const game = loadGame(memoryFolder(new Map(files.map(({ path, bytes }) => [path, bytes]))), "MENU.BAS", {});
  expect(game.texts).toEqual(loadGame(folderOf(DISK), "MENU.BAS", {}).texts);
  expect(game.assets).toEqual(["MAP.DAT", "README.TXT"]);
});

test("a wrong settings file is named by its path", () => {
  const folder = folderOf({ ...DISK, "levels/one.qb2ts.json": '{ "speed": 1 }' });
  expect(() => loadGame(folder, "MENU.BAS", {})).toThrow('levels/one.qb2ts.json: "speed" must be one of');
});
