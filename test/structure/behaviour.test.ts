import { describe, expect, test } from "vitest";
import { FORMS, run } from "./support.js";

const RESUMES_NEXT = 'END | h: PRINT "error"; ERR: RESUME NEXT';

// The first seven are as QBasic 1.1 ran them.
const CASES = [
  [
    "a FOR whose head fails enters its body with the limit that it had",
    `ON ERROR GOTO h | FOR k = 1 TO 2: j = -1 | FOR j = 1 TO 2 / (2 - k): PRINT j: NEXT | NEXT | ${RESUMES_NEXT}`,
    "1 2 error 11 -1 0 1 2",
  ],
  [
    "a SELECT whose selector fails is skipped",
    `ON ERROR GOTO h | SELECT CASE 1 / z | CASE 0: PRINT "zero" | CASE ELSE: PRINT "else" | END SELECT | ${RESUMES_NEXT}`,
    "error 11",
  ],
  [
    "a failing test skips an implied GOTO, but not the rest of its line or a written one",
    `ON ERROR GOTO h | IF 1 / z THEN 9: PRINT "rest" ELSE PRINT "else" | IF 1 / z GOTO 9 | IF 1 / z THEN GOTO 9 | PRINT "passed" | 9 ${RESUMES_NEXT}`,
    "error 11 rest error 11 error 11",
  ],
  [
    "until FOR has run, only an INTEGER counter without STEP moves",
    "i% = -2: GOTO 1 | FOR i% = 1 TO 5 | 1 PRINT i%: NEXT | x = 3: GOTO 2 | FOR x = 1 TO 5 | 2 NEXT: PRINT x",
    "-2 -1 0 3",
  ],
  [
    "RESUME NEXT in a handler's subroutine forgets that GOSUB",
    'ON ERROR GOTO h: GOSUB s: PRINT "back": END | s: ERROR 5: PRINT "in": RETURN | h: GOSUB t: PRINT "never" | t: RESUME NEXT',
    "in back",
  ],
  [
    "a GOSUB that runs its own FOR again changes that loop's limit",
    "n = 3: GOSUB s: END | s: FOR i = 1 TO n | IF n = 3 THEN n = 1: GOSUB s: i = 1 | PRINT i: NEXT: RETURN",
    "1 1",
  ],
  [
    "a GOSUB outlasts one RESUME to a label, for the RETURN that follows a second",
    'ON ERROR GOTO h: GOSUB s: PRINT "back": END | s: ERROR 5 | h: RESUME a | a: ON ERROR GOTO g: ERROR 6: END | g: RESUME b | b: RETURN',
    "back",
  ],
  [
    "EXIT SUB leaves every GOSUB of the procedure",
    'Inner | PRINT "out" | SUB Inner | GOSUB a: PRINT "never" | a: GOSUB b: PRINT "never": RETURN | b: IF x = 0 THEN EXIT SUB | RETURN | END SUB',
    "out",
  ],
  [
    "a trap's RETURN to a label keeps the GOSUB that it interrupted",
    'ON TIMER(1) GOSUB t: TIMER ON: GOSUB s: PRINT "back": END | s: DO: LOOP | t: TIMER OFF: RETURN u | u: PRINT "on": RETURN',
    "on back",
  ],
  [
    "a RETURN to a label may end a trap or a GOSUB",
    "ON TIMER(1) GOSUB t: GOSUB t | u: n = n + 1: PRINT n: IF n = 2 THEN END | TIMER ON: DO: LOOP | t: RETURN u",
    "1 2",
  ],
];

describe.each(FORMS)("the %s form", (form) => {
  test.each(CASES)("%s", async (_, source, expected) => {
    const { output, errorCode } = await run(source.replaceAll(" | ", "\n"), form);
    expect([output.trim().replace(/\s+/g, " "), errorCode]).toEqual([expected, 0]);
  });
});

test("GOSUBs that never return take no stack", async () => {
  const source = "GOSUB a\na: n& = n& + 1: IF n& = 100000 THEN PRINT n&: END\nGOSUB b\nb: GOSUB a";
  expect(await run(source)).toEqual({ output: " 100000 \n", errorCode: 0 });
});

test("a subroutine that is left by GOTO again and again does not overflow the stack", async () => {
  const source = "a: n = n + 1: GOSUB s: PRINT n: END\ns: IF n < 2000 THEN GOTO a\nRETURN";
  expect(await run(source)).toEqual({ output: " 2000 \n", errorCode: 0 });
});
