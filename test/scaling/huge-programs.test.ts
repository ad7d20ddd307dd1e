// Programs past the sizes at which a phase changes its method in order to stay linear, and those at the limits.
import { expect, test } from "vitest";
import { MAX_CHAIN, MAX_NESTING, MAX_ROW } from "../../src/compiler/parse/limits.js";
import { runBasic } from "../support/run-basic.js";
import { codeOf, transpileText } from "../support/transpile-text.js";

const lines = (count: number, line: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => `${line(index)}\n`).join("");

const printedBy = async (source: string) => (await runBasic(source)).output.trim();

test("variables that share a bit keep their own values", async () => {
  const source = `${lines(1100, (index) => `v${index} = ${index}`)}
    a = 1: b = 2: GOSUB show: b = 3: GOSUB show
    DIM SHARED i, q(2): q(i) = bump: PRINT q(0); q(1);
    CALL many: END
    show: a = 5: PRINT a; b; : RETURN
    FUNCTION bump: i = i + 1: bump = 7: END FUNCTION
    SUB many
      ${lines(1100, (index) => `w${index} = ${index}`)}
      twice w1098: w1099 = 0: PRINT w1098
    END SUB
    SUB twice (n): n = n * 2: END SUB`;
  expect(await printedBy(source)).toBe("5  2  5  3  0  7  2196");
});

test("a SELECT of thousands of ranges takes only the first that fits", async () => {
  const source = `FOR k = 2998 TO 3004
    SELECT CASE k
    ${lines(3000, (index) => `CASE ${index} TO ${index + 1}: r = ${index}`)}
    CASE 3002: EXIT FOR
    CASE ELSE: r = -1
    END SELECT
    PRINT r;
    NEXT`;
  expect(await printedBy(source)).toBe("2997  2998  2999 -1");
});

test("a number that passes down a chain of flags makes numbers of them all", () => {
  const chain = lines(300, (index) => `f${index} = f${index + 1}: IF f${index} THEN CALL Pass`);
  // The calls of itself keep the procedure in one piece.
  const endingIn = (last: string) => codeOf(`Pass\nSUB Pass\n${chain}${last}\nEND SUB`);
  expect(endingIn("f300 = RND > .5")).toMatch(/if \(f0\)/);
  expect(endingIn("f300 = RND")).toMatch(/if \(f0 !== 0\)/);
});

test("a variable stays narrowed however many others are", () => {
  // The calls of itself keep the procedure in one piece.
  const guards = lines(300, (index) => `INPUT v${index}: IF v${index} <> 1 THEN CALL Ask: END`);
  expect(codeOf(`Ask\nSUB Ask\n${guards}IF v0 = 2 THEN BEEP\nEND SUB`)).toContain("(v0 as number) === 2");
});

const chain = (term: string, operator: string, count: number) => term + ` ${operator} ${term}`.repeat(count);
const deepest = (code: string) =>
  `${"DO\n".repeat(MAX_NESTING - 3)}INPUT a, a%\n${code}\n${"LOOP\n".repeat(MAX_NESTING - 3)}PRINT b`;

test.each([
  ["sum", `b = ${chain("a", "+", MAX_CHAIN)}`],
  ["sum that may overflow", `ON ERROR GOTO h: b = ${chain("a%", "+", MAX_CHAIN)}: END\nh: END`],
  ["sum of strings", `b$ = ${chain("a$", "+", MAX_CHAIN)}`],
  ["row of quotients", `b = ${chain("a", "\\", MAX_ROW)}`],
  ["row of comparisons", `b = ${chain("a", "=", MAX_ROW)}`],
  ["row of tests", `IF ${chain("RND", "OR", MAX_ROW)} THEN BEEP`],
  ["IF", `IF a = 0 THEN\n${lines(MAX_CHAIN, (index) => `ELSEIF a = ${index} THEN\nb = ${index}`)}END IF`],
])("the longest %s converts within the deepest blocks", (_, code) => {
  expect(transpileText(deepest(code)).status).toBe("converted");
});

test("a longer row of operators is refused", () => {
  const [refusal] = transpileText(`b = ${chain("a", "*", MAX_ROW + 1)}`).diagnostics;
  expect(refusal).toMatchObject({ code: "syntax-limit", message: expect.stringContaining("in a row") });
});

test("a statement at every limit at once converts or is refused", () => {
  const arms = lines(MAX_CHAIN, (index) => `ELSEIF a = ${index} THEN`);
  const { diagnostics } = transpileText(deepest(`IF a THEN\n${arms}b = ${chain("a", "=", MAX_ROW)}\nEND IF`));
  expect(diagnostics.filter(({ code }) => code !== "syntax-limit")).toEqual([]);
});
