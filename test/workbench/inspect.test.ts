import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { inspect, toDot } from "../../src/index.js";
import { qb2ts } from "../support/cli.js";
import { cases, readCase } from "../support/conformance.js";
import { listFiles, readText, scratchFolder } from "../support/files.js";
import { examplesOf } from "./support.js";

/** The edges of the first routine, between the first lines of their blocks. */
function edgesOf(source: string) {
  const [{ blocks, edges }] = inspect(source).routines;
  return edges.map(({ from, to, kind }) => `${blocks[from].line} ${kind} ${blocks[to].line}`);
}

const remarksOf = (source: string) =>
  inspect(source).functions.flatMap(({ remarks }) => remarks.map((r) => `${r.line} ${r.subject} ${r.text}`));

test("branches and loops become blocks and edges", () => {
  expect(edgesOf("INPUT a\nIF a THEN\nBEEP\nELSE\nCLS\nEND IF\nPRINT")).toEqual([
    "1 true 3",
    "1 false 5",
    "3 next 7",
    "5 next 7",
  ]);
  expect(edgesOf("FOR i = 1 TO 3\nBEEP\nNEXT\nCLS")).toEqual(["1 true 2", "1 false 4", "2 next 1"]);
  expect(edgesOf("DO\nINPUT a\nLOOP UNTIL a > 3\nCLS")).toEqual(["1 next 2", "2 false 2", "2 true 4"]);
});

test("jumps become edges", () => {
  const source = "10 INPUT a: GOSUB 50\n20 IF a THEN 10\n30 ON a GOTO 10, 40\n40 END\n50 RETURN";
  expect(edgesOf(source).sort()).toEqual([
    "1 false 3",
    "1 gosub 5",
    "1 true 1",
    "3 goto 1",
    "3 goto 4",
    "3 next 4",
  ]);
});

test("each block knows the function that it went to", () => {
  const { functions, calls, routines } = inspect(
    "GOSUB Greet: Wave: END\nGreet: BEEP: RETURN\nSUB Wave: END SUB",
  );
  expect(routines[0].blocks.map(({ owner }) => functions[owner].name)).toEqual(["main", "greet"]);
  expect(
    calls.map(({ from, to, kind }) => `${functions[from].name} ${kind} ${functions[to].name}`).sort(),
  ).toEqual(["main call wave", "main gosub greet"]);
});

test("it says which loops were recovered, and why a label remains", () => {
  const source = "Again: INPUT a\nFOR i = 1 TO 9\nIF i = a THEN GOTO Again\nPRINT i\nNEXT\nPRINT a";
  expect(remarksOf(source)).toEqual([
    "1 loop made from the jumps back to Again.",
    expect.stringMatching(/^1 label again remains because .* inside another loop .*line 3/),
  ]);
  expect(remarksOf("DO: INPUT a: LOOP WHILE a")).toEqual([]);
});

test("it says why there are scenes", () => {
  const room = (name: string, other: string) =>
    `${name}: PRINT "${name}": CLS: BEEP: COLOR 2: INPUT a\nIF a THEN GOTO ${other}\nEND`;
  const remarks = remarksOf(
    `INPUT a: IF a THEN GOTO Attic\n${room("Hall", "Attic")}\n${room("Attic", "Hall")}`,
  );
  expect(remarks).toHaveLength(2);
  for (const remark of remarks) expect(remark).toMatch(/scene (hall, attic|attic, hall) jump to each other/);
});

test("variables have both their names and types", () => {
  const { variables } = inspect(
    "TYPE P: x AS LONG: END TYPE\nDIM SHARED all(3) AS P\nINPUT A1%, n$\nShow\nSUB Show: PRINT all(1).x: END SUB",
    { names: { "a1%": "health" } },
  );
  expect(
    variables.map(({ basicName, basicType, name, type, home }) => [basicName, basicType, name, type, home]),
  ).toEqual([
    ["A1%", "INTEGER", "health", "number", "main"],
    ["n$", "STRING", "n", "string", "main"],
    ["all()", "P", "all", "P[]", "module"],
  ]);
});

test("the checklist has the lines that depend on hardware or timing", () => {
  const { checklist } = inspect(
    "RANDOMIZE TIMER\nOUT 968, 1\nPOKE 1, PEEK(2)\nFOR i = 1 TO 5000: NEXT\nPRINT TIMER\nCLS",
  );
  expect(checklist.map(({ subject, lines }) => [subject, ...lines.map(({ line }) => line)])).toEqual([
    ["Ports", 2],
    ["Memory", 3],
    ["Delay loops", 4],
    ["Clock", 5],
  ]);
});

test("the graphs of the conformance cases are whole", () => {
  for (const name of cases.filter((file) => /^(control|errors|events|procedures)/.test(file))) {
    const { functions, routines } = inspect(readCase(name).source);
    expect(routines, name).not.toEqual([]);
    for (const { blocks, edges } of routines) {
      expect(
        edges.filter(({ from, to }) => !blocks[from] || !blocks[to]),
        name,
      ).toEqual([]);
      expect(
        blocks.filter(({ owner }) => !functions[owner]),
        name,
      ).toEqual([]);
    }
  }
});

test("a program's text stays text in DOT", () => {
  expect(toDot(inspect('PRINT "\\N &lt;"'))).toContain('PRINT \\"\\\\N &amp;lt;\\"\\l"]');
});

test("the command writes JSON to standard output", async () => {
  const cwd = scratchFolder({ "A.BAS": "'$INCLUDE: 'B.BI'\nBLOAD \"GONE.BIN\"", "B.BI": "x = 1" });
  const json = JSON.parse((await qb2ts(["inspect", "A.BAS", "--format", "json"], { cwd })).stdout);
  expect(json).toMatchObject({
    version: 1,
    basic: [{ name: "A.BAS" }, { name: "B.BI" }],
    diagnostics: [{ code: "missing-file" }],
  });
});

test("the commands of docs/inspector.md write their files", async () => {
  const [cwd, temporary] = [scratchFolder({ "GAME.BAS": "CLS" }), scratchFolder()];
  const env = { TMPDIR: temporary, TEMP: temporary };
  for (const line of examplesOf("inspector.md")[0].text.trim().split("\n"))
    expect((await qb2ts(line.replace(/ *#.*/, "").split(" ").slice(1), { cwd, env })).status).toBe(0);
  expect(listFiles(cwd)).toEqual(["GAME.BAS", "game.dot", "game.html", "game.json"]);
  expect(listFiles(temporary)).toContainEqual(expect.stringMatching(/\/game\.html$/));
  expect(readText(cwd, "game.dot")).toMatch(/^digraph program \{/);
});

test("the command refuses what it cannot do, and never writes over the program", async () => {
  const cwd = scratchFolder({ "A.BAS": "CLS", "EMPTY.BAS": "" });
  expect((await qb2ts(["inspect", "A.BAS", "--out", "A.BAS"], { cwd })).status).toBe(2);
  expect(readText(cwd, "A.BAS")).toBe("CLS");
  expect(await qb2ts(["inspect", "EMPTY.BAS", "--out", "e.html"], { cwd })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("is empty"),
  });
  expect(fs.existsSync(path.join(cwd, "e.html"))).toBe(false);
});
