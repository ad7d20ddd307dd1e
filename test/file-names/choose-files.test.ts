import { describe, expect, test } from "vitest";
import { chooseFiles, choosePrograms } from "../../src/compiler/file-names/choose-files.js";
import { transpileText } from "../support/transpile-text.js";

const PRIVATE = ["DIARY.TXT", "LETTER.TXT", "LEDGER.DAT", "TAXES.XLS", "my notes.txt", "HOME/MAP1.DAT"];

function namesOf(basic: string) {
  const { reach, diagnostics } = transpileText(`${basic}\n`);
  expect(diagnostics.filter(({ severity }) => severity === "error")).toEqual([]);
  return reach.fileNames!;
}

/** The choice for programs whose folder holds `files`, and private ones besides. */
function choose(programs: string | string[], files: string[] | Record<string, string> = []) {
  const texts = Array.isArray(files) ? Object.fromEntries(files.map((name) => [name, ""])) : files;
  const list = [...PRIVATE, ...Object.keys(texts)];
  const folder = { list: () => list, read: (name: string) => Buffer.from(texts[name] ?? "", "latin1") };
  const choice = chooseFiles([programs].flat().map(namesOf), folder, []);
  return {
    files: choice.files.toSorted(),
    open: choice.unresolved.map(({ use, pattern }) => `${use.span.line} ${use.statement} ${pattern}`),
  };
}

const open = (name: string) => `OPEN ${name} FOR INPUT AS 1`;
const NUMBER = "LTRIM$(STR$(n))";

describe("a name is followed through", () => {
  test.each([
    ["variables", `a$ = "on": b$ = a$ + "e": b$ = b$ + ".dat": ${open("b$")}`, ["ONE.DAT"]],
    ["a CONST", `CONST D = "GFX\\"\nBLOAD D + "A.BSV"`, ["gfx/a.bsv"]],
    ["arrays", `f$(1) = "A.X": f$(2) = "B.X": ${open("f$(n)")}`, ["A.X", "B.X"]],
    [
      "records",
      `TYPE T\nf AS STRING * 12\nEND TYPE\nDIM a AS T, b AS T\na.f = "A.X": b = a\n${open("b.f")}`,
      ["A.X"],
    ],
    ["DATA", `READ f$: ${open('f$ + ".X"')}\nDATA a, "b"`, ["A.X", "B.X"]],
    ["parameters", `S "A": S "B"\nSUB S (f$)\n${open('f$ + ".X"')}\nEND SUB`, ["A.X", "B.X"]],
    ["what a SUB gives back", `S f$: ${open("f$")}\nSUB S (g$)\ng$ = "A.X"\nEND SUB`, ["A.X"]],
    ["a FUNCTION", `${open('F$("A")')}\nFUNCTION F$ (s$)\nF$ = s$ + ".X"\nEND FUNCTION`, ["A.X"]],
    ["GOSUB", `f$ = "A.X": GOSUB 9: f$ = "B.X": GOSUB 9: END\n9 ${open("f$")}: RETURN`, ["A.X", "B.X"]],
    ["branches", `f$ = "A.X": IF n THEN f$ = "B.X"\n${open("f$")}`, ["A.X", "B.X"]],
    ["SWAP", `a$ = "A.X": SWAP a$, b$: ${open("b$")}`, ["A.X"]],
    ["MID$", open('MID$("AABB", n, 2) + ".X"'), ["AA.X", "BB.X"]],
    ["the MID$ statement", `f$ = "L0.X": MID$(f$, 2, 1) = CHR$(n): ${open("f$")}`, ["L7.X"]],
    ["numbers", open(`"L" + ${NUMBER} + ".TXT"`), ["L1.TXT", "L12.TXT"]],
    ["numbers alone", open(`"L" + ${NUMBER}`), ["L1"]],
    ["padded numbers", open(`"L" + RIGHT$("00" + MID$(STR$(n), 2), 3) + ".DAT"`), ["L007.DAT"]],
    ["long names", open(`"The Level " + ${NUMBER} + ".json"`), ["the level 1.json"]],
    ["a typed part", `INPUT n$: ${open('"MAP" + n$ + ".DAT"')}`, ["MAP1.DAT", "MapOfTheCave.dat"]],
    ["a typed part in a folder", `INPUT n$: ${open('"MAPS\\" + n$ + ".DAT"')}`, ["MAPS/CAVE.DAT"]],
    ["the author's folders", open('"C:\\QB\\GAME\\MAPS\\A.X"'), ["MAPS/A.X"]],
    ["a typed drive", `INPUT d$: ${open('d$ + ":\\A.X"')}`, ["A.X"]],
    ["CHDIR", `CHDIR "A": CHDIR "B": ${open('"C.X"')}`, ["A/B/C.X"]],
    ["BLOAD's own extension", 'f$ = "PIC": BLOAD f$', ["PIC.BAS"]],
    [
      "SHELL",
      'SHELL "type a.x | more": SHELL "copy b.x+c.x diary.txt": SHELL "sort < d.x"',
      ["A.X", "B.X", "C.X", "D.X"],
    ],
    ["a listing", 'SHELL "dir *.lvl /b > ledger.dat": FILES "*.MAP"', ["A.LVL", "B.MAP"]],
    ["a condition in SHELL", 'SHELL "if exist a.x type b.x"', ["A.X", "B.X"]],
    ["NAME", 'NAME "A.X" AS "DIARY.TXT"', ["A.X"]],
    ["an address", 'f$ = "A.X" + CHR$(0): p% = SADD(f$): CALL ABSOLUTE(p%, 0)', ["A.X"]],
  ])("%s", (_, basic, files) => {
    expect(choose(basic, files)).toEqual({ files, open: [] });
  });

  test("COMMON, from program to program", () => {
    const programs = [
      'COMMON who$, f$\nINPUT who$: f$ = "A": CHAIN "TWO"',
      'COMMON a$, b$\nb$ = b$ + ".X": CHAIN "THREE"',
      `COMMON c$, d$\n${open("d$")}`,
    ];
    expect(choose(programs, ["A.X"])).toEqual({ files: ["A.X"], open: [] });
  });

  test("files that are taken already, but not through their prose", () => {
    const files = {
      "GAME.CFG": '3,"cave"\r\n',
      "CAVE.TXT": "You find a diary here.\r\nhall\r\n",
      "HALL.TXT": "",
    };
    const basic = `${open('"GAME.CFG"')}: INPUT #1, n, f$: ${open('f$ + ".TXT"')}: ${open('MID$(f$, n) + ".TXT"')}`;
    expect(choose(basic, files).files).toEqual(["CAVE.TXT", "GAME.CFG", "HALL.TXT"]);
  });

  test("the records of a binary file", () => {
    const basic = `TYPE T\nf AS STRING * 8\nEND TYPE\nDIM r AS T\nOPEN "I.X" FOR RANDOM AS 1: GET 1, , r: BLOAD r.f`;
    const files = { "I.X": "\x01\0TREE.BSVROCK.BSV", "TREE.BSV": "", "ROCK.BSV": "", "SPARE.BSV": "" };
    expect(choose(basic, files).files).toEqual(["I.X", "ROCK.BSV", "TREE.BSV"]);
  });

  test("more DATA, and a longer chain, than are listed one by one", () => {
    const data = Array.from({ length: 600 }, (_, n) => `DATA room${n}`).join("\n");
    const chain = Array.from({ length: 6000 }, (_, n) => `v${n + 1}$ = v${n}$`).join("\n");
    const basic = `READ v0$\n${chain}\n${open('v6000$ + ".TXT"')}\n${data}`;
    expect(choose(basic, ["ROOM599.TXT", "ROOM600.TXT"]).files).toEqual(["ROOM599.TXT"]);
  });
});

