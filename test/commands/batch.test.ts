import fs from "node:fs";
import path from "node:path";
import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { BIN, runCommand, typeErrors } from "../support/cli.js";
import { listFiles, readText, scratchFolder, writeFiles } from "../support/files.js";
import { convert, readReport } from "./support.js";

const BEEP = strToU8("BEEP\n");

test("parts are grouped with their main program, and a bad file stops nothing", async () => {
  const cwd = scratchFolder({
    "in/MAIN.BAS": "DECLARE SUB Greet ()\nCOMMON score\n'$INCLUDE: 'INC.BAS'\nGreet\nCHAIN \"level2\"\n",
    "in/MAIN.MAK": "MAIN.BAS\r\nLIB.BAS\r\n",
    "in/LIB.BAS": 'SUB Greet\nPRINT "hi"\nEND SUB\n',
    "in/INC.BAS": "score = 5\n",
    "in/LEVEL2.BAS": "COMMON score\nPRINT score\n",
    "in/BAD.BAS": "PRINT (\n",
    "in/EMPTY.BAS": "",
    "in/NOTES.TXT": "Not a program",
  });
  const { status, stderr, out, entries } = await convert(cwd, "in");
  const main = path.join("in", "MAIN.BAS");
  expect(status).toBe(1);
  expect(stderr).toMatch(/^in.BAD\.BAS:1:/);
  expect(entries).toMatchObject({
    "in/MAIN.BAS": {
      status: "converted",
      files: ["programs/main/main.ts", "programs/main/main-lib.ts", "programs/level2/level2.ts"],
    },
    "in/LEVEL2.BAS": { status: "converted", partOf: main },
    "in/LIB.BAS": { status: "skipped", partOf: main },
    "in/INC.BAS": { status: "skipped", partOf: main },
    "in/MAIN.MAK": { status: "skipped", partOf: main },
    "in/EMPTY.BAS": { status: "skipped" },
  });
  expect(entries["in/NOTES.TXT"]).toBeUndefined();
  expect(fs.existsSync(path.join(out, "programs/lib"))).toBe(false);
  expect(readText(out, "programs/level2/level2.ts")).toContain("inherit(");
  expect(await typeErrors(out)).toBe("");
});

test("a program that becomes a part of another leaves no page behind", async () => {
  const cwd = scratchFolder({ "in/MAIN.BAS": "CLS\n", "in/INC.BAS": "BEEP\n" });
  await convert(cwd, "in");
  writeFiles(cwd, { "in/MAIN.BAS": "'$INCLUDE: 'INC.BAS'\n" });
  expect(fs.readdirSync(path.join((await convert(cwd, "in")).out, "programs"))).toEqual(["main"]);
});

test("a large ring of programs is played from its main one", async () => {
  const ring = Array.from({ length: 60 }, (_, n) => [`in/P${n}.BAS`, `CHAIN "P${(n + 1) % 60}"`]);
  const { out, entries } = await convert(scratchFolder(Object.fromEntries(ring)), "in");
  expect(listFiles(out).filter((file) => file.endsWith(".html"))).toEqual([
    "index.html",
    "programs/p0/index.html",
  ]);
  expect(entries["in/P0.BAS"].files).toHaveLength(60);
  expect(entries["in/P7.BAS"]).toMatchObject({ status: "converted", files: ["programs/p7/p7.ts"] });
});

test("every named file has an entry, and a menu brings the programs that it mentions", async () => {
  const cwd = scratchFolder({
    "MENU.BAS": "'$INCLUDE: 'INC.BAS'\nREAD game$\nRUN game$\nDATA pong\n",
    "INC.BAS": "CLS\n",
    "PONG.BAS": "BEEP\n",
    "OTHER.BAS": "BEEP\n",
  });
  const { entries } = await convert(cwd, "MENU.BAS", "INC.BAS", "./INC.BAS", "GONE.BAS");
  expect(Object.fromEntries(Object.entries(entries).map(([source, { status }]) => [source, status]))).toEqual(
    {
      "MENU.BAS": "converted",
      "INC.BAS": "converted",
      "./INC.BAS": "converted",
      "PONG.BAS": "converted",
      "GONE.BAS": "failed",
    },
  );
});

