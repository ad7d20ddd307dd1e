import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { NamedSaveFolder } from "../../src/commands/run/drive/named-save-folder.js";
import { qb2ts } from "../support/cli.js";
import { readText, scratchFolder } from "../support/files.js";

const USERS = { "saves/NOTES.TXT": "mine\r\n", "saves/OLD/DIARY.TXT": "dear\r\n" };
const write = (name, text, mode = "OUTPUT") => `OPEN "${name}" FOR ${mode} AS 1: PRINT #1, "${text}": CLOSE`;
const show = (name) => `OPEN "${name}" FOR INPUT AS 1: DO UNTIL EOF(1): INPUT #1, a$: PRINT a$: LOOP`;

function run(cwd, source, flags = ["--save-dir", "saves"]) {
  fs.mkdirSync(path.join(cwd, "game"), { recursive: true });
  fs.writeFileSync(path.join(cwd, "game/G.BAS"), source);
  return qb2ts(["run", "game/G.BAS", "--headless", ...flags], { cwd, env: { XDG_DATA_HOME: cwd } });
}

test.each([
  ['KILL "*.TXT"', "NOTES.TXT", ""],
  ['SHELL "DEL NOTES.TXT"', "NOTES.TXT", ""],
  [write("NOTES.TXT", "new"), "NOTES.TXT", "new\n"],
  [write("NOTES.TXT", "more", "APPEND"), "NOTES.TXT", "mine\nmore\n"],
  ['OPEN "NOTES.TXT" FOR BINARY AS 1: a$ = "w": PUT #1, 1, a$', "NOTES.TXT", "wine\n"],
  ['NAME "NOTES.TXT" AS "B.TXT"', "B.TXT", "mine\n"],
  ['KILL "OLD\\*.*": RMDIR "OLD"', "OLD\\DIARY.TXT", ""],
  [`KILL "OLD\\*.*": RMDIR "OLD": ${write("OLD", "file")}`, "OLD", "file\n"],
  [`KILL "OLD\\*.*": RMDIR "OLD": MKDIR "OLD": ${write("OLD\\A", "a")}`, "OLD\\A", "a\n"],
  [`KILL "NOTES.TXT": MKDIR "NOTES.TXT": ${write("NOTES.TXT\\A", "a")}`, "NOTES.TXT\\A", "a\n"],
])("%s works for the program and leaves the user's files", async (source, name, seen) => {
  const cwd = scratchFolder(USERS);
  expect(await run(cwd, source)).toMatchObject({ status: 0, stderr: expect.stringContaining("was kept") });
  expect(await run(cwd, show(name))).toMatchObject({ stdout: seen, status: seen ? 0 : 1 });
  for (const [file, text] of Object.entries(USERS)) expect(readText(cwd, file)).toBe(text);
});

test("what an earlier run wrote is replaced and removed, until the user takes its name", async () => {
  const cwd = scratchFolder(USERS);
  await run(cwd, `MKDIR "D": ${write("D\\A", "a")}: ${write("B", "1")}`);
  expect((await run(cwd, `KILL "D\\A": RMDIR "D": ${write("B", "2")}`)).stderr).toBe("");
  expect(readText(cwd, "saves/B")).toBe("2\r\n");
  fs.writeFileSync(path.join(cwd, "saves/D"), "mine", { flag: "wx" });
  await run(cwd, 'KILL "D"');
  expect(readText(cwd, "saves/D")).toBe("mine");
});

test("a removed file is seen again once the user has changed it", async () => {
  const cwd = scratchFolder(USERS);
  await run(cwd, 'KILL "NOTES.TXT"');
  fs.writeFileSync(path.join(cwd, "saves/NOTES.TXT"), "again\r\n");
  expect((await run(cwd, show("NOTES.TXT"))).stdout).toBe("again\n");
});

test("every file in a default save folder is the program's, even if the folder is named", async () => {
  const cwd = scratchFolder();
  const folder = /saved in (.*)/.exec((await run(cwd, write("A", "a"), [])).stderr)[1];
  fs.writeFileSync(path.join(folder, "B"), "b");
  await run(cwd, 'KILL "A"', []);
  await run(cwd, 'KILL "B"', ["--save-dir", folder]);
  expect(fs.readdirSync(folder)).toEqual([]);
});

test("the record of written files does not grow with temporary ones", () => {
  const folder = scratchFolder();
  const saves = new NamedSaveFolder(folder);
  saves.write("KEPT", new Uint8Array(1));
  for (let pass = 0; pass < 1200; pass++) {
    saves.write("T", new Uint8Array(0));
    saves.remove("T");
  }
  expect(readText(folder, ".qb2ts-written").split("\n").length).toBeLessThan(1100);
  new NamedSaveFolder(folder).remove("KEPT");
  expect(fs.readdirSync(folder)).toEqual([".qb2ts-written"]);
});

test("--screenshot replaces a PNG and nothing else", async () => {
  const cwd = scratchFolder();
  expect((await run(cwd, "PRINT 1", ["--screenshot", "game/G.BAS"])).status).toBe(2);
  expect(readText(cwd, "game/G.BAS")).toBe("PRINT 1");
  for (const source of ["PRINT 1", "PRINT 2"])
    expect((await run(cwd, source, ["--screenshot", "s.png"])).status).toBe(0);
});
