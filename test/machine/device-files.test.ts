// What no recorded case can show: keys that come late, and sequences that DOSBox's ANSI.SYS lacks.
import { expect, test } from "vitest";
import { runBasic } from "../support/run-basic.js";

const READS = `INPUT #1, n, a$: LINE INPUT #1, b$: c$ = INPUT$(2, 1): PRINT n; a$; "|"; b$; "|"; c$`;

test.each([
  'OPEN "KYBD:" FOR INPUT AS #1',
  'OPEN "I", 1, "kybd:"',
  'device$ = "KYBD:": OPEN device$ FOR INPUT AS #1',
])("reads wait for keys after %s", async (open) => {
  const run = await runBasic(`${open}\n${READS}`, { keys: "12,ab{Enter}c, d{Enter}ef" });
  expect(run).toMatchObject({ error: undefined, output: " 12 ab|c, d|ef\n" });
});

test("CON is read a line at a time, which is shown and can be corrected", async () => {
  const run = await runBasic(`OPEN "CON" FOR INPUT AS #1\n${READS}`, {
    keys: "12,ab{Enter}cx{Backspace}d{Enter}ef{Enter}",
  });
  expect(run.error).toBeUndefined();
  expect(run.output).toMatch(/^12,ab\n.*\nef\n 12 ab\|cd\|ef\n$/);
});

test("ANSI sequences may be split, and those for modes and keys show nothing", async () => {
  const run = await runBasic(`OPEN "CON" FOR OUTPUT AS #1: e$ = CHR$(27) + "["
    PRINT #1, e$; "=7l"; e$; "0;59;"; CHR$(34); "dir"; CHR$(34); "p"; e$; "2;";
    PRINT #1, "79Habc"; e$; "=7h";
    PRINT CHR$(SCREEN(2, 79)); CHR$(SCREEN(2, 80)); SCREEN(3, 1)`);
  expect(run.output).toBe("abcac 32 \n");
});
