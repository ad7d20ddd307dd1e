import { describe, expect, test } from "vitest";
import { MAX_COMMON, MAX_LIST } from "../../src/compiler/parse/limits.js";
import { runBasic } from "../support/run-basic.js";
import { codeOf, transpileText } from "../support/transpile-text.js";

/** `item` with each @ replaced by its number. */
const many = (count: number, item: string, separator = ", ") =>
  Array.from({ length: count }, (_, index) => item.replaceAll("@", String(index))).join(separator);

describe.each([
  ["PRINT ", "x"],
  ['PRINT USING "#"; ', "x"],
  ["WRITE ", "x"],
  ["READ ", "v@"],
  ["INPUT ", "v@"],
  ["CLOSE ", "1"],
  ["FIELD 1, ", "1 AS v@$"],
  ["COMMON ", "v@"],
  ["10 ON x GOTO ", "10"],
  ["SELECT CASE x\nCASE ", "@"],
])("%j", (head, item) => {
  const program = (count: number) =>
    head +
    many(count, item, head.startsWith("PRINT") ? "; " : ", ") +
    (/CASE/.test(head) ? "\nEND SELECT" : "");

  test("converts below the limit", () =>
    expect(transpileText(program(MAX_LIST - 1)).status).toBe("converted"));

  test("is refused above it", () => {
    expect(transpileText(program(MAX_LIST + 1)).diagnostics[0].message).toMatch(/Too many items/);
  });
});

test("DATA has no such limit", async () => {
  const { output } = await runBasic(`FOR i = 1 TO 70000: READ a: NEXT: PRINT a\nDATA ${many(70000, "@")}`);
  expect(output).toBe(" 69999 \n");
});

test("lists that grow over many statements stay short enough to call", () => {
  const { diagnostics } = transpileText(many(MAX_COMMON + 1, "COMMON v@", "\n"));
  expect(diagnostics[0].message).toMatch(/Too many variables in a COMMON block/);
  const code = codeOf(`${many(MAX_LIST + 1, "DIM a@(1): a@(x) = 1", "\n")}\nCLEAR`);
  expect(code).toContain(`erase(a${MAX_LIST})`);
});

describe("records within records", () => {
  const doubling = (depth: number) =>
    Array.from({ length: depth }, (_, at) => `TYPE t${at + 1}\na AS t${at}\nb AS t${at}\nEND TYPE\n`).join(
      "",
    );
  const types = `TYPE t0\nx AS STRING * 1\nEND TYPE\n${doubling(15)}`;

  test("work as single variables", async () => {
    expect((await runBasic(`${types}DIM a AS t15, b AS t15: a = b: PRINT LEN(a)`)).output).toBe(" 32768 \n");
  });

  test.each(["DIM v(1000) AS t15: v(1) = v(2)", "n = 1000: REDIM v(n) AS t15: v(1) = v(2)"])(
    "are too many in %s",
    async (code) => expect((await runBasic(types + code)).error).toMatch(/Out of memory.*fields/),
  );

  test("are too many in one TYPE", () => {
    const wrapped = `TYPE w\nx AS STRING * 1\nEND TYPE\nTYPE v\nx AS w\nEND TYPE\nTYPE t0\nx AS v\nEND TYPE\n`;
    expect(transpileText(wrapped + doubling(15)).diagnostics[0].message).toMatch(/Too many fields/);
  });
});
