import { describe, expect, test } from "vitest";
import { MemoryStore } from "../../runtime-lib/core/storage.js";
import { formatReplay, verifyReplay } from "../../runtime-lib/hosts/replay/index.js";
import { percentReached, unreachedLines } from "../../src/commands/record/explore/report.js";
import { Search } from "../../src/commands/record/explore/search.js";
import { Subject } from "../../src/commands/record/explore/subject.js";
import { ScriptLoader } from "../../src/commands/run/headless/script-loader.js";
import { memoryFolder } from "../../src/workspace/memory-folder.js";
import { loadProgram } from "../../src/workspace/program.js";
import { qb2ts } from "../support/cli.js";
import { listFiles, readText, ROOT, scratchFolder } from "../support/files.js";

async function explore(source, runs, others = {}) {
  const files = Object.entries({ "GAME.BAS": source, ...others });
  const folder = memoryFolder(new Map(files.map(([name, text]) => [name, Buffer.from(text)])));
  const subject = new Subject(folder, "GAME.BAS", {});
  expect(subject.refusals).toEqual([]);
  const cover = await new Search(subject, new MemoryStore()).explore({ runs, picturesMs: 0 });
  return {
    folder,
    replays: [...cover.runs].map(({ replay }) => formatReplay(replay)),
    percent: percentReached(subject.statements, cover.size),
    missed: Object.fromEntries(unreachedLines(subject.statements, (statement) => cover.has(statement))),
  };
}

describe("the search", () => {
  test.each([
    ["a number that is worked out", "INPUT n\nIF n = 1234 * 7 + LEN(TIME$) THEN PRINT 1"],
    ["several fields", 'INPUT a, b$\nIF a = 4321 THEN IF b$ = "ox" + CHR$(101) THEN PRINT 1'],
    [
      "a command of two words from DATA",
      `DATA LOOK, GO, RUB, DROP, AXE, KEY, LAMP, ROPE
      FOR i = 1 TO 8: READ w$(i): NEXT
      DO
        LINE INPUT c$: s = INSTR(c$ + " ", " "): v = 0: n = 0
        FOR i = 1 TO 4
          IF LEFT$(c$, s - 1) = w$(i) THEN v = i
          IF MID$(c$, s + 1) = w$(i + 4) THEN n = i
        NEXT
        IF v = 3 AND n = 3 THEN PRINT "A genie!"
      LOOP`,
    ],
    [
      "keys in a CASE",
      `DO
        SELECT CASE INKEY$
          CASE CHR$(0) + CHR$(68): PRINT 1
          CASE "~": PRINT 2
          CASE CHR$(27): END
        END SELECT
      LOOP`,
    ],
    ["a held key", "DO\nWAIT &H3DA, 8\nIF INP(96) = 29 THEN PRINT 1: END\nLOOP"],
    ["a trapped key", "ON KEY(11) GOSUB up: KEY(11) ON\nDO: t = TIMER: LOOP\nup: PRINT 1: END"],
    [
      "a click",
      `'$INCLUDE: 'QB.BI'
      DIM r AS RegType
      r.ax = 0: CALL INTERRUPT(&H33, r, r)
      DO
        WAIT &H3DA, 8, 8: WAIT &H3DA, 8
        r.ax = 3: CALL INTERRUPT(&H33, r, r)
        IF r.bx = 1 AND r.cx > 500 THEN PRINT 1: END
      LOOP`,
    ],
  ])("finds %s", async (_, source) => {
    expect(await explore(source, 100)).toMatchObject({ percent: 100 });
  });

  test("names the lines that it did not reach, in started programs too", async () => {
    const source =
      'PRINT 1\nIF RND > 2 THEN\nPRINT 2\n\nPRINT 3\nEND IF\nCHAIN "TWO"\nSUB unused\nBEEP\nEND SUB';
    const { missed } = await explore(source, 3, { "TWO.BAS": "PRINT 4\nEND\nPRINT 5" });
    expect(missed).toEqual({ "GAME.BAS": ["3-5", "9"], "TWO.BAS": ["3"] });
  });

  test.each(["DO: LOOP", "1 GOTO 1", "1 GOSUB 1", "ERROR 5"])(
    "gets past a program that does %s",
    async (fate) => {
      const source = `INPUT a$\nIF a$ = "on" THEN PRINT 1: END\n${fate}`;
      const { replays } = await explore(source, 25);
      expect(replays.join()).toContain('"end":"ended"');
    },
  );

  test("finds the same again", async () => {
    const source = "RANDOMIZE TIMER\nDO: INPUT n: LOOP UNTIL n = INT(RND * 9)\nPRINT n";
    expect((await explore(source, 20)).replays).toEqual((await explore(source, 20)).replays);
  });

  test("reaches most of an adventure, with replays that hold for the code without probes", async () => {
    const { folder, replays, percent } = await explore(readText(ROOT, "fixtures/samples/manor.bas"), 2000);
    expect(percent).toBeGreaterThanOrEqual(85);
    expect(replays.length).toBeLessThan(25);
    const program = new ScriptLoader().load(
      loadProgram(folder, "GAME.BAS", {}, { language: "script" }).files,
    );
    for (const replay of replays.slice(-3)) await verifyReplay(program, replay);
  }, 60_000);
});

describe("record --explore", () => {
  const record = (cwd) => qb2ts(["record", "GAME.BAS", "--out", "out", "--explore", "30"], { cwd });

  test("adds replays beside what is there, and keeps the program's files off the disk", async () => {
    const cwd = scratchFolder({
      "GAME.BAS": 'OPEN "SCORE" FOR OUTPUT AS 1: PRINT #1, 5: CLOSE: ERROR 53',
      "out/explored-01.replay.json": "mine",
    });
    const { status, stdout } = await record(cwd);
    expect(status).toBe(0);
    expect(stdout).toMatch(/explored-02.replay.json, which ends with an error: File not found/);
    expect(stdout).toMatch(/\n100% of statements reached\n$/);
    await record(cwd);
    expect(listFiles(cwd)).toEqual([
      "GAME.BAS",
      "out/explored-01.replay.json",
      "out/explored-02.replay.json",
    ]);
    expect(readText(cwd, "out/explored-01.replay.json")).toBe("mine");
  });

  test("refuses a program with a syntax error", async () => {
    const cwd = scratchFolder({ "GAME.BAS": "IF THEN" });
    expect(await record(cwd)).toMatchObject({ status: 1, stderr: expect.stringMatching(/^GAME.BAS:1:/) });
    expect(listFiles(cwd)).toEqual(["GAME.BAS"]);
  });
});
