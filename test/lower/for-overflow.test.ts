import { expect, test } from "vitest";
import { codeOf } from "../support/transpile-text.js";
import { run } from "../structure/support.js";

/** READ hides the limits from the analysis. */
const withLimits = (code: string) =>
  `READ n%, low%, m&, s%\n${code}\nPRINT "after"\nDATA 32767, -32768, 2147483647, 5`;

test.each([
  "FOR i% = 32766 TO n%: x = x + 1: NEXT: PRINT i%",
  "FOR i% = 32766 TO n%: x = x + 1: NEXT",
  "FOR i% = -32767 TO low% STEP -1: x = x + 1: NEXT",
  "FOR i% = 32760 TO n% - 1 STEP s%: x = x + 1: NEXT",
  "FOR i% = 32766 TO n% + 5: IF i% > 32767 THEN PRINT i%\nNEXT",
  "FOR i% = 32766 TO n%: IF i% = 5 THEN EXIT FOR\nNEXT",
  "FOR i& = m& - 1 TO m&: x = x + 1: NEXT",
  "FOR i% = 32000 TO n%: NEXT",
  "FOR i% = 32000 TO n%: NEXT: PRINT i%",
  "FOR i% = 32000 TO n% STEP 2: NEXT",
])("%s is an Overflow with no handler", async (code) => {
  expect(await run(withLimits(code))).toEqual({ output: "", errorCode: 6 });
});

test.each([
  "FOR i% = 32765 TO n% - 1: x = x + 1: NEXT",
  "FOR i% = 32766 TO n%: IF i% = n% THEN EXIT FOR\nNEXT",
  "FOR i% = 32766 TO n%: IF i% = n% THEN 10\nNEXT: END\n10",
  "FOR i% = 1 TO n% STEP -1: x = x + 1: NEXT",
])("%s is none", async (code) => {
  const { output, errorCode } = await run(withLimits(code));
  expect([output.trim(), errorCode]).toEqual(["after", 0]);
});

test.each([
  "FOR i% = 32766 TO n%\nIF i% > 5 THEN IF s% THEN 10\nPRINT 1: PRINT 2: PRINT 3: PRINT 4\n10 NEXT",
  "FOR i% = 32000 TO n%: NEXT",
  "i% = 32766: FOR i% = 32766 TO n%\n10 x = x + 1: NEXT: IF x = 0 THEN 10",
])("%s can be resumed", async (code) => {
  const { output } = await run(
    withLimits(`ON ERROR GOTO h\n${code}\nPRINT i%;: END\nh: PRINT ERR;: RESUME NEXT`),
  );
  expect(output.trim()).toBe("6  32767");
});

test("the check leaves the head plain, and stands only where the limit may be at the edge", () => {
  const loop = "FOR i% = 1 TO n%: PRINT i%: NEXT";
  expect(codeOf(`INPUT n%: ${loop}`)).toMatch(/for \(let i = 1; i <= n; i\+\+\)[^]*checkCounter\(n \+ 1\);/);
  expect(codeOf(`n% = RND * 100: ${loop}`)).not.toContain("checkCounter");
});
