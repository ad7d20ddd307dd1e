import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import type { Step } from "../../src/compiler/model/places.js";
import { structureProgram } from "../../src/compiler/structure/structure-program.js";
import { ROOT } from "../support/files.js";
import { bind, FORMS } from "./support.js";

function outlineOf(steps: readonly Step[]): string {
  const braced = (body: readonly Step[]) => `{${outlineOf(body)}}`;
  const outline = (step: Step): string => {
    switch (step.kind) {
      case "if":
        return `if${braced(step.consequent)}${step.otherwise.length > 0 ? `else${braced(step.otherwise)}` : ""}`;
      case "loop":
        return `${step.test ? { top: "while", bottom: "do" }[step.test.at] : "loop"}${braced(step.body)}`;
      case "for":
      case "block":
        return step.kind + braced(step.body);
      case "select":
        return `select${[...step.cases.map(({ body }) => body), step.otherwise].map(braced).join("")}`;
      case "builtin":
        return step.args[0]?.kind === "string" ? step.args[0].value : step.builtin.key;
      case "attempt":
        return `attempt(${outline(step.action)})`;
      case "enter":
        return `${step.catchesJumps ? "gosub" : "enter"}(${step.place.name})`;
      case "transfer":
        return `${step.via}(${step.place.name})`;
      case "unwind":
        return `unwind(${step.place.name})`;
      case "comment":
        return `'${step.text.trim()}'`;
      default:
        return step.kind;
    }
  };
  return steps
    .filter(({ kind }) => kind !== "blank")
    .map(outline)
    .join(" ");
}

/** The places of the main program, a line each. `|` separates BASIC's lines, and a PRINT shows as its text. */
function shapeOf(source: string, form: (typeof FORMS)[number] = "structured") {
  const [{ places }] = structureProgram(bind(source.replaceAll(" | ", "\n")), form).values();
  return places
    .map(({ role, name, body }) => (role === "entry" ? "" : `${role} ${name}: `) + outlineOf(body))
    .join("\n");
}

