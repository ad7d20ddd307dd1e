import { describe, expect, test } from "vitest";
import { loadSources, transpile } from "../../src/index.js";
import { runBasic } from "../support/run-basic.js";
import { transpileText } from "../support/transpile-text.js";
import { raw, textOf, utf8 } from "./support.js";

const NO_FILES = { list: () => [], read: () => new Uint8Array() };
const diagnosticsOf = (bytes: Uint8Array, codePage = "437") =>
  transpile(loadSources("GAME.BAS", bytes, NO_FILES, codePage), { codePage }).diagnostics;

describe("no-break spaces, here written as ~", () => {
  test.each([
    ["DATA 10,~ 5,~a~b~", "DATA 10,  5, a b "],
    ['DRAW "R10~ D10" + "~"', 'DRAW "R10  D10" + " "'],
    ['t$ = "L8~C"\nDATA "O3~D"\nPLAY t$', 't$ = "L8 C"\nDATA "O3 D"\nPLAY t$'],
    ['~CLS\nIF k$ = "~" THEN END', ' CLS\nIF k$ = " " THEN END'],
    ['PRINT ASC("~")\nDRAW "R1"', 'PRINT ASC("~")\nDRAW "R1"'],
    ['DATA "A~B"', 'DATA "A~B"'],
  ])("%j", (pasted, clean) => {
    expect(textOf(utf8(pasted.replaceAll("~", "\u00a0"))).replaceAll("\u00a0", "~")).toBe(`${clean}\n`);
  });

  test("byte 255 of a DOS file stays", () => expect(textOf(raw("DATA \xffa"))).toBe("DATA \u00a0a\n"));
});

describe("a listing between tags keeps its lines", () => {
  test.each([
    ["[code]\nCLS\n[/code]", "\nCLS\n"],
    ["[CODE=qb]CLS\nEND[/CODE]", "CLS\nEND\n"],
    ["[code]\nCLS", "\nCLS\n"],
    ["Try this:\n[code]\nCLS\n[/code]\nThanks", "' Try this:\n\nCLS\n\n' Thanks\n"],
    ["```basic\nCLS\n```\nor\n```\nEND\n```\n", "\nCLS\n\n' or\n\nEND\n\n"],
    ["<pre><code>PRINT 1 &lt; &amp;H2\n</code></pre>", "PRINT 1 < &H2\n"],
    ['PRINT "[code]"\n\' [/code]', 'PRINT "[code]"\n\' [/code]\n'],
    ["CLS\n[code]\nGOTO [code]", "CLS\n[code]\nGOTO [code]\n"],
  ])("%j", (posted, clean) => expect(textOf(utf8(posted))).toBe(clean));
});

describe("Windows text", () => {
  const source = raw('\x91 It\x92s\r\nPRINT \x93Caf\xe9\x94; ASC("\xe9") \x96\xa01; CHR$(201)\r\n');

  test("runs as its UTF-8 twin does, on a PC with the DOS code page", async () => {
    expect((await runBasic(source, { codepage: "1252" })).output).toBe("Café 129 ╔\n");
    expect((await runBasic(raw('PRINT ASC("\xc4")'), { codepage: "1251" })).output).toBe(" 132 \n");
  });

  test("is named when it does not parse as DOS text", () => {
    expect(diagnosticsOf(source)[0].hint).toContain("--codepage 1252");
  });

  test("is named when only its words are wrong", () => {
    expect(diagnosticsOf(raw('PRINT "Caf\xe9"'))).toMatchObject([{ code: "encoding-windows", line: 1 }]);
    expect(diagnosticsOf(raw('PRINT "Caf\x82 \xc9\xcd\xbb 2\xe3r gro\xe1"'))).toEqual([]);
  });
});

describe("a character outside the code page", () => {
  test.each([
    ['PRINT "ÉÍÍ»"', /"Í" is not in code page 437/, /Latin-1.*"╔══╗"/],
    ['PRINT "ÄÄÄÄ"', /box drawing/, /"────"/],
    ['PRINT ASC("Í")', /becomes "\?"/, /--codepage 850.*Latin-1/],
    ["DATA Да", /"Д"/, /--codepage 866/],
    ['PRINT "\ufffd"', /not in code page/, /original DOS file/],
    ['PRINT "😀"', /"😀"/, /Replace it/],
  ])("%s", (source, message, hint) => {
    const [warning, ...others] = diagnosticsOf(utf8(source));
    expect(warning.message).toMatch(message);
    expect(warning.hint).toMatch(hint);
    expect(others).toEqual([]);
  });

  test("is no matter in a comment, or where the PC has it", () => {
    expect(diagnosticsOf(utf8('PRINT "é╔§♥" \' Да'))).toEqual([]);
    expect(diagnosticsOf(utf8('PRINT "Да"'), "866")).toEqual([]);
  });

  test("is found in an include", () => {
    const { diagnostics } = transpileText("'$INCLUDE: 'A.BI'", {}, { "A.BI": '\nCONST A$ = "Í"' });
    expect(diagnostics).toMatchObject([{ file: "A.BI", line: 2, column: 13 }]);
  });
});

describe("the real cause is named", () => {
  test("of an include above the program's folder", async () => {
    const source = "'$INCLUDE: '..\\inc\\T.BI'\nDIM v AS T";
    const cause = "..\\inc\\T.BI is outside the program's folder";
    expect(transpileText(source).diagnostics[0].message).toContain(cause);
    expect((await runBasic(source)).error).toContain(cause);
  });

  test.each(['PRINT@64,"HI"', '10 PRINT @ 64,"A"\n20 PRINT@128,"B"', '10 CLS\n20 CLS\n30 PRINT@0,"A"'])(
    "of %j",
    (source) => expect(transpileText(source).diagnostics[0].message).toContain("TRS-80"),
  );

  test("of a tokenised TRS-80 program", () => {
    const program = raw('\xff\xf0\x42\x0a\0\x84:A\xd55\0\xfa\x42\x14\0\xb2@64,"HI"\0\0\0');
    expect(() => textOf(program)).toThrow(/TRS-80/);
  });
});

test("a name may start with REM_ if the program uses it as one", async () => {
  expect((await runBasic("rem_left = 2\nREM_x = 1: PRINT 0\nPRINT rem_left")).output).toBe(" 2 \n");
});
