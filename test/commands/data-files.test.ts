import path from "node:path";
import { expect, test } from "vitest";
import { qb2ts } from "../support/cli.js";
import { listFiles, readText, scratchFolder } from "../support/files.js";
import { convert } from "./support.js";

const GAME = {
  "game/G.BAS":
    'OPEN "MAP" + LTRIM$(STR$(n)) + ".DAT" FOR INPUT AS 1\nINPUT f$\nOPEN f$ + ".LVL" FOR INPUT AS 2\n',
  "game/MAP1.DAT": "1",
  "game/cave.lvl": "2",
  "game/more/HALL.X": "3",
  "game/DIARY.TXT": "Dear diary",
};
const UNRESOLVED = /G\.BAS:3:1.*cannot tell which files this OPEN reads \(\*\.LVL\)/;

test("convert lists what it takes, adds what globs match, and withdraws that again", async () => {
  const cwd = scratchFolder(GAME);
  const more = await convert(cwd, "game/G.BAS", "--assets", "*.LVL", "--assets", "more", "--assets", "*.NO");
  const files = ["files/game/MAP1.DAT", "files/game/cave.lvl", "files/more/HALL.X"];
  expect(listFiles(path.join(more.out, "public")).toSorted()).toEqual(files);
  expect(more.stderr).toContain("--assets *.NO matches no file");
  const { out, status, stdout, stderr, entries } = await convert(cwd, "game/G.BAS");
  expect(status).toBe(0);
  expect(listFiles(path.join(out, "public"))).toEqual(["files/game/MAP1.DAT"]);
  expect(entries["game/G.BAS"].assets).toEqual(["public/files/game/MAP1.DAT"]);
  expect(stdout).toContain("Took 1 data file:\n  public/files/game/MAP1.DAT\n");
  expect(stderr).toMatch(UNRESOLVED);
});

test.each(["bundle", "inspect"])(
  "%s lists what it takes, with the globs of the settings and the flags",
  async (command) => {
    const cwd = scratchFolder({ ...GAME, "game/G.qb2ts.json": '{"assets":["*.lvl"]}' });
    const { stdout, stderr } = await qb2ts([command, "game/G.BAS", "--out", "g.html", "--assets", "**/*.x"], {
      cwd,
    });
    expect(stdout).toContain("with 3 files inside: MAP1.DAT, cave.lvl, more/HALL.X\n");
    expect(stderr).toMatch(UNRESOLVED);
    expect(readText(cwd, "g.html")).not.toContain("DIARY");
  },
);

test.each(["bundle", "inspect"])("%s replaces no file of another kind", async (command) => {
  const cwd = scratchFolder({ ...GAME, "notes.html": "my notes" });
  const { status } = await qb2ts([command, "game/G.BAS", "--out", "notes.html"], { cwd });
  expect([status, readText(cwd, "notes.html")]).toEqual([2, "my notes"]);
});
