import { describe, expect, test } from "vitest";
import { loadSources } from "../../src/compiler/source/load.js";
import { fixture, raw } from "./support.js";

function load(main: string, files: Record<string, string>, bytes: Uint8Array = raw(files[main])) {
  return loadSources(
    main,
    bytes,
    { list: () => Object.keys(files), read: (path) => raw(files[path]) },
    "437",
  );
}

const moduleNames = (main: string, files: Record<string, string>) =>
  load(main, files).modules.map(({ name }) => name);

describe("a .MAK project", () => {
  const files = {
    "Game.bas": "END",
    "game.mak": "GAME.BAS\r\nC:\\QB\\MOUSE.BAS\r\nGONE.BAS\r\nsound\r\nMOUSE.BAS\r\n \r\n\x1a",
    "mouse.bas": "' mouse",
    "lib/SOUND.BAS": "",
  };
  const modules = ["Game.bas", "mouse.bas", "lib/SOUND.BAS"];

  test("is found beside the program", () => expect(moduleNames("Game.bas", files)).toEqual(modules));
  test("may be the main file", () => expect(moduleNames("game.mak", files)).toEqual(modules));
  test("does not belong to its other modules", () =>
    expect(moduleNames("mouse.bas", files)).toEqual(["mouse.bas"]));
  test("needs its main module", () =>
    expect(() => load("A.MAK", { "A.MAK": "A.BAS" })).toThrow(/A.BAS, which is missing/));
  test("has a limit", () =>
    expect(() => load("A.MAK", { "A.MAK": "A.BAS\n".repeat(257) })).toThrow(/256 modules/));
});

describe("$INCLUDE", () => {
  const sources = load("A.BAS", {
    "A.BAS": "END",
    "old/x.bi": "",
    "x.bi": "",
    "inc/X.BI": "",
    "deep/er/y.bi": "",
    "Z.BAS": "",
  });

  test.each([
    ["X.BI", "x.bi"],
    ["C:\\QB\\X.BI", "x.bi"],
    ["c:x.bi", "x.bi"],
    ["..\\..\\x.bi", "x.bi"],
    ["INC\\x.bi", "inc/X.BI"],
    ["C:\\GAME\\INC\\X.BI", "inc/X.BI"],
    ["y.bi", "deep/er/y.bi"],
    ["Z", "Z.BAS"],
    ["C:\\QB45\\qb.bi", "QB.BI"],
    ["NONE.BI", undefined],
    ["", undefined],
  ])("'%s' finds %s", (path, found) => expect(sources.include(path)?.name).toBe(found));

  test("prefers the program's own QB.BI", () => {
    expect(load("A.BAS", { "A.BAS": "END", "qb.bi": "' mine" }).include("QB.BI")?.text).toBe("' mine\n");
  });

  test("recovers a lost file from the copy in a fast-load program", () => {
    expect(load("A.BAS", {}, fixture("layout.bin")).include("shapes.bi")?.text).toBe(
      "DECLARE FUNCTION Area# (side%)\nCONST Sides = 4\nCorner: DATA 1\n",
    );
  });
});
