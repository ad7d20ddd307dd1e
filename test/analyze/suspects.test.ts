import { expect, test } from "vitest";
import { transpileText } from "../support/transpile-text.js";

function warningsOf(lines: string) {
  const { status, diagnostics } = transpileText(lines.replaceAll("|", "\n"), { suspects: true });
  expect(status).toBe("converted");
  return diagnostics.map(({ message }) => message);
}

test.each([
  [
    "INPUT score: PRINT score|PRINT q|PRINT scoer",
    "Read and never assigned: scoer! (line 3, near score!), q! (line 2)",
  ],
  ["INPUT lives%: PRINT lives%|lives = 3", "Assigned and never read: lives! (line 2, near lives%)"],
  ["INPUT hp: PRINT hp: S|SUB S|PRINT hp|END SUB", "Read and never assigned: hp! (line 3, not SHARED)"],
  ["INPUT shipx: PRINT shipx; shipy", "Read and never assigned: shipy! (line 1)"],
  ["10 END|20 PRINT 1|SUB S|PRINT 2|END SUB", "Never reached: code (line 2), SUB S (line 3)"],
  [
    "ON ERROR GOTO oops|KILL f$ + COMMAND$: INPUT f$|END|oops: RESUME NEXT",
    "Swallows every error with RESUME NEXT: label oops (line 4)",
  ],
])("%s is warned of", (lines, message) => {
  expect(warningsOf(lines)).toEqual([message]);
});

test.each([
  "k$ = INPUT$(1): INPUT z$: READ skipped: DATA 1",
  "true = NOT false: PRINT true; POS(n)",
  "DIM spare(9)|GOTO 9|9 END|END",
  "Ask n: PRINT n|SUB Ask (n)|INPUT n|END SUB",
  "ON ERROR GOTO 9|BEEP|END|9 IF ERR = 53 THEN RESUME NEXT ELSE END",
  "ON ERROR GOTO 9|BEEP: PRINT failed|END|9 failed = 1: RESUME NEXT",
])("%s is meant", (lines) => {
  expect(warningsOf(lines)).toEqual([]);
});

test("many of a kind make one short warning", () => {
  const lines = Array.from({ length: 30 }, (_, n) => `v${n} = 1`).join("|");
  expect(warningsOf(lines)).toEqual([expect.stringMatching(/v7! \(line 8\), and 22 more$/)]);
});