describe("nothing is taken for", () => {
  test.each([
    [`INPUT f$\n${open("f$")}`, "2 OPEN *"],
    [`LINE INPUT f$\n${open('f$ + ".TXT"')}`, "2 OPEN *.TXT"],
    [`INPUT f$\n${open('f$ + ".DAT"')}`, "2 OPEN *.DAT"],
    [`INPUT f$\n${open('"L" + f$ + ".TXT"')}`, "2 OPEN L*.TXT"],
    [`DO: f$ = f$ + INKEY$: LOOP UNTIL n\nBLOAD f$`, "2 BLOAD *"],
    [`a$ = "diary": PRINT a$: INPUT a$\n${open('a$ + ".TXT"')}`, "2 OPEN *.TXT"],
    [open("COMMAND$"), "1 OPEN *"],
    ["INPUT c$: SHELL c$", "1 SHELL *"],
    ['SHELL "DIR"', "1 SHELL *.*"],
    ['FILES "*.TXT"', "1 FILES *.TXT"],
  ])("%j, which is reported", (basic, report) => {
    expect(choose(basic)).toEqual({ files: [], open: [report] });
  });

  test.each([
    'SHELL "CLS": SHELL "DEL DIARY.TXT"',
    `INPUT p$: ${open('"COM" + p$ + ":9600"')}`,
    'f$ = "DIARY.TXT": OPEN f$ FOR OUTPUT AS 1',
    `PRINT "DIARY.TXT": ${open('"MAP1.DAT"')}`,
  ])("%j", (basic) => {
    expect(choose(basic)).toEqual({ files: [], open: [] });
  });
});

test("a computed CHAIN finds the programs that fit", () => {
  const files = ["PART1.BAS", "PART2.BAS", "PARTY.BAS"];
  expect(choosePrograms(namesOf(`CHAIN "PART" + ${NUMBER}`), files)).toEqual({
    found: ["PART1.BAS", "PART2.BAS"],
    isAll: true,
  });
});
