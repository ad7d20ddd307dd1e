import { expect, test } from "vitest";
import { runBasic } from "../support/run-basic.js";

async function outputOf(source: string, keys: string) {
  const { error, output } = await runBasic(source, { keys, seconds: 60 });
  expect(error).toBeUndefined();
  return output;
}

const trapping = (setUp: string, handler = 'PRINT "[trap]";') => `
  ${setUp}
  DO: k$ = INKEY$: PRINT k$;: LOOP UNTIL k$ = "."
  END
  Handler: ${handler}
  RETURN`;

test.each([
  ["a function key", "ON KEY(2) GOSUB Handler: KEY(2) ON", "a{f2}b.", "a[trap]b."],
  ["F12", "ON KEY(31) GOSUB Handler: KEY(31) ON", "{f12}.", "[trap]."],
  ["an arrow", "ON KEY(12) GOSUB Handler: KEY(12) ON", "{left}{left}.", "[trap][trap]."],
  [
    "a key of the program's choice",
    "KEY 15, CHR$(0) + CHR$(30): ON KEY(15) GOSUB Handler: KEY(15) ON",
    "aAb.",
    "[trap]Ab.",
  ],
  [
    "a key with Ctrl",
    "KEY 16, CHR$(4) + CHR$(46): ON KEY(16) GOSUB Handler: KEY(16) ON",
    "c{ctrl+c}.",
    "c[trap].",
  ],
  ["nothing while it is off", "KEY 15, CHR$(0) + CHR$(30): ON KEY(15) GOSUB Handler", "a.", "a."],
])("ON KEY traps %s", async (_, setUp, keys, expected) => {
  expect(await outputOf(trapping(setUp), keys)).toBe(expected);
});

test("KEY STOP remembers one press, and KEY OFF forgets it", async () => {
  const source = (state: string) =>
    trapping(`ON KEY(1) GOSUB Handler: KEY(1) STOP: k$ = INPUT$(1): KEY(1) ${state}: KEY(1) ON`);
  expect(await outputOf(source("STOP"), "{f1}{f1}x.")).toBe("[trap].");
  expect(await outputOf(source("OFF"), "{f1}{f1}x.")).toBe(".");
});

test("a handler is not interrupted by its own key, and runs again afterwards", async () => {
  const handler = 'PRINT "(";: t = TIMER: DO: LOOP UNTIL TIMER > t + .5: PRINT ")";';
  expect(
    await outputOf(trapping("ON KEY(1) GOSUB Handler: KEY(1) ON", handler), "{f1}{f1}{f1}{wait 2}."),
  ).toBe("()().");
});

test.each([
  ["an empty loop", "DO: LOOP"],
  ["a GOTO to itself", "10 GOTO 10"],
  ["a loop in a SUB", "Spin"],
  ["SLEEP", "SLEEP"],
])("a key trap interrupts %s", async (_, wait) => {
  const source = `
    DECLARE SUB Spin ()
    ON KEY(1) GOSUB Handler: KEY(1) ON
    ${wait}
    END
    Handler: PRINT "done": END
    SUB Spin
      DO: n = 1 - n: LOOP
    END SUB`;
  expect(await outputOf(source, "{wait 1}{f1}")).toBe("done\n");
});

test("RETURN with a label leaves the loop that a trap interrupted, and the trap stays on", async () => {
  const source = `
    ON KEY(1) GOSUB Handler: KEY(1) ON
    Again: n = n + 1: PRINT n;: IF n = 3 THEN END
    DO: LOOP
    Handler: RETURN Again`;
  expect(await outputOf(source, "{f1}{f1}")).toBe(" 1  2  3 ");
});

test.each([
  ["a letter, which stays in the buffer", "x", "x"],
  ["Shift alone", "{shift}", ""],
])("SLEEP is ended by %s", async (_, key, typed) => {
  const source = "t = TIMER: SLEEP 10: PRINT CINT(TIMER - t); INKEY$";
  expect(await outputOf(source, `{wait 2}${key}`)).toBe(` 2 ${typed}\n`);
});

test("port 60h shows make and break codes, and the BIOS's flags the Shift keys", async () => {
  const source = `
    DEF SEG = 0
    DO
      code = INP(&H60)
      IF code <> last THEN PRINT HEX$(code); "/"; HEX$(PEEK(&H417) AND 3); " ";
      last = code
    LOOP UNTIL code = 1`;
  expect(await outputOf(source, "a{shift}{up}{esc}")).toBe("1E/0 9E/0 2A/2 AA/0 48/0 C8/0 1/0 ");
});

test("a key that is held repeats", async () => {
  const source = 't = TIMER: DO: n = n - (INKEY$ = "a"): LOOP UNTIL TIMER > t + 3: PRINT n';
  expect(Number(await outputOf(source, "{hold a 1.5}"))).toBeCloseTo(31, -0.5);
});
