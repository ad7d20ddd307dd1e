import { describe, expect, test } from "vitest";
import { MAX_SOURCE_BYTES } from "../../src/compiler/source/decode.js";
import { raw, textOf, utf8 } from "./support.js";

const PROGRAM = 'PRINT "╔═é"\nEND\n';
const FIRST = 'PRINT "\xc9\xcd\x82"';

describe("one program, however it was saved", () => {
  test.each([
    ["CRLF", raw(`${FIRST}\r\nEND\r\n`)],
    ["LF", raw(`${FIRST}\nEND\n`)],
    ["CR", raw(`${FIRST}\rEND\r`)],
    ["CR CR LF", raw(`${FIRST}\r\r\nEND\r\r\n`)],
    ["no last line end", raw(`${FIRST}\r\nEND`)],
    ["^Z and junk", raw(`${FIRST}\r\nEND\r\n\x1a\x01\x02DATA 1\r\n`)],
    ["^Z in the last line", raw(`${FIRST}\r\nEND\x1ajunk\r\nmore`)],
    ["NUL padding", raw(`${FIRST}\r\n\0\0END\r\n\0\0\0\0`)],
    ["UTF-8", utf8(PROGRAM)],
    ["UTF-8 with a byte-order mark", utf8(`\ufeff${PROGRAM}`)],
    ["decomposed UTF-8", utf8(PROGRAM.normalize("NFD"))],
    ["UTF-8 with other bytes after ^Z", Buffer.concat([utf8(PROGRAM), raw("\x1a\xff\xfe")])],
  ])("%s", (_, bytes) => expect(textOf(bytes)).toBe(PROGRAM));

  test("in another code page", () => {
    expect(textOf(raw('PRINT "\x84\xa0"'), "866")).toBe('PRINT "Да"\n');
    expect(textOf(raw('PRINT "\x9b"'), "cp850")).toBe('PRINT "ø"\n');
  });

  test("with the glyphs of control bytes", () => {
    expect(textOf(utf8('PRINT "☺♥→⌂"'))).toBe('PRINT "\x01\x03\x1a\x7f"\n');
  });
});

test("strings, remarks and DATA keep every byte", () => {
  const text = 'PRINT "\x01\x1a\f\t"\t\' \x1a\nDATA \x02, b: REM \x1a\nEND\n';
  expect(textOf(raw(text))).toBe(text);
  expect(textOf(raw('A$ =\xff"\xff"'))).toBe('A$ = "\u00a0"\n');
});

test("a form feed in code is a space", () => {
  expect(textOf(raw("CLS\r\n\f\r\nEND"))).toBe("CLS\n \nEND\n");
});

describe("a listing pasted from a web page", () => {
  test.each([
    ["PRINT “Hello”; a – 1", 'PRINT "Hello"; a - 1'],
    ["PRINT “LEVEL 1″: a$ = ””", 'PRINT "LEVEL 1": a$ = ""'],
    ['PRINT “one"; "two”', 'PRINT "one"; "two"'],
    ["\u00a0\u00a0x\u200b = −1 ‘ it’s “odd”", "  x = -1 ' it's “odd”"],
    ["PRINT “Don’t…”", `PRINT "Don't..."`],
    ['PRINT "a “quoted” word"', 'PRINT "a “quoted” word"'],
    ["DATA “a:b”, –1: PRINT\u00a01", 'DATA "a:b", -1: PRINT 1'],
    ["remark$ =\u00a0“a”", 'remark$ = "a"'],
  ])("%s", (pasted, clean) => expect(textOf(utf8(pasted))).toBe(`${clean}\n`));
});

describe("refuses, and names the cause", () => {
  test.each([
    ["syntax-empty", /GAME.BAS is empty/, raw("")],
    ["syntax-empty", /empty/, raw(" \r\n\x1a")],
    ["syntax-not-basic", /executable/, raw("MZ\x90\0\x03\0")],
    ["syntax-not-basic", /BSAVE/, raw("\xfd\0\xb8\0\0\x02\0A\x07")],
    ["syntax-not-basic", /zip/, raw("PK\x03\x04")],
    ["syntax-not-basic", /binary data/, raw("RIFF\x24\x08\0\0WAVE\x1a")],
    ["syntax-not-basic", /binary data/, raw("a\x01\x02\x03\x04\x05\x06b")],
    ["syntax-unsupported-format", /UTF-16/, Buffer.from("\ufeffPRINT 1", "utf16le")],
    ["syntax-unsupported-format", /save it as text/, raw("\xfc\x08\x01\0\x0e\0")],
    ["syntax-too-large", /8 MiB/, new Uint8Array(MAX_SOURCE_BYTES + 1)],
  ])("%s: %s", (code, message, bytes) => {
    expect(() => textOf(bytes)).toThrow(message);
    expect(() => textOf(bytes)).toThrow(expect.objectContaining({ code }));
  });

  test("an unknown code page", () => expect(() => textOf(raw("END"), "932")).toThrow(/known ones are 437/));
});

test("a variable may be called MZ", () => expect(textOf(raw("MZ = 1"))).toBe("MZ = 1\n"));
