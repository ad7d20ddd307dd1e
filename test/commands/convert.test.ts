import fs from "node:fs";
import path from "node:path";
import { originalPositionFor, TraceMap } from "@jridgewell/trace-mapping";
import { describe, expect, test } from "vitest";
import { qb2ts, typeErrors } from "../support/cli.js";
import { listFiles, readText, scratchFolder, writeFiles } from "../support/files.js";
import { convert, readReport, TOKENISED } from "./support.js";

const HELLO = 'CLS\nscore = 1\nPRINT "Hello"; score\n';

function basicLineOf(file: string, text: string) {
  const lines = readText(file).split("\n");
  const index = lines.findIndex((line) => line.includes(text));
  const position = { line: index + 1, column: lines[index].indexOf(text) };
  const { source, line } = originalPositionFor(new TraceMap(readText(`${file}.map`)), position);
  return `${source}:${line}`;
}

describe("one program", () => {
  test("becomes a project that type-checks with nothing installed", async () => {
    const { status, stderr, out, entries } = await convert(
      scratchFolder({ "HELLO.BAS": HELLO }),
      "HELLO.BAS",
    );
    expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
    expect(entries["HELLO.BAS"]).toMatchObject({ status: "converted", files: ["programs/hello/hello.ts"] });
    expect(readText(out, "index.html")).toContain('"./programs/hello/hello.ts"');
    expect(basicLineOf(path.join(out, "programs/hello/hello.ts"), '"Hello"')).toBe("HELLO.BAS:3");
    expect(await typeErrors(out)).toBe("");
  });

  test("brings the files that it reads, and names those that are missing", async () => {
    const text = 'OPEN "c:\\game\\levels\\one.dat" FOR INPUT AS 1\nBLOAD "GONE.PIC"\n';
    const cwd = scratchFolder({ "game/G.BAS": text, "game/Levels/ONE.DAT": "1", "game/OTHER.DAT": "2" });
    const { status, out, entries } = await convert(cwd, "game/G.BAS");
    expect(status).toBe(0);
    expect(listFiles(path.join(out, "public"))).toEqual(["files/levels/ONE.DAT"]);
    expect(entries["game/G.BAS"]).toMatchObject({
      status: "partial",
      diagnostics: [{ code: "missing-file", line: 2, column: 8 }],
    });
  });

  test("brings the files that fit a computed name, but nothing that a link leads to outside", async () => {
    const cwd = scratchFolder({
      "game/G.BAS": 'READ f$\nOPEN f$ + ".DAT" FOR INPUT AS 1\nDATA A#1, LINK\n',
      "game/A#1.DAT": "1",
      SECRET: "",
    });
    fs.symlinkSync(path.join(cwd, "SECRET"), path.join(cwd, "game/LINK.DAT"));
    const { out } = await convert(cwd, "game/G.BAS");
    expect(listFiles(path.join(out, "public"))).toEqual(["files/game/A-1.DAT"]);
    expect(readText(out, "index.html")).toContain('"A#1.DAT": "./files/game/A-1.DAT"');
    fs.rmSync(out, { recursive: true });
    await convert(cwd, "game/G.BAS", "--no-assets");
    expect(fs.existsSync(path.join(out, "public"))).toBe(false);
  });

  test("has its recovered text beside it if it was binary", async () => {
    const { out } = await convert(scratchFolder({ "OLD.BAS": TOKENISED }), "OLD.BAS");
    expect(readText(out, "programs/old/old.bas")).toBe('10 PRINT "OLD"\n');
  });

  test("has its recovered text even if that is no valid program", async () => {
    const damaged = Buffer.from(TOKENISED.toString("latin1").replace('"OLD"', "((((("), "latin1");
    const { status, out } = await convert(scratchFolder({ "OLD.BAS": damaged }), "OLD.BAS");
    expect([status, readText(out, "programs/old/old.bas")]).toEqual([1, "10 PRINT (((((\n"]);
  });

  test("is read in the given code page", async () => {
    const cwd = scratchFolder({ "A.BAS": Buffer.from('PRINT "\x9b"\n', "latin1") });
    const { out } = await convert(cwd, "A.BAS", "--codepage", "850");
    expect(readText(out, "programs/a/a.ts")).toContain('print("ø")');
  });

  test("takes names and settings from the file beside it", async () => {
    const settings = '\uFEFF{ "speed": "386", "names": { "score": "points" } }';
    const { out } = await convert(
      scratchFolder({ "HELLO.BAS": HELLO, "hello.qb2ts.json": settings }),
      "HELLO.BAS",
    );
    expect(readText(out, "programs/hello/hello.ts")).toContain("points");
    expect(readText(out, "index.html")).toContain('speed: "386"');
  });

  test("follows the project's Prettier configuration, and its source map follows too", async () => {
    const cwd = scratchFolder({
      "HELLO.BAS": HELLO,
      "out/.prettierrc": '{ "singleQuote": true, "printWidth": 20 }',
    });
    const { out } = await convert(cwd, "HELLO.BAS");
    expect(readText(out, "programs/hello/hello.ts")).toContain("    'Hello',\n");
    expect(basicLineOf(path.join(out, "programs/hello/hello.ts"), "print(")).toBe("HELLO.BAS:3");
  });
});

