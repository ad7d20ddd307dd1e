import fs from "node:fs";
import path from "node:path";
import { eachMapping, TraceMap } from "@jridgewell/trace-mapping";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { runHeadless } from "../../runtime-lib/hosts/headless/index.js";
import { loadSources, transpile } from "../../src/index.js";
import { convert } from "../commands/support.js";
import { listFiles, readText, ROOT, scratchFolder, writeFiles } from "../support/files.js";
import { link, modulesInCycles, runModules, split, textsOf } from "./support.js";

const STARFALL = readText(ROOT, "fixtures", "example", "STARFALL.BAS");
const times = (count: number, line: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => line(index)).join("\n");

const GAME = `' A header
TYPE Ship: x AS INTEGER: END TYPE
CONST TOP = 3 ' the most
DIM SHARED hero AS Ship
DIM SHARED score% ' so far
DIM SHARED pattern%
DATA 5, 0
DO: READ hero.x: LOOP UNTIL hero.x
pattern% = 250 + hero.x
CALL Tally: CALL Tally: Stripe 7
PRINT score%; hero.x

' Adds up
SUB Tally
  STATIC visits%
  visits% = visits% + 1
  score% = score% + visits% * TOP
END SUB

SUB Stripe (n%)
  SCREEN 13: LINE (0, 0)-(9, 9), n%, , pattern%: SCREEN 0
END SUB`;

test("each kind of declaration gets its module, with its comments", async () => {
  const files = split(GAME, { names: { "pattern%": "style" } });
  const texts = textsOf(files);
  expect(texts["program.ts"]).toMatch(/^\/\/ A header\n/);
  expect(texts["types.ts"]).toMatch(/export interface Ship[^]*export function newShip/);
  expect(texts["constants.ts"]).toBe("export const TOP = 3; // the most\n");
  expect(texts["data.ts"]).toContain("export const data = new DataTable");
  expect(texts["state.ts"]).toContain("score: 0, // so far");
  const tally = files.find(({ text }) => text.includes("function tally"))!.text;
  expect(tally).toMatch(/^let tallyVisits = 0;[^]*\/\*\* Adds up \*\/\nexport function tally/m);
  expect(files.map(({ text }) => text).join()).toContain("{ style: state.style }");
  expect((await runModules(files)).output).toBe(" 9  5 \n");
});

test("reset forgets the variables of every module", async () => {
  const program = await link(split(GAME));
  for (const _ of [1, 2]) expect((await runHeadless(program)).output).toBe(" 9  5 \n");
});

test("CLEAR in a subroutine makes no cycle, and the host still finds reset", async () => {
  const files = split(`DIM SHARED a: PRINT a;: a = 1: GOSUB Wipe: Show: a = 2: GOSUB Wipe: END
    Wipe: PRINT a;: IF a = 9 THEN CLEAR
    RETURN
    SUB Show: PRINT a;: END SUB`);
  expect(modulesInCycles(files)).toEqual([]);
  expect(files[0].text).toContain('export { reset } from "./state.js"');
  const program = await link(files);
  for (const _ of [1, 2]) expect((await runHeadless(program)).output).toBe(" 0  1  1  2 ");
});

test("the program's own names are left alone", async () => {
  const files = split(
    `DIM SHARED state, n: state = 1: n = 2: Types: Hides 5: PRINT state; n
    SUB Types: state = state + n: END SUB
    SUB Hides (n): PRINT n;: END SUB`,
    { outputName: "state" },
  );
  expect(new Set(files.map(({ name }) => name)).size).toBe(files.length);
  expect((await runModules(files)).output).toBe(" 5  3  2 \n");
});

test("a local that hides a shared variable stays as it is, and so does a type of its name", async () => {
  const files = split(`DIM SHARED number, i: number = 1: i = 7: Show 2: Count: PRINT number; i
    SUB Show (k): number = number + k: i = i + 1: END SUB
    SUB Count: STATIC i: FOR i = 1 TO 2: PRINT i;: NEXT: END SUB`);
  expect(textsOf(files)["state.ts"]).toContain("number: 0");
  expect((await runModules(files)).output).toBe(" 1  2  3  8 \n");
});

test("scripts are divided as TypeScript is", () => {
  const source = "DIM SHARED a: GOSUB Wipe: GOSUB Wipe: END\nWipe: a = a + 1: IF a = 9 THEN CLEAR\nRETURN";
  const scripts = split(source, { language: "script" });
  expect(scripts.map(({ name }) => name)).toEqual(split(source).map(({ name }) => name.replace(/ts$/, "js")));
  expect(scripts[0].text).toMatch(/(\$module\d+) = require\("\.\/state\.js"\);\nexports\.reset = \1\.reset;/);
});

test("no state object has more fields than V8 keeps fast", async () => {
  const files = split(`${times(200, (n) => `DIM SHARED v${n}: v${n} = VAL("${n}")`)}
    Sum
    SUB Sum\n${times(200, (n) => `t = t + v${n}`)}\nPRINT t: END SUB`);
  const objects = [...textsOf(files)["state.ts"].matchAll(/return \{\n([^]*?)\n  \};/g)];
  expect(objects.map(([, fields]) => fields.split("\n").length)).toEqual([127, 73]);
  expect((await runModules(files)).output).toBe(" 19900 \n");
});

