import { expect, test } from "vitest";
import { trapped } from "./support.js";

const shell = (...commands: string[]) => commands.map((command) => `SHELL "${command}"`).join("\n");
const files = { "A.TXT": "alpha\r\n", "MAPS/ONE.MAP": "b\r\na\r\n" };

test("COPY, REN, DEL, MD and CD change the saved files", async () => {
  const run = await trapped(
    shell(
      "copy a.txt b.txt > nul",
      "md sub",
      "copy *.txt sub > nul",
      "ren b.txt *.dat",
      "copy a.txt+b.dat both.txt > nul",
      "del sub\\a.txt",
      "cd sub",
      "echo hello>e.txt",
      "echo more>>e.txt",
      "cd",
    ),
    { files },
  );
  expect(run.lines).toEqual(["C:\\SUB"]);
  expect(Object.fromEntries([...run.files].map(([name, bytes]) => [name, bytes.toString()]))).toEqual({
    "B.DAT": "alpha\r\n",
    "BOTH.TXT": "alpha\r\nalpha\r\n",
    "SUB/B.TXT": "alpha\r\n",
    "SUB/E.TXT": "hello\r\nmore\r\n",
  });
});

test.each([
  ["dir /b /on", ["A.TXT", "MAPS", "TEST.BAS"]],
  ["dir /b /ad", ["MAPS"]],
  ["dir /b /s *.map", ["C:\\MAPS\\ONE.MAP"]],
  ["type maps\\one.map | sort", ["a", "b"]],
  ["if exist a.txt echo yes", ["yes"]],
  ["del none.txt", ["File not found"]],
  ["pkunzip game.zip", ["Bad command or file name"]],
])("%s", async (command, lines) => {
  expect((await trapped(shell(command), { files })).lines).toEqual(lines);
});

test("DIR /L lowers the names and not the heading that programs look for", async () => {
  const { lines } = await trapped(shell("dir /l a.txt"), { files });
  expect(lines).toContain("Directory of C:\\");
  expect(lines).toContainEqual(expect.stringMatching(/^a {8}txt {9}7 /));
});

test("a path of the author's machine finds the file beside the program", async () => {
  const source = 'OPEN "C:\\QB\\GAME\\MAPS\\one.map" FOR INPUT AS #1: LINE INPUT #1, a$: PRINT a$';
  expect((await trapped(source, { files })).lines).toEqual(["b"]);
});

test("LF ends a line only in a file that came with the program", async () => {
  const source = `
    OPEN "OWN.TXT" FOR OUTPUT AS #1: PRINT #1, "a"; CHR$(10); "b"; : CLOSE
    OPEN "OWN.TXT" FOR INPUT AS #1: LINE INPUT #1, a$: PRINT LEN(a$)
    OPEN "GIT.TXT" FOR INPUT AS #2: LINE INPUT #2, a$: PRINT LEN(a$)`;
  expect((await trapped(source, { files: { "GIT.TXT": "a\nb" } })).lines).toEqual(["3", "1"]);
});

test("devices lead to the screen, the printer's file or nowhere", async () => {
  const run = await trapped(`
    OPEN "SCRN:" FOR OUTPUT AS #1: PRINT #1, "screen"
    OPEN "CONS:" FOR OUTPUT AS #2: PRINT #2, "console"
    OPEN "NUL" FOR OUTPUT AS #3: PRINT #3, "lost"
    OPEN "LPT1:" FOR OUTPUT AS #4: PRINT #4, "paper": LPRINT "more"
    OPEN "COM1:9600" FOR RANDOM AS #5`);
  expect(run.lines).toEqual(["screen", "console", "error 68"]);
  expect(run.files.get("PRINTER.TXT")?.toString()).toBe("paper\r\nmore\r\n");
});
