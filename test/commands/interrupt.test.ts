import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, onTestFinished, test } from "vitest";
import { BIN, qb2ts } from "../support/cli.js";
import { readText, scratchFolder } from "../support/files.js";

const LOG =
  'OPEN "LOG.TXT" FOR APPEND AS 1\nFOR n = 1 TO 1000: PRINT #1, "0123456789": NEXT\nPRINT "written"\n';
/** Each loop alone is short, so none of them looks at the clock. */
const ENDLESS_COUNT = `A
${Array.from("ABCDEFGHIJKL", (name, at) => `SUB ${name}\nFOR n% = 1 TO 20: ${"BCDEFGHIJKLM"[at]}: NEXT\nEND SUB`).join("\n")}
SUB M
STATIC x%: x% = 1 - x%
END SUB`;

test.each([
  ["SIGINT", "polls", "DO: k$ = INKEY$: LOOP", 130],
  ["SIGINT", "waits for input", "INPUT a$: PRINT #1, a$", 130],
  ["SIGINT", "never waits", "Spin\nSUB Spin\nDO: x = 1 - x: LOOP\nEND SUB", 130],
  ["SIGINT", "counts for ever", ENDLESS_COUNT, 130],
  ["SIGTERM", "jumps", "10 GOTO 10", 143],
  ["SIGHUP", "sleeps", "DO: SLEEP 1: LOOP", 129],
])("%s keeps what is in the open files of a program that %s", async (signal, _, rest, status) => {
  const cwd = scratchFolder({ "game/G.BAS": LOG + rest });
  const child = spawn(process.execPath, [BIN, "run", "game/G.BAS", "--headless", "--save-dir", "saves"], {
    cwd,
  });
  onTestFinished(() => void child.kill("SIGKILL"));
  await once(child.stdout, "data");
  child.kill(signal);
  expect(await once(child, "exit")).toEqual([status, null]);
  expect(readText(cwd, "saves/LOG.TXT")).toBe("0123456789\r\n".repeat(1000));
});

test.each([ENDLESS_COUNT, "n = 1E+30: FOR i = 1 TO n: x = 1 - x: NEXT"])(
  "--seconds ends any loop, with its output, files and screen (%#)",
  async (rest) => {
    const cwd = scratchFolder({ "game/G.BAS": LOG + rest });
    const flags = ["--seconds", "0.5", "--save-dir", "saves", "--screenshot", "s.png"];
    const run = await qb2ts(["run", "game/G.BAS", "--headless", ...flags], { cwd });
    expect(run).toEqual({ status: 0, stdout: "written\n", stderr: "" });
    expect(readText(cwd, "saves/LOG.TXT")).toHaveLength(12_000);
    expect(readText(cwd, "s.png")).toContain("PNG");
  },
);
