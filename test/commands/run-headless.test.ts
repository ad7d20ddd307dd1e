import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { decode } from "fast-png";
import { describe, expect, test, vi } from "vitest";
import { BIN, type CommandOptions, qb2ts } from "../support/cli.js";
import { type Files, listFiles, readText, ROOT, scratchFolder, writeFiles } from "../support/files.js";

function run(cwd: string, args: string[] = [], options: CommandOptions = {}) {
  const env = { XDG_DATA_HOME: path.join(cwd, "data") };
  return qb2ts(["run", path.join("game", "G.BAS"), "--headless", ...args], { cwd, env, ...options });
}

const game = (text: string, files: Files = {}) => scratchFolder({ "game/G.BAS": text, ...files });

test("the sample adventure is won from piped input", async () => {
  const samples = path.join(ROOT, "fixtures", "samples");
  const input = readText(samples, "manor.walkthrough.txt");
  const { status, stdout } = await qb2ts(["run", "manor.bas", "--headless"], { cwd: samples, input });
  expect(status).toBe(0);
  expect(stdout).toMatch(/\b100\b/);
});

test.each([
  ["UTF-8", "José\n", []],
  ["UTF-8 from Notepad", "\uFEFFJosé\r\n", []],
  ["decomposed UTF-8 with no line end", "Jose\u0301", []],
  ["code page 437", Buffer.from("Jos\x82\r\n", "latin1"), []],
  ["the given code page", Buffer.from("Jos\x82", "latin1"), ["--codepage", "850"]],
])("piped input may be %s", async (_form, input, args) => {
  const cwd = game("LINE INPUT a$: PRINT LEN(a$); ASC(RIGHT$(a$, 1))");
  expect((await run(cwd, args, { input })).stdout).toBe("José\n 4  130 \n");
});

test("keys, seconds and the screenshot", async () => {
  const cwd = game("SCREEN 13\nINPUT c\nPSET (300, 100), c\n10 GOTO 10\n");
  const { status } = await run(cwd, [
    "--keys",
    "15{enter}",
    "--seconds",
    "2",
    "--screenshot",
    "shots/last.png",
  ]);
  const { width, height, data, channels } = decode(fs.readFileSync(path.join(cwd, "shots/last.png")));
  expect([status, width, height, data[(100 * 320 + 300) * channels]]).toEqual([0, 320, 200, 255]);
});

describe("failures", () => {
  test("an untrapped error names its BASIC line first", async () => {
    const { status, stdout, stderr } = await run(
      game('PRINT "before"\nCrash\nSUB Crash\n  PRINT CHR$(-1)\nEND SUB\n'),
    );
    expect([status, stdout]).toEqual([1, "before\n"]);
    expect(stderr).toMatch(/^game.G\.BAS:4:3: error: Illegal function call\n/);
    expect(stderr).not.toMatch(/^ +at /m);
  });

  test("an error in a chained program names that file", async () => {
    const next = { "game/sub/NEXT.BAS": "COMMON n\nPRINT n\nERROR 5\n" };
    const { stdout, stderr } = await run(game('COMMON n\nn = 7\nCHAIN "sub\\next"\n', next));
    expect(stdout).toBe(" 7 \n");
    expect(stderr).toMatch(/^game.sub.NEXT\.BAS:3:1: error: Illegal function call/);
  });

  test("Overflow mentions --compiled, which wraps", async () => {
    const cwd = game("n% = 32767\nn% = n% + 1\nPRINT n%\n");
    expect((await run(cwd)).stderr).toMatch(/^game.G\.BAS:2:1: error: Overflow.*--compiled/);
    expect((await run(cwd, ["--compiled"])).stdout).toBe("-32768 \n");
  });

  test("a program with a syntax error does not start", async () => {
    const { status, stdout, stderr } = await run(game('PRINT "before"\nPRINT (\n'));
    expect([status, stdout]).toEqual([1, ""]);
    expect(stderr).toMatch(/^game.G\.BAS:2:\d+: error: /);
  });

  test.each([
    ["--keys", "{nonsense}"],
    ["--seconds", "soon"],
    ["--speed", "z80"],
    ["--save-dir", "game"],
  ])("%s %s is wrong usage", async (...args) => {
    const { status, stderr } = await run(game("BEEP\n"), args);
    expect(status).toBe(2);
    expect(stderr.split("\n")[0]).toContain(args[0]);
  });
});