describe("bad input", () => {
  test.each([
    ["an empty file", "", /BAD\.BAS is empty/],
    ["a picture", Buffer.from("\x89PNG\r\n\x1a\n", "latin1"), /not a BASIC program/],
  ])("%s leaves only the report", async (_kind, content, cause) => {
    const { status, stderr, out } = await convert(scratchFolder({ "BAD.BAS": content }), "BAD.BAS");
    expect(status).toBe(1);
    expect(stderr.split("\n")[0]).toMatch(cause);
    expect(listFiles(out)).toEqual(["report.json"]);
  });

  test("a syntax error is shown in its place", async () => {
    const { status, stderr, entries } = await convert(
      scratchFolder({ "BAD.BAS": "CLS\nPRINT (1 +\n" }),
      "BAD.BAS",
    );
    expect(status).toBe(1);
    expect(stderr).toMatch(/^BAD\.BAS:2:\d+: error: /);
    expect(stderr).toContain("> 2 | PRINT (1 +");
    expect(stderr).not.toMatch(/^ +at /m);
    expect(entries["BAD.BAS"].diagnostics[0].code).toMatch(/^syntax/);
  });

  test.each([
    [["GONE.BAS"], /GONE\.BAS does not exist/],
    [["A.BAS", "--codepage", "1"], /"codepage" must be one of/],
    [["A.BAS", "--config", "bad.json"], /"sped" is no setting/],
    [["A.BAS", "--nonsense"], /unknown option/],
    [["empty"], /no \.BAS file/],
  ])("%j is wrong usage and writes nothing", async (args, cause) => {
    const cwd = scratchFolder({ "A.BAS": HELLO, "bad.json": '{ "sped": 1 }', "empty/README": "" });
    const { status, stderr, out } = await convert(cwd, ...args);
    expect(status).toBe(2);
    expect(stderr.split("\n")[0]).toMatch(cause);
    expect(fs.existsSync(out)).toBe(false);
  });

  test("an input folder is not written to", async () => {
    const cwd = scratchFolder({ "A.BAS": HELLO });
    expect((await qb2ts(["convert", ".", "--out", "."], { cwd })).status).toBe(2);
    expect(listFiles(cwd)).toEqual(["A.BAS"]);
  });

  test("a link does not lead the output elsewhere", async () => {
    const cwd = scratchFolder({ "A.BAS": HELLO, "elsewhere/KEEP": "", "out/KEEP": "" });
    fs.symlinkSync(path.join(cwd, "elsewhere"), path.join(cwd, "out/programs"));
    expect((await convert(cwd, "A.BAS", "--force")).stderr).toMatch(/leads out of the project/);
    expect(listFiles(path.join(cwd, "elsewhere"))).toEqual(["KEEP"]);
  });
});

