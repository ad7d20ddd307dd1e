import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { strToU8, zipSync } from "fflate";
import { describe, expect, test, vi } from "vitest";
import { BIN, qb2ts } from "../support/cli.js";
import { listFiles, readText, scratchFolder, writeFiles } from "../support/files.js";
import { convert, readReport, saveNameOf, TOKENISED } from "./support.js";

const programsIn = (out: string) => fs.readdirSync(path.join(out, "programs")).sort();

describe("the user's files", () => {
  const OWN = [
    "report.json",
    "index.html",
    "package.json",
    ".gitignore",
    "tsconfig.json",
    "vite.config.js",
    "runtime/index.ts",
    "programs/a/a.ts",
    "programs/a/index.html",
    "programs/a/screen.png",
    "public/files/in/A.DAT",
  ];

  test("are kept, and --force names every one that it overwrites", async () => {
    const own = Object.fromEntries(OWN.map((file) => [`out/${file}`, '{"version":1,"programs":[]}']));
    const cwd = scratchFolder({
      ...own,
      "in/A.BAS": 'PRINT 1: OPEN "A.DAT" FOR INPUT AS 1',
      "in/A.DAT": "1",
    });
    const { stdout, out } = await convert(cwd, "in", "--screenshots");
    for (const [file, text] of Object.entries(own)) expect(readText(cwd, file)).toBe(text);
    expect(stdout).toContain(`Report: ${path.join("out", ".qb2ts", "report.json")}`);
    expect(readReport(path.join(out, ".qb2ts"))).toHaveLength(1);

    const forced = await convert(cwd, "in", "--screenshots", "--force");
    expect(forced.stdout).toContain(`Overwrote ${OWN.length} edited files`);
    for (const file of OWN) expect(forced.stdout).toContain(`\n  ${file}\n`);
    expect(listFiles(path.join(out, ".qb2ts"))).toEqual(["generated/a.json", "manifest.json"]);
    expect((await convert(cwd, "in", "--force")).stdout).not.toContain("Overwrote");
  });

  test("include a report that was edited", async () => {
    const cwd = scratchFolder({ "A.BAS": "CLS\n" });
    const { out } = await convert(cwd, "A.BAS");
    const edited = readText(out, "report.json").replace("converted", "ported");
    writeFiles(out, { "report.json": edited });
    expect((await convert(cwd, "A.BAS")).entries["A.BAS"].status).toBe("ported");
  });

  test("include a source that is found where the project is written", async () => {
    const cwd = scratchFolder({ "out/programs/old/old.bas": TOKENISED });
    const { status, stderr } = await convert(cwd, ".", "--force");
    expect([status, stderr]).toEqual([2, expect.stringContaining("lies where the project is written")]);
    expect(fs.readFileSync(path.join(cwd, "out/programs/old/old.bas"))).toEqual(TOKENISED);
  });
});

test("a data file goes when no page loads it, unless it was edited or is not ours", async () => {
  const opening = (...names: string[]) => names.map((name) => `OPEN "${name}.DAT" FOR INPUT AS 1\n`).join("");
  const data = Object.fromEntries(["GONE", "SHARED", "EDITED"].map((name) => [`in/${name}.DAT`, name]));
  const cwd = scratchFolder({
    ...data,
    "in/A.BAS": opening("GONE", "SHARED", "EDITED"),
    "in/B.BAS": opening("SHARED"),
  });
  const folder = path.join((await convert(cwd, "in")).out, "public/files/in");
  writeFiles(folder, { "EDITED.DAT": "mine", "OWN.DAT": "mine" });
  writeFiles(cwd, { "in/A.BAS": "CLS\n" });
  const { stdout } = await convert(cwd, "in/A.BAS");
  expect(listFiles(folder)).toEqual(["EDITED.DAT", "OWN.DAT", "SHARED.DAT"]);
  expect(stdout).toMatch(/Removed 1 data file.*\n.*GONE\.DAT\nStill published.*\n.*EDITED\.DAT\nReport/);
});

describe("a program of an earlier run", () => {
  test.each([
    ["GAME.BAS", (text: string) => text],
    ["GAME.ZIP", (text: string) => zipSync({ "GAME.BAS": strToU8(text) })],
  ])("is not replaced by another %s when its source has gone", async (name, pack) => {
    const cwd = scratchFolder({
      [`a/${name}`]: pack('PRINT "first"\n'),
      [`b/${name}`]: pack('PRINT "second"\n'),
    });
    await qb2ts(["convert", name, "--out", "../out"], { cwd: path.join(cwd, "a") });
    fs.rmSync(path.join(cwd, "a"), { recursive: true });
    await qb2ts(["convert", name, "--out", "../out"], { cwd: path.join(cwd, "b") });
    const out = path.join(cwd, "out");
    expect(readReport(out).map(({ files }) => /first|second/.exec(readText(out, files[0]))![0])).toEqual([
      "second",
      "first",
    ]);
  });

  test("keeps its folder and its saves when its source moves, or it moves and its source changes", async () => {
    const cwd = scratchFolder({ "a/GAME.BAS": "CLS\n", "deeper/KEEP": "" });
    await qb2ts(["convert", "GAME.BAS", "--out", "../out"], { cwd: path.join(cwd, "a") });
    const name = saveNameOf(path.join(cwd, "out"), "game");
    fs.renameSync(path.join(cwd, "a"), path.join(cwd, "b"));
    await qb2ts(["convert", "GAME.BAS", "--out", "../out"], { cwd: path.join(cwd, "b") });
    const moved = path.join(cwd, "deeper", "moved");
    fs.renameSync(path.join(cwd, "out"), moved);
    writeFiles(cwd, { "b/GAME.BAS": "BEEP\n" });
    await qb2ts(["convert", "GAME.BAS", "--out", moved], { cwd: path.join(cwd, "b") });
    expect([programsIn(moved), saveNameOf(moved, "game")]).toEqual([["game"], name]);
  });
});

