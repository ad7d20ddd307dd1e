import * as fc from "fast-check";
import { expect, test } from "vitest";
import { runIn } from "../modes/compare-modes.js";
import { codeOf } from "../support/transpile-text.js";

const program = (rungs: string[]) => `FOR n = 0 TO 6: r% = n
${rungs.join("\n")}
100 PRINT "a";: GOTO 400
200 PRINT "b";: GOTO 400
300 PRINT "c";
400 NEXT
`;
const jumps = (...pairs: number[][]) => pairs.map(([value, line]) => `IF r% = ${value} THEN ${line}`);

test("tests of one variable become a switch, grouped by where they lead", () => {
  const code = codeOf(program(jumps([1, 100], [2, 200], [3, 100], [4, 200], [5, 300])));
  expect(code).toMatch(/switch \(\w+\) \{\s+case 2:\s+case 4:\s+printInline\("b"\)/);
  expect(code).not.toMatch(/break \w/);
});

test("a fraction, which CASE would round, stays in an IF", () => {
  expect(codeOf(program(jumps([1, 300], [1.6, 200], [3, 400])))).not.toContain("switch");
});

test("random ladders do what the dispatcher does", async () => {
  const value = fc.constantFrom("1", "2", "3", "4", "5", "1.6", "2 OR r% = 6", "n - 1");
  const jump = fc.constantFrom("100", "200", "300", "400", "r% = r% + 1: GOTO 200", "r% = r% + 1");
  const rung = fc.tuple(value, jump).map(([is, then]) => `IF r% = ${is} THEN ${then}`);
  const property = fc.asyncProperty(fc.array(rung, { minLength: 3, maxLength: 7 }), async (rungs) => {
    const { output } = await runIn(program(rungs), {});
    expect(output).toBe((await runIn(program(rungs), { controlFlow: "dispatcher" })).output);
  });
  await fc.assert(property, { seed: 1, numRuns: 100 });
});