describe("a second run", () => {
  test("skips what is unchanged, follows includes, and keeps what a person edited", async () => {
    const cwd = scratchFolder({ "A.BAS": HELLO, "B.BAS": "'$INCLUDE: 'B.BI'\n", "B.BI": 'PRINT "one"\n' });
    const { out } = await convert(cwd, ".");
    const [a, b] = ["a/a.ts", "b/b.ts"].map((name) => path.join(out, "programs", name));
    const { ino } = fs.statSync(a);
    writeFiles(cwd, { "B.BI": 'PRINT "two"\n' });
    expect((await convert(cwd, ".")).stdout).toContain("2 converted (1 unchanged)");
    expect(fs.statSync(a).ino).toBe(ino);
    expect(readText(b)).toContain('"two"');

    fs.appendFileSync(b, "// mine\n");
    writeFiles(cwd, { "B.BI": 'PRINT "three"\n' });
    expect((await convert(cwd, ".")).stdout).toMatch(/Merged with your edits:\n +programs\/b /);
    expect(readText(b)).toMatch(/"three".*mine/s);
    await convert(cwd, ".", "--force");
    expect(readText(b)).not.toContain("mine");
  });

  test("notices a missing file that has turned up in a subfolder", async () => {
    const cwd = scratchFolder({ "in/A.BAS": "'$INCLUDE: 'A.BI'\n", "in/B.BAS": HELLO });
    expect((await convert(cwd, "in")).stdout).toContain("1 converted, 1 partial");
    writeFiles(cwd, { "in/include/A.BI": "CLS\n" });
    expect((await convert(cwd, "in")).stdout).toContain("2 converted (1 unchanged)");
  });

  test("keeps files that it never wrote, and the programs of earlier runs", async () => {
    const cwd = scratchFolder({ "one/A.BAS": HELLO, "two/A.BAS": "BEEP\n", "out/package.json": "{}" });
    await convert(cwd, "one/A.BAS");
    const { out } = await convert(cwd, "two/A.BAS");
    expect(readText(out, "package.json")).toBe("{}");
    expect(readReport(out).map(({ files }) => files[0])).toEqual([
      "programs/two-a/two-a.ts",
      "programs/a/a.ts",
    ]);
  });

  test.each([
    ["of a newer format", (text: string) => text.replace('"version":1', '"version":2'), /newer qb2ts/],
    ["that is cut short", (text: string) => text.slice(0, 99), /is damaged/],
    ["that leads outside", (text: string) => text.replace('"name":"a"', '"name":"../../a"'), /is damaged/],
  ])("stops at a manifest %s", async (_kind, change, cause) => {
    const cwd = scratchFolder({ "A.BAS": HELLO });
    const manifest = path.join((await convert(cwd, "A.BAS")).out, ".qb2ts", "manifest.json");
    fs.writeFileSync(manifest, change(readText(manifest)));
    const { status, stderr } = await convert(cwd, "A.BAS");
    expect([status, stderr]).toEqual([2, expect.stringMatching(cause)]);
    expect(fs.readdirSync(cwd).sort()).toEqual(["A.BAS", "out"]);
  });

  test("knows its programs again after the project has moved", async () => {
    const cwd = scratchFolder({ "A.BAS": HELLO, "deeper/KEEP": "" });
    fs.renameSync((await convert(cwd, "A.BAS")).out, path.join(cwd, "deeper/moved"));
    await qb2ts(["convert", "A.BAS", "--out", "deeper/moved"], { cwd });
    expect(fs.readdirSync(path.join(cwd, "deeper/moved/programs"))).toEqual(["a"]);
  });
});