test("the modules of a project follow what has moved", async () => {
  const texts: Record<string, string> = {
    "A.MAK": "A.BAS\nB.BAS",
    "A.BAS": "DECLARE SUB Bump ()\nCOMMON SHARED n\nn = 1: Bump: Bump\nSUB Show (k): PRINT n; k;: END SUB",
    "B.BAS":
      "DECLARE SUB Show (k)\nCOMMON SHARED n\nDIM SHARED own\nSUB Bump: n = n + 1: own = own + 5: Show own: END SUB",
  };
  const read = (name: string) => Buffer.from(texts[name]);
  const files = split(loadSources("A.MAK", read("A.MAK"), { list: () => Object.keys(texts), read }, "437"));
  expect((await runModules(files)).output).toBe(" 2  5  3  10 ");
});

test("a long cycle of scenes is cut up", async () => {
  const rooms = times(
    150,
    (n) =>
      `r${n}: PRINT ${n};: k = k + 1\nIF k > 40 THEN END\nIF k MOD 2 THEN GOTO r${(n * 7 + 3) % 150}\nIF k MOD 3 THEN GOTO r${(n * 11 + 1) % 150}`,
  );
  const source = `${rooms}\nGOTO r0`;
  const files = split(source);
  expect(Math.max(...files.map(({ text }) => text.split("\n").length))).toBeLessThan(1000);
  expect((await runModules(files)).output).toBe((await runModules(transpile(source).files)).output);
});

test("any call graph splits without a cycle and runs the same", async () => {
  const body = fc.record({
    calls: fc.array(fc.nat(15), { maxLength: 3 }),
    variable: fc.nat(5),
    size: fc.nat(25),
  });
  const property = fc.asyncProperty(fc.array(body, { minLength: 16, maxLength: 16 }), async (bodies) => {
    const subs = bodies.map(
      ({ calls, variable, size }, n) =>
        `SUB P${n}\nfuel = fuel - 1: IF fuel < 0 THEN EXIT SUB\n${times(size, () => (n % 2 ? "CLS" : "k = 1"))}
        v${variable} = v${variable} + ${n}: PRINT v${variable};\n${calls.map((callee) => `CALL P${callee}`).join("\n")}\nEND SUB`,
    );
    const source = `DIM SHARED fuel, v0, v1, v2, v3, v4, v5\nfuel = 50: CALL P0: CALL P1\n${subs.join("\n")}`;
    const files = split(source);
    expect(modulesInCycles(files)).toEqual([]);
    expect((await runModules(files)).output).toBe((await runModules(transpile(source).files)).output);
  });
  await fc.assert(property, { seed: 8, numRuns: 25 });
});

test("--split keeps source maps and the project's Prettier settings, and leaves a small program whole", async () => {
  const cwd = scratchFolder({
    "BIG.BAS": STARFALL,
    "SMALL.BAS": GAME,
    "out/.prettierrc": '{ "useTabs": true, "semi": false }',
  });
  const { out, entries } = await convert(cwd, "BIG.BAS", "SMALL.BAS", "--split");
  expect(entries["SMALL.BAS"].files).toEqual(["programs/small/small.ts"]);
  expect(entries["BIG.BAS"].files[0]).toBe("programs/big/big.ts");
  const pairs: string[] = [];
  for (const file of entries["BIG.BAS"].files) {
    const lines = readText(out, file).split("\n");
    eachMapping(new TraceMap(readText(out, `${file}.map`)), (at) => {
      const basic = STARFALL.split(/\r?\n/)[at.originalLine! - 1].slice(at.originalColumn!);
      pairs.push(`${basic} => ${lines[at.generatedLine - 1].slice(at.generatedColumn)}`);
    });
  }
  expect(pairs).toContain("lives = 3 => state.lives = 3");
  expect(pairs).toContain("lives = lives - 1 => state.lives--");
  expect(pairs).toContain("SUB ShowScore => export function showScore(): void {");
  expect(readText(out, "programs/big/big.ts")).toContain("\n\tscreen(13)\n");

  await convert(cwd, "BIG.BAS");
  expect(listFiles(path.join(out, "programs", "big"))).toEqual(["big.ts", "big.ts.map", "index.html"]);
});

test("--check names the BASIC line of a type error, unless the file was edited", async () => {
  const cwd = scratchFolder({ "A.BAS": "PRINT 1\n\n  BEEP" });
  const { out, status, stderr } = await convert(cwd, "A.BAS", "--check");
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });

  writeFiles(out, {
    "runtime/index.ts": "export function print(_: number) {}\nexport async function beep(_: number) {}",
  });
  const broken = await convert(cwd, "A.BAS", "--check");
  expect(broken.status).toBe(1);
  expect(broken.stderr).toMatch(
    /^A\.BAS:3:3: error: TS2554 at programs\/a\/a\.ts:\d+:\d+: Expected 1 arguments/,
  );

  fs.appendFileSync(path.join(out, "programs/a/a.ts"), "\n");
  const { diagnostics } = (await convert(cwd, "A.BAS", "--check")).entries["A.BAS"];
  expect(diagnostics).toMatchObject([{ code: "typecheck", line: 1, length: 0 }]);
});