describe("the sandbox", () => {
  test("saves go to a folder of our own, which is named, and are there on the next run", async () => {
    const cwd = game('OPEN "log.txt" FOR APPEND AS 1\nPRINT #1, "x"\nPRINT LOF(1)\n', {
      "game/LOG.TXT": "old\r\n",
    });
    const { stderr } = await run(cwd);
    expect(readText(/saved in (.*)/.exec(stderr)![1], "LOG.TXT")).toBe("old\r\nx\r\n");
    expect((await run(cwd)).stdout).toBe(" 11 \n");
    expect(readText(cwd, "game/LOG.TXT")).toBe("old\r\n");
  });

  test("paths, links, KILL and SHELL reach nothing outside, and change no original", async () => {
    const names = ["..\\SECRET", "C:\\..\\SECRET", "../SECRET", "LINK", "UP\\SECRET", "SAVED", "OUT\\SECRET"];
    const attempts = names.flatMap((name) => [
      `a$ = "": OPEN "${name}" FOR INPUT AS 1: LINE INPUT #1, a$: PRINT a$: CLOSE`,
      `OPEN "${name}" FOR OUTPUT AS 1: PRINT #1, "changed": CLOSE`,
    ]);
    const text = ["ON ERROR GOTO 9", ...attempts, 'SHELL "echo > SHELLED"', 'KILL "*.*"', 'KILL "..\\*.*"'];
    const cwd = game([...text, 'PRINT "done": END', "9 RESUME NEXT"].join("\n"), {
      SECRET: "private",
      "saves/A": "",
    });
    const links = { "game/LINK": "SECRET", "game/UP": ".", "saves/SAVED": "SECRET", "saves/OUT": "." };
    for (const [link, target] of Object.entries(links))
      fs.symlinkSync(path.join(cwd, target), path.join(cwd, link));
    const { stdout } = await run(cwd, ["--save-dir", "saves"]);
    expect(stdout).toContain("done");
    expect(stdout).not.toContain("private");
    expect(readText(cwd, "SECRET")).toBe("private");
    expect(fs.readdirSync(cwd).sort()).toEqual(["SECRET", "game", "saves"]);
    expect(fs.readdirSync(path.join(cwd, "game")).sort()).toEqual(["G.BAS", "LINK", "UP"]);
  });

  test("saved data is limited, also over several runs", async () => {
    const cwd = game("");
    for (const [name, cause] of [
      ["A", /^$/],
      ["B", /Disk full/],
    ] as const) {
      writeFiles(cwd, { "game/G.BAS": `OPEN "${name}" FOR BINARY AS 1: PUT 1, 40000000, n%: CLOSE` });
      expect((await run(cwd, ["--save-dir", "saves"])).stderr).toMatch(cause);
    }
  });

  test("a run that is killed leaves its last save whole", async () => {
    const cwd = game('DO\nOPEN "S.DAT" FOR OUTPUT AS 1\nPRINT #1, STRING$(30000, "x");\nCLOSE\nLOOP\n');
    writeFiles(cwd, { "saves/S.DAT": "" });
    const args = [BIN, "run", "game/G.BAS", "--headless", "--save-dir", "saves"];
    const child = spawn(process.execPath, args, { cwd, stdio: "ignore" });
    const exit = once(child, "exit");
    await vi
      .waitUntil(() => readText(cwd, "saves/S.DAT") !== "", { timeout: 60_000 })
      .finally(() => child.kill("SIGKILL"));
    await exit;
    expect(readText(cwd, "saves/S.DAT")).toHaveLength(30000);
    expect(listFiles(path.join(cwd, "game"))).toEqual(["G.BAS"]);
  });
});