test("names that collide or are awkward are kept apart", async () => {
  const names = ["a/GAME.BAS", "b/game.bas", "c/b/GAME.BAS", "a/Café #1?.bas", "a/日本.bas", "a/CON.BAS"];
  const zip = zipSync(Object.fromEntries(names.map((name) => [name.replace("?", ""), BEEP])));
  const { out } = await convert(scratchFolder({ "all.zip": zip }), "all.zip");
  const folders = fs.readdirSync(path.join(out, "programs")).sort();
  expect(folders).toEqual(["b-game", "b-game-2", "cafe-1", "con_", "game", "unnamed"]);
});

test("a hostile archive writes nothing outside, and its good programs convert", async () => {
  const bomb = Buffer.from(zipSync({ "BIG.BAS": BEEP }));
  bomb.writeUInt32LE(0xf0000000, bomb.indexOf("PK\x01\x02") + 24);
  let nest = zipSync({ "DEEP.BAS": BEEP });
  for (let depth = 0; depth < 3; depth++) nest = zipSync({ "n.zip": nest });
  const evil = zipSync({
    "../UP.BAS": BEEP,
    "a\\..\\..\\BACK.BAS": BEEP,
    "C:/DRIVE.BAS": BEEP,
    "LINK.DAT": [strToU8("../SECRET"), { os: 3, attrs: 0o120777 << 16 }],
    "dos\\GOOD.BAS": BEEP,
    "inner.zip": zipSync({ "INNER.BAS": BEEP }),
  });
  const inputs = {
    "in/evil.zip": evil,
    "in/bomb.zip": bomb,
    "in/nest.zip": nest,
    "in/cut.zip": evil.slice(0, 99),
  };
  const cwd = scratchFolder(inputs);
  const { status, entries } = await convert(cwd, "in");
  const account = Object.entries(entries).map(([source, entry]) => [
    source,
    entry.diagnostics[0]?.message ?? entry.status,
  ]);
  expect(status).toBe(1);
  expect(Object.fromEntries(account)).toEqual({
    "in/evil.zip/dos/GOOD.BAS": "converted",
    "in/evil.zip/inner.zip/INNER.BAS": "converted",
    "in/evil.zip/../UP.BAS": expect.stringContaining("leads out"),
    [`in/evil.zip/a\\..\\..\\BACK.BAS`.replaceAll(path.sep, "/")]: expect.stringContaining("leads out"),
    "in/evil.zip/C:/DRIVE.BAS": expect.stringContaining("leads out"),
    "in/evil.zip/LINK.DAT": expect.stringContaining("is a link"),
    "in/bomb.zip": expect.stringContaining("more than 256 MiB"),
    "in/cut.zip": expect.stringContaining("cannot be unpacked"),
    "in/nest.zip/n.zip/n.zip/n.zip": expect.stringContaining("inside 3 other archives"),
  });
  expect(listFiles(cwd).filter((file) => !file.startsWith("out/"))).toEqual(Object.keys(inputs).sort());
});

/** The command sends itself the signal as its first program appears. One from outside might come after its last. */
const INTERRUPT_AT_FIRST_PROGRAM = `data:text/javascript,${encodeURIComponent(`
  import fs from "node:fs";
  const { renameSync } = fs;
  let isSent = false;
  fs.renameSync = (from, to) => {
    renameSync(from, to);
    if (to.includes("programs") && !isSent) isSent = process.kill(process.pid, "SIGINT");
  };
`)}`;

test("Ctrl-C leaves only whole files, and the same command converts the rest", async () => {
  const count = 600;
  const text = 'PRINT "A line that makes this a job for several threads"\n'.repeat(30);
  const cwd = scratchFolder(
    Object.fromEntries(Array.from({ length: count }, (_, n) => [`in/P${n}.BAS`, text])),
  );
  const out = path.join(cwd, "out");
  const args = ["--import", INTERRUPT_AT_FIRST_PROGRAM, BIN, "convert", "in", "--out", "out"];
  expect((await runCommand(process.execPath, args, { cwd })).status).toBe(130);
  const done = readReport(out);
  expect(done.length).toBeGreaterThan(0);
  expect(done.length).toBeLessThan(count);
  expect(listFiles(path.join(out, "programs"))).toHaveLength(done.length * 3);
  for (const { files } of done) expect(readText(out, files[0])).toMatch(/\.ts\.map\n$/);
  expect((await convert(cwd, "in")).stdout).toContain(`${count} converted (${done.length} unchanged)`);
});