test("a failure is remembered until its file or folder is converted again", async () => {
  const cwd = scratchFolder({
    "in/BAD.BAS": "PRINT (\n",
    "in/WORSE.BAS": "PRINT (\n",
    "CUT.ZIP": "PK",
    "A.BAS": "CLS\n",
  });
  async function failuresAfter(source: string) {
    const { entries } = await convert(cwd, source);
    return Object.keys(entries)
      .filter((name) => entries[name].status === "failed")
      .sort();
  }
  await convert(cwd, "in/BAD.BAS");
  await convert(cwd, "CUT.ZIP");
  expect(await failuresAfter("A.BAS")).toEqual(["CUT.ZIP", "in/BAD.BAS"]);
  expect(await failuresAfter("in")).toEqual(["CUT.ZIP", "in/BAD.BAS", "in/WORSE.BAS"]);
  expect((await convert(cwd, "A.BAS")).status).toBe(0);
  expect(readText(cwd, "out/index.html")).toContain("WORSE.BAS");
  writeFiles(cwd, { "in/BAD.BAS": "CLS\n", "CUT.ZIP": zipSync({ "Z.BAS": strToU8("CLS\n") }) });
  expect(await failuresAfter("CUT.ZIP")).toEqual(["in/BAD.BAS", "in/WORSE.BAS"]);
  fs.rmSync(path.join(cwd, "in/WORSE.BAS"));
  expect(await failuresAfter("in")).toEqual([]);
});

test("unrelated projects keep their saves apart, and a project made afresh finds its own", async () => {
  const [one, two] = [1, 2].map(() => scratchFolder({ "src/X.BAS": "CLS\n" }));
  const nameIn = async (cwd: string) => saveNameOf((await convert(cwd, "src/X.BAS")).out, "x");
  const name = await nameIn(one);
  expect(await nameIn(two)).not.toBe(name);
  fs.rmSync(path.join(one, "out"), { recursive: true });
  expect(await nameIn(one)).toBe(name);
});

test("a missing module of a .MAK project is reported", async () => {
  const cwd = scratchFolder({ "A.BAS": "CLS\n", "A.MAK": "A.BAS\r\nGONE.BAS\r\n" });
  const { stderr, entries } = await convert(cwd, "A.BAS");
  expect(stderr).toContain("warning: Module not found: GONE.BAS");
  expect(entries["A.BAS"].status).toBe("partial");
});

describe("runs into one folder", () => {
  test("at once lose nothing", async () => {
    const folders = ["a", "b", "c", "d"];
    const cwd = scratchFolder(
      Object.fromEntries(folders.map((name) => [`${name}/GAME.BAS`, `PRINT "${name}"\n`])),
    );
    const runs = await Promise.all(folders.map((name) => qb2ts(["convert", name, "--out", "out"], { cwd })));
    const out = path.join(cwd, "out");
    expect(runs.map(({ status }) => status)).toEqual([0, 0, 0, 0]);
    const printed = readReport(out).map(({ files }) => /print\("(.)"/.exec(readText(out, files[0]))![1]);
    expect(printed.sort()).toEqual(folders);
  });

  test("are not held up by one that was killed", async () => {
    const many = Array.from({ length: 600 }, (_, n) => [`in/P${n}.BAS`, "PRINT 1\n".repeat(30)]);
    const cwd = scratchFolder({ ...Object.fromEntries(many), "A.BAS": "CLS\n" });
    const child = spawn(process.execPath, [BIN, "convert", "in", "--out", "out"], { cwd, stdio: "ignore" });
    const exit = once(child, "exit");
    await vi.waitUntil(() => fs.existsSync(path.join(cwd, "out/programs")), { interval: 1, timeout: 60_000 });
    child.kill("SIGKILL");
    await exit;
    expect(fs.existsSync(path.join(cwd, "out/.qb2ts/lock"))).toBe(true);
    const { status, stdout } = await convert(cwd, "A.BAS");
    expect([status, stdout]).toEqual([0, expect.not.stringContaining("Waiting")]);
  });
});