describe("branches and loops", () => {
  test.each([
    ["a skip", '10 IF a THEN 30 | 20 ?"A" | 30 ?"B"', "if{A} B"],
    ["if and else", '10 IF a THEN 40 | 20 ?"A" | 30 GOTO 50 | 40 ?"B" | 50 ?"C"', "if{A}else{B} C"],
    ["tests in a row", '10 IF a THEN 40 | 20 IF b THEN 40 | 30 ?"A" | 40 ?"B"', "if{A} B"],
    [
      "an else-if chain",
      '10 IF a THEN ?"A": GOTO 40 | 20 IF b THEN ?"B": GOTO 40 | 30 ?"C" | 40 ?"D"',
      "if{A}else{if{B}else{C}} D",
    ],
    ["a test at the bottom", '10 ?"A" | 20 IF a THEN 10 | 30 ?"B"', "do{A} B"],
    ["a test at the top", '10 IF a THEN 40 | 20 ?"A" | 30 GOTO 10 | 40 ?"B"', "while{A} B"],
    [
      "a test in the middle",
      '10 ?"A" | 20 IF a THEN 50 | 30 ?"B" | 40 GOTO 10 | 50 ?"C"',
      "loop{A if{break} B} C",
    ],
    [
      "a jump back to DO",
      '10 DO | 20 IF a THEN 10 | 30 ?"A" | 40 LOOP WHILE b | 50 ?"B"',
      "loop{if{continue} A if{break}} B",
    ],
    ["a jump out of FOR", '10 FOR i = 1 TO 3 | 20 IF a THEN 40 | 30 NEXT | 40 ?"A"', "for{if{break}} A"],
    [
      "a jump to NEXT",
      '10 FOR i = 1 TO 3 | 20 IF a THEN 40 | 30 ?"A": ?"B": ?"C": ?"D" | 40 NEXT',
      "for{if{continue} A B C D}",
    ],
    [
      "ON GOTO",
      '10 ON a GOTO 20, 30, 40 | 20 ?"A": GOTO 50 | 30 ?"B": GOTO 50 | 40 ?"C" | 50 ?"D"',
      "select{B}{C}{'Case 1, or out of range' A} D",
    ],
    [
      "a short ending",
      '10 FOR i = 1 TO 3 | 20 IF a THEN 50 | 30 NEXT | 40 ?"A" | 50 ?"B"',
      "for{if{B leave}} A B",
    ],
    [
      "a search",
      '10 FOR i = 1 TO 3 | 20 IF a THEN 50 | 30 NEXT | 40 ?"A" | 50 ?"B": ?"C": ?"D": ?"E"',
      "block{for{if{break}} A} B C D E",
    ],
    [
      "a FOR that is left and entered again",
      '10 FOR i = 1 TO 3 | 20 IF a THEN 50 | 30 NEXT | 40 END | 50 ?"A": GOTO 30',
      "assign while{if{A} assign}",
    ],
  ])("%s", (_, source, shape) => expect(shapeOf(source)).toBe(shape));

  test("the dispatcher form is a loop around a select", () => {
    expect(shapeOf('10 ?"A" | 20 IF a THEN 10', "dispatcher")).toMatch(/^assign loop\{select\{/);
  });
});

describe("places", () => {
  test.each([
    [
      "a subroutine named after its REM",
      '10 GOSUB 30 | 20 END | 30 REM *** Draw the map *** | 40 ?"A": RETURN',
      ["enter(draw map)", "subroutine draw map: A"],
    ],
    [
      "a shared tail",
      'GOSUB a: GOSUB b: END | a: ?"A": GOTO c | b: ?"B" | c: ?"C": RETURN',
      ["enter(a) enter(b)", "subroutine a: A call(c)", "subroutine b: B call(c)", "tail c: C"],
    ],
    [
      "a cycle with two ways in",
      'IF x THEN GOTO b | a: ?"A" | b: ?"B": GOTO a',
      ["if{enter(b) leave} enter(a)", "scene a: A scene(b)", "scene b: B scene(a)"],
    ],
    [
      "END in a subroutine",
      "GOSUB a: END | a: IF x THEN END | RETURN",
      ["enter(a)", "subroutine a: if{END}"],
    ],
    [
      "running into a subroutine",
      'GOSUB a | a: ?"A": RETURN',
      ["enter(a) enter(a) ERROR", "subroutine a: A"],
    ],
    [
      "GOSUBs that never return",
      'GOSUB a | a: ?"A": GOSUB b | b: ?"B": GOSUB a',
      ["enter(a) enter(a)", "subroutine a: A scene(b)", "subroutine b: B scene(a)"],
    ],
    ["dead code", '?"A": END | old: ?"B"', ["A", "unreachable old: B"]],
    [
      "RETURN to a label from a trap",
      'ON TIMER(1) GOSUB t: DO: LOOP | t: RETURN out1 | out1: ?"A"',
      ["onEvent loop{}", "trap t: unwind(out1)", "tail out1: A"],
    ],
  ])("%s", (_, source, shapes) => expect(shapeOf(source).split("\n")).toEqual(shapes));

  test("an adventure has a function for each room", () => {
    const shape = shapeOf(
      fs.readFileSync(path.join(ROOT, "fixtures/samples/manor.bas"), "latin1").replaceAll("\r", ""),
    );
    const rooms = ["GATE", "GRAVES", "PORCH", "HALL", "KITCHEN", "LIBRARY", "UPSTAIRS", "CELLAR", "CRYPT"];
    expect(shape.match(/(?<=^scene )\w+/gm)).toEqual(expect.arrayContaining(rooms));
    expect(shape).not.toContain("block");
  });
});

describe("error handlers", () => {
  test("only what runs while a resuming handler is armed is attempted", () => {
    const source =
      'KILL "A": ON ERROR GOTO h: KILL "B": x = 1: ON ERROR GOTO 0: KILL "C": END | h: KILL "D": RESUME NEXT';
    expect(shapeOf(source)).toBe("A onError attempt(B) assign onError C\nhandler h: D resume");
  });

  test("a handler that resumes at a label needs no attempts", () => {
    expect(shapeOf('ON ERROR GOTO h: KILL "A": END | h: RESUME b | b: ?"B"')).toBe(
      "onError A\nhandler h: resume\ntail b: B",
    );
  });

  test("a FOR whose head may overflow is opened only if another call may come back to it", () => {
    const [loop, handler] = ['FOR i% = 1 TO n% + 1: KILL "A": NEXT', "h: RESUME NEXT"];
    expect(shapeOf(`ON ERROR GOTO h | ${loop}: END | ${handler}`)).toContain("for{");
    expect(shapeOf(`ON ERROR GOTO h: GOSUB s: END | s: ${loop}: RETURN | ${handler}`)).not.toContain("for{");
  });

  test("a subroutine that traps its own errors needs no count of GOSUBs", () => {
    const source =
      'GOSUB s: KILL "A": END | s: ON ERROR GOTO h: KILL "B" | r: ON ERROR GOTO 0: RETURN | h: RESUME r';
    expect(shapeOf(source)).toBe(
      "gosub(s) A\nsubroutine s: onError B call(r)\ntail r: onError\nhandler h: resume",
    );
  });
});

test.each([
  ["skips", (n: number) => `IF a > ${n} THEN GOTO l${n + 1}: PRINT 1`],
  ["jumps far and wide", (n: number) => `PRINT 1: IF a > ${n} THEN GOTO l${(n * 7919) % 5000}`],
  ["loops within loops", (n: number) => (n < 2500 ? "PRINT 1" : `IF a THEN GOTO l${4999 - n}`)],
])("five thousand labels with %s neither overflow the stack nor nest deeply", (_, lineAt) => {
  const lines = Array.from({ length: 5000 }, (_, n) => `l${n}: ${lineAt(n)}`);
  const shape = shapeOf(`${lines.join("\n")}\nl5000:`);
  let [depth, deepest] = [0, 0];
  for (const brace of shape.match(/[{}]/g)!) deepest = Math.max(deepest, (depth += brace === "{" ? 1 : -1));
  expect(deepest).toBeLessThanOrEqual(10);
});
