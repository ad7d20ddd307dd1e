import { expect, test } from "vitest";
import { qb2ts, typeErrors } from "../support/cli.js";
import { readText, scratchFolder } from "../support/files.js";
import { suggestNames, type Trial } from "../../src/compiler/inspect/suggest/suggest-names.js";
import { translate } from "../../src/compiler/transpile.js";
import { loadSources } from "../../src/index.js";
import { convert } from "../commands/support.js";

function suggested(lines: string, given = {}) {
  const folder = { list: () => [], read: () => new Uint8Array() };
  const sources = loadSources("A.BAS", Buffer.from(lines.replaceAll("|", "\n")), folder, "437");
  const tryOut = (names: Record<string, string>) => translate(sources, { names }) as Trial;
  return suggestNames(tryOut(given), tryOut);
}

const BET = '10 INPUT "YOUR BET"; M|20 Q = 100 - M|30 PRINT "CASH:"; Q|40 A$ = INKEY$: IF A$ = "" THEN 40';

test.each([
  [BET, { "m!": "bet", "q!": "cash" }],
  ['PRINT "HOW MANY TORPEDOES DO YOU WANT";: INPUT T: PRINT T', { "t!": "torpedoes" }],
  ['INPUT "ROW, COLUMN"; A, B: PRINT A * B', { "a!": "row", "b!": "column" }],
  ['LINE INPUT "What is your name? "; N$: PRINT N$', { n$: "name" }],
  ["REM Q = CASH, W() - WEAPONS|INPUT Q, W(1): PRINT Q; W(1)", { "q!": "cash", "w!()": "weapons" }],
  ["F = 500 ' fuel|DO: F = F - 1: LOOP WHILE F > RND", { "f!": "fuel" }],
  ['A = RND: PRINT "YOU HAVE"; A; "ARROWS LEFT"', { "a!": "arrowsLeft" }],
  ["R = RND * 9: LOCATE R, 1", { "r!": "row" }],
  ['10 INPUT "NAME"; A$: PRINT A$|20 INPUT "TOWN"; A$: PRINT A$', { "a$@10": "name", "a$@20": "town" }],
  [
    'INPUT "Age"; a: PRINT a: S|SUB S|INPUT "Size"; a: PRINT a|INPUT "Mass"; a: PRINT a|END SUB',
    { "/a!": "age", 'S/a!@INPUT "Size"; a': "size", 'S/a!@INPUT "Mass"; a': "mass" },
  ],
  ["10 GOSUB 50: GOSUB 50: END|50 REM DRAW THE MAP|60 CLS: RETURN", { 50: "drawMap" }],
])("%s gets its names", (lines, names) => {
  expect(suggested(lines)).toEqual(names);
});

test.each([
  "INPUT A: B = A * 2: PRINT B",
  'INPUT "YOUR BET"; wager: PRINT wager',
  'INPUT "PRESS ENTER"; A$: PRINT A$',
  'A = RND: PRINT "I THINK THAT IT IS"; A',
  'INPUT "BET"; M: INPUT bet: PRINT M; bet',
  'INPUT "CLASS"; C: PRINT C',
  'X = RND: PRINT "WARP FACTOR (0-"; X',
])("%s has no evidence, or no free name", (lines) => {
  expect(suggested(lines)).toEqual({});
});

test("the user's names stay, and are not given out again", () => {
  expect(suggested(BET, { Q: "bet", gone: "lost" })).toEqual({ Q: "bet", gone: "lost" });
});

const folderWith = (settings: string) =>
  scratchFolder({ "A.BAS": BET.replaceAll("|", "\n"), "A.qb2ts.json": settings });

test("the command keeps the settings, and what it writes converts cleanly", async () => {
  const cwd = folderWith('{ "speed": "386", "names": { "m": "wager" } }');
  const { stdout } = await qb2ts(["names", "A.BAS", "--out", "A.qb2ts.json"], { cwd });
  expect(stdout).toBe("Wrote A.qb2ts.json with 1 new name\n");
  expect(JSON.parse(readText(cwd, "A.qb2ts.json"))).toEqual({
    version: 1,
    speed: "386",
    names: { m: "wager", "q!": "cash" },
  });
  const { out, stderr } = await convert(cwd, "A.BAS");
  expect(stderr).toBe("");
  expect(readText(out, "programs/a/a.ts")).toContain("const cash = single(100 - wager)");
  expect(await typeErrors(out)).toBe("");
});

test("it prints past the empty file that a redirection makes, and replaces no other file", async () => {
  const cwd = folderWith("");
  const { stdout } = await qb2ts(["names", "A.BAS"], { cwd });
  expect(JSON.parse(stdout)).toEqual({ version: 1, names: { "m!": "bet", "q!": "cash" } });
  const { status } = await qb2ts(["names", "A.BAS", "--out", "A.BAS"], { cwd });
  expect([status, readText(cwd, "A.BAS").slice(0, 8)]).toEqual([2, "10 INPUT"]);
});
