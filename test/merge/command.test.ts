import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { typeErrors } from "../support/cli.js";
import { listFiles, readText, ROOT, scratchFolder, writeFiles } from "../support/files.js";
import { convert } from "../commands/support.js";

const GAME = "out/programs/game";
/** GAME.BAS, and the program and manifest that `convert GAME.BAS --split --out out` of 0.1.0 made of it. */
const STORED = JSON.parse(readText(ROOT, "fixtures", "stored", "split-project-0.1.0.json"));

const change = (cwd, file, from, to) => writeFiles(cwd, { [file]: readText(cwd, file).replace(from, to) });
const contents = (cwd) => listFiles(path.join(cwd, GAME)).map((name) => [name, readText(cwd, GAME, name)]);

test("a conflict is reported until it is resolved, and is never merged over", async () => {
  const cwd = scratchFolder({ "GAME.BAS": 'PRINT "one"\nCLS\nPRINT "a"\n' });
  const file = `${GAME}/game.ts`;
  await convert(cwd, "GAME.BAS");
  const mine = readText(cwd, file).replace("one", "mine").replaceAll("\n", "\r\n");
  writeFiles(cwd, { [file]: mine });
  change(cwd, "GAME.BAS", "one", "two");
  const first = await convert(cwd, "GAME.BAS");
  expect([first.status, first.stderr]).toEqual([1, expect.stringMatching(/game\.ts:4: error: .*conflicts/)]);
  expect(readText(cwd, "out/.qb2ts/backup/game/1/game.ts")).toBe(mine);
  const marked = contents(cwd);
  expect(marked.map(([name]) => name)).toEqual(["game.ts", "index.html"]);

  change(cwd, "GAME.BAS", '"a"', '"b"');
  const second = await convert(cwd, "GAME.BAS");
  expect([second.status, contents(cwd)]).toEqual([1, marked]);

  change(cwd, file, /<{7}.*\r\n([^]*)={7}[^]*>{7}.*\r\n/, "$1");
  expect((await convert(cwd, "GAME.BAS")).status).toBe(0);
  expect(readText(cwd, file)).toBe(mine.replace('"a"', '"b"').replace(/\/\/# source.*\r\n/, ""));
});

test("a module with a syntax error holds its program back, and --force keeps a copy of it", async () => {
  const cwd = scratchFolder({ "GAME.BAS": "PRINT 1\n" });
  await convert(cwd, "GAME.BAS");
  writeFiles(cwd, { [`${GAME}/game.ts`]: "function (", "GAME.BAS": "PRINT 2\n" });
  const { status, stderr } = await convert(cwd, "GAME.BAS");
  expect([status, stderr]).toEqual([1, expect.stringContaining("game.ts has a syntax error")]);
  fs.writeFileSync(path.join(cwd, GAME, "own.ts"), "// é", "latin1");
  expect((await convert(cwd, "GAME.BAS")).stderr).toContain("own.ts is not a plain file of UTF-8");
  await convert(cwd, "GAME.BAS", "--force");
  expect(readText(cwd, GAME, "game.ts")).toContain("print(2)");
  expect(readText(cwd, "out/.qb2ts/backup/game/1/game.ts")).toBe("function (");
});

test("a program of 0.1.0 that a change does not fit stays as it is", async () => {
  const cwd = scratchFolder(STORED);
  change(cwd, `${GAME}/play-round.ts`, "lives = 3", "lives = 5");
  change(cwd, "GAME.BAS", "lives = 3", "lives = 4");
  const modules = () => contents(cwd).filter(([name]) => name !== "index.html");
  const before = modules();
  const { status, stderr } = await convert(cwd, "GAME.BAS", "--split");
  expect([status, stderr, modules()]).toEqual([1, expect.stringContaining("do not fit"), before]);
});

test("a project of 0.1.0 keeps its edits, and takes what has changed in the BASIC and the settings", async () => {
  const cwd = scratchFolder(STORED);
  change(cwd, `${GAME}/play-round.ts`, "let wind = 0;", "let wind = state.lives; // mine");
  change(cwd, "GAME.BAS", "lives = 3", "lives = 4");
  writeFiles(cwd, { "GAME.qb2ts.json": JSON.stringify({ names: { PlayRound: "round", lives: "ships" } }) });
  const { status, out } = await convert(cwd, "GAME.BAS", "--split");
  expect(status).toBe(0);
  expect(readText(cwd, GAME, "round.ts")).toMatch(/state\.ships = 4;[^]*let wind = state\.ships; \/\/ mine/);
  expect(fs.existsSync(path.join(cwd, GAME, "play-round.ts"))).toBe(false);
  expect(await typeErrors(out)).toBe("");
  expect(readText(out, "tsconfig.json")).toContain('"noUnusedLocals": false');
});
