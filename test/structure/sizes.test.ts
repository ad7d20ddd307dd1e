// Shapes whose structuring must neither recurse nor grow with the square.
import { expect, test } from "vitest";
import { MAX_CHAIN } from "../../src/compiler/parse/limits.js";
import { codeOf } from "../support/transpile-text.js";
import { run } from "./support.js";

const lines = (count: number, line: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => `${line(index + 1)}\n`).join("");

test.each(["RESUME NEXT", "RESUME", "END"])(
  "the longest IF runs under a handler that does %s",
  async (ending) => {
    const arms = lines(MAX_CHAIN, (index) => `ELSEIF a(k) = ${index} THEN\nPRINT ${index}`);
    const source = `ON ERROR GOTO h: DIM a(5): READ k, a(k)
    IF a(k) = 0 THEN\n${arms}END IF\nEND\nh: ${ending}\nDATA 2, ${MAX_CHAIN}`;
    expect((await run(source)).output.trim()).toBe(String(MAX_CHAIN));
  },
);

test("a SELECT of thousands of tests that may overflow runs under a handler", async () => {
  const arms = lines(3000, (index) => `CASE k% + ${index}: PRINT ${index}`);
  const source = `ON ERROR GOTO h: READ k%\nSELECT CASE 3001\n${arms}END SELECT\nEND\nh: RESUME NEXT\nDATA 1`;
  expect((await run(source)).output.trim()).toBe("3000");
});

/** Each GOSUB may come back at any of the labels. */
const returnNet = (size: number) =>
  `${lines(size, (index) => `${index} sum& = sum& + ${index}: k = ${index}: GOSUB pick`)}
  done: PRINT sum&: END
  pick: ${lines(size - 2, (index) => `IF k = ${index} THEN RETURN ${index + 2}`)} RETURN done`;

test("each of many RETURN labels is reached", async () => {
  expect((await run(returnNet(100))).output.trim()).toBe("2500");
});

test("the code for many RETURN labels grows in step with them", () => {
  expect(codeOf(returnNet(400)).length).toBeLessThan(2.3 * codeOf(returnNet(200)).length);
});
