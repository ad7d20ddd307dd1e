import { describe, expect, test } from "vitest";
import type { TranspileOptions } from "../../src/index.js";
import { transpileText } from "../support/transpile-text.js";

function convert(lines: string, options: TranspileOptions) {
  const { files, diagnostics } = transpileText(lines.replaceAll("|", "\n"), options);
  return { files, code: files[0].text, messages: diagnostics.map(({ message }) => message) };
}

function named(lines: string, names: Record<string, string>) {
  const { code, messages } = convert(lines, { names });
  expect(messages).toEqual([]);
  return code;
}

describe("a scope", () => {
  const TWO = "x = TIMER: PRINT x; x: A 1: B 2|SUB A (x)|PRINT x|END SUB|SUB B (x)|PRINT x|END SUB";

  test("comes before a key for the whole program", () => {
    expect(named(TWO, { x: "other", "a/x!": "width", "/x": "started" })).toMatch(
      /started = timer[^]*function a\(width[^]*function b\(other/,
    );
  });

  test("splits off a shared variable that a procedure or a subroutine uses for itself", () => {
    const code = named(
      "DIM SHARED i|INPUT i: A: PRINT i: GOSUB 9: END|9 FOR i = 1 TO 3: PRINT i: NEXT: RETURN|SUB A|PRINT 1|END SUB",
      { "9/i": "row" },
    );
    expect(code).toMatch(/i = await inputNumber[^]*for \(let row = 1/);
    expect(
      named("DIM SHARED i|INPUT i: PRINT i: A|SUB A|INPUT i: PRINT i|END SUB", { "A/i": "age" }),
    ).toMatch(/const i = await[^]*const age = await/);
  });

  test("is reported where it has no such name, though another thing got that name", () => {
    expect(convert(TWO, { names: { "a/x": "width", "c/x": "width" } }).messages).toEqual([
      "C/X was not named width",
    ]);
  });
});

describe("one use of a variable", () => {
  const RECYCLED = '10 INPUT "NAME"; A$|20 PRINT A$|30 PRINT A$: INPUT "TOWN"; A$|40 PRINT A$';

  test.each([
    { "a$@10": "player", "a$@30": "town" },
    { 'a$@input"name"': "player", "A$ @ TOWN": "town" },
    { "a$@20": "player", a$: "town" },
  ])("is split off inside one function by %j, wherever lines are added", (names) => {
    for (const start of ["", "5 CLS|6 BEEP|"])
      expect(named(start + RECYCLED, names)).toMatch(
        /const player = await[^]*print\(player\);\s*print\(player\);\s*const town = await[^]*print\(town\)/,
      );
  });

  test("takes along every mention that shares a value with it", () => {
    const code = named(
      "10 INPUT A|20 IF A > 5 THEN A = 5|30 Twice A|40 PRINT A|SUB Twice (n)|n = n * 2|END SUB",
      {
        "a@10": "level",
      },
    );
    expect(code).not.toMatch(/\ba\b/);
  });

  test("is reported where a trap may change the variable", () => {
    const trapped = "10 ON TIMER(1) GOSUB 50: TIMER ON|20 INPUT A: PRINT A|30 END|50 A = 1: RETURN";
    expect(convert(trapped, { names: { "a@20": "age" } }).messages).toEqual(["a@20 was not named age"]);
  });
});

describe("a chosen name outlasts the rewrite into", () => {
  test("a constant", () => {
    expect(named("m = 9: DIM a(m)|INPUT a(1): PRINT a(m)", { "/m!": "most", "a!()": "ages" })).toMatch(
      /const most = 9[^]*ages/,
    );
  });

  test("a table, and its fields", () => {
    const table = "DIM p(2)|FOR i = 0 TO 2: READ p(i): NEXT|INPUT n: PRINT p(n AND 1)|DATA 4,5,6";
    expect(named(table, { "p!()": "prices" })).toContain("const prices = [4, 5, 6]");
    const rows = "FOR i = 0 TO 1: READ a, b$: PRINT a; b$: NEXT|DATA 1,one,2,two";
    expect(named(rows, { "@DATA 1,one": "NUMBERS", a: "value", b$: "word" })).toMatch(
      /const NUMBERS = \[\s*\{ value: 1, word: "one" \}/,
    );
  });

  test("a parameter, and a field of the state", () => {
    expect(named("10 N = 1: GOSUB 50: N = 2: GOSUB 50: END|50 PRINT N: RETURN", { n: "count" })).toMatch(
      /\(count: number/,
    );
    const shared =
      "DIM SHARED a, b, c, d, e, f|DO: S: PRINT a; b; c; d; e; f: LOOP|SUB S|INPUT a, b, c, d, e, f|END SUB";
    expect(named(shared, { a: "lives" })).toContain("state.lives");
  });

  test("a part of a long function", () => {
    const section = (title: string) =>
      `|' ${title}|${Array.from({ length: 50 }, (_, n) => `PRINT ${n}`).join("|")}|`;
    const long = "CLS|" + ["Show the title", "Show the rules", "Show the end"].map(section).join("");
    expect(named(long, { "@show the rules": "explain" })).toContain("function explain(");
  });

  test("the label of a loop", () => {
    const loops = "10 INPUT A|20 FOR I = 1 TO 3|30 IF A = I THEN 10|40 PRINT I|50 NEXT|60 PRINT A: GOTO 10";
    expect(named(loops, { 10: "ask" })).toContain("continue ask;");
  });
});

describe("modules", () => {
  const SMALL = "A: B: GOSUB 90: END|90 PRINT 3: RETURN|SUB A|PRINT 1|END SUB|SUB B|PRINT 2|END SUB";

  test("take functions by their TypeScript or their BASIC names", () => {
    const { files, messages } = convert(SMALL, {
      split: true,
      names: { a: "drawMap" },
      modules: { drawMap: "graphics", 90: "graphics", B: "program" },
    });
    expect(messages).toEqual([]);
    expect(files.map(({ name, text }) => [name, text.match(/(?<=function )\w+/g)?.length])).toEqual([
      ["program.ts", 2],
      ["graphics.ts", 2],
    ]);
  });

  test("report an entry that moves nothing", () => {
    expect(convert(SMALL, { split: true, modules: { c: "sound", main: "sound" } }).messages).toEqual([
      "c was not put in the module sound",
      "main was not put in the module sound",
    ]);
  });
});
