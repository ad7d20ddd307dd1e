import { describe, expect, test } from "vitest";
import * as qb from "../../runtime-lib/index.js";
import { setTimeout } from "node:timers/promises";
import { joystickPort } from "../../runtime-lib/pc/devices/joystick.js";
import { mouse } from "../../runtime-lib/pc/devices/mouse.js";
import {
  checkReplay,
  formatReplay,
  InputFeed,
  inputsOfKeys,
  makeReplay,
  parseReplay,
  runScript,
  verifyReplay,
} from "../../runtime-lib/hosts/replay/index.js";

const script = { program: "GAME.BAS", duration: 1500, inputs: inputsOfKeys("a{wait 0.3}{hold d 0.7}") };

/** Its every frame depends on the clock, down to the number of polls. */
function game({ paces = 0, color = 4, word = "moved", pitch = 440, busyPasses = 0 } = {}) {
  function drawShip(x) {
    qb.pset(x % 320, 100, color);
  }
  return {
    async main() {
      qb.screen(13);
      for (let x = 0; ; x++) {
        for (let star = 0; star < 20; star++) {
          qb.pset(star, Math.floor(qb.timer() * 100) % 50, x % 16);
          for (let count = 0; count < paces; count++) await qb.pace();
        }
        for (let pass = 0; pass < busyPasses; pass++) if (qb.busy()) await qb.pace();
        drawShip(x);
        if ((await qb.inkey()) === "") continue;
        qb.print(word, x);
        await qb.sound(pitch, 0.1);
      }
    },
  };
}

const textOf = async (program, given = script) => formatReplay(await makeReplay(program, given));

describe("a replay", () => {
  test("does not depend on where the program paces itself", async () => {
    const text = await textOf(game());
    expect(text).toContain("moved");
    expect(await textOf(game({ paces: 3, busyPasses: 1000 }))).toBe(text);
    await verifyReplay(game({ paces: 1 }), text);
  });

  test("repeats a live run that was held back to the wall", async () => {
    const feed = new InputFeed();
    const printed = { live: "", played: "" };
    let looks = 0;
    const brake = {
      isDue: () => ++looks % 997 < 2,
      async waitUntil() {
        await setTimeout(0);
        feed.add({ down: "KeyA" });
        feed.add({ up: "KeyA" });
      },
    };
    const print = (run) => (text) => void (printed[run] += text);
    const { inputs } = await runScript(
      game({ paces: 1 }),
      { ...script, inputs: [] },
      { feed, brake, print: print("live") },
    );
    await runScript(game(), { ...script, inputs }, { print: print("played") });
    expect(printed.live).toContain("moved");
    expect(printed.played).toBe(printed.live);
  });

  test("keeps the date, the command line, the saves, the mouse and the joystick", async () => {
    const given = {
      ...script,
      startDate: Date.UTC(2001, 1, 3),
      commandLine: "FAST",
      saves: { "A.TXT": new Uint8Array([72, 0, 255]) },
      inputs: [
        { at: 5, mouse: [0.25, 0.5, 1] },
        { at: 6, joystick: 0, state: { x: 1, y: 0, buttons: [true, false] } },
      ],
    };
    const program = {
      async main() {
        await qb.sleep(1);
        qb.print(`${qb.date()} ${mouse.x} ${qb.stick(0)} ${joystickPort.read(0) >> 4}`);
        qb.kill("A.TXT");
      },
    };
    const replay = parseReplay(await textOf(program, given));
    expect(replay).toMatchObject(given);
    expect(replay.checkpoints.at(-1)).toMatchObject({ files: { "A.TXT": "removed" }, end: "ended" });
    expect(replay.checkpoints.map(({ printed }) => printed).join("")).toBe("02-03-2001 0.25 200 14\n");
  });

  test.each([
    [
      "paces",
      async () => {
        for (;;) await qb.pace();
      },
    ],
    [
      "computes",
      () => {
        for (;;) qb.heartbeat();
      },
    ],
    [
      "draws",
      () => {
        for (;;) qb.locate(1, 1);
      },
    ],
    ["waits for a key", () => qb.readKeys(1)],
  ])("ends in time if the program only %s", async (_, main) => {
    const { outcome, time } = await runScript({ main }, { ...script, inputs: [], duration: 300 });
    expect([outcome.status, time]).toEqual(["stopped", 300]);
  });
});

describe("a difference", async () => {
  const differenceOf = async (program) => checkReplay(program, await makeReplay(game(), script));

  test("in a picture names the function that drew it", async () => {
    const { part, at, expected, actual, origin, pictures } = await differenceOf(game({ color: 2 }));
    expect([part, at]).toEqual(["screen", 100]);
    expect(expected).toBe("#aa0000 at (0, 100)");
    expect(actual).toContain("#00aa00 at (0, 100)");
    expect(origin.frames[0]).toMatch(/^drawShip \(.*replay\.test\.ts:/);
    expect(pictures.expected.width).toBe(320);
  });

  test("in text comes with the inputs before it", async () => {
    await expect(verifyReplay(game({ word: "mover" }), await textOf(game()))).rejects.toThrow(
      /printed text differs at 0\.250 s[^]*0\.100 s {2}down KeyA[^]*moved[^]*mover[^]*printed by:\n.*replay\.test\.ts/,
    );
  });

  test("in glyphs that the printed text lacks is shown on the screen", async () => {
    const drawHearts = (lives) => qb.printInline("\x03".repeat(lives));
    const hearts = (lives) => ({
      main() {
        qb.screen(13);
        drawHearts(lives);
        qb.print(qb.tab(20), "Score");
      },
    });
    const { part, origin } = await checkReplay(hearts(4), await makeReplay(hearts(3), script));
    expect([part, origin.frames[0]]).toEqual(["screen", expect.stringContaining("drawHearts")]);
  });

  test("in sound gives the notes", async () => {
    expect(await differenceOf(game({ pitch: 880 }))).toMatchObject({
      part: "sound",
      expected: expect.stringContaining("440"),
      actual: expect.stringContaining("880"),
    });
  });

  test("may be an error", async () => {
    const { part, actual, origin } = await differenceOf({ main: () => qb.locate(99, 1) });
    expect([part, actual, origin.role]).toEqual([
      "end",
      expect.stringContaining("Illegal function call"),
      "It was raised by",
    ]);
  });
});

describe("a file is refused", () => {
  const good = formatReplay({ ...script, checkpoints: [{ at: 1500, end: "running" }] });

  test.each([
    ["", "is not a replay"],
    ['{"version":1}', "is not a replay"],
    [good.slice(0, 200), "is damaged"],
    [`<<<<<<< HEAD\n${good}`, "merge conflict"],
    [good.replace('"version": 1', '"version": 2'), "is of version 2"],
    [good.replace("GAME", "OTHER"), "is a replay of OTHER.BAS, not of game.bas"],
    [good.replace('"auto"', '"286"'), '"speed" is not valid'],
    [good.replace("1500,\n", "1e99,\n"), '"duration" is not valid'],
    [good.replace("KeyA", "KeyÄ"), "input 1 is not valid"],
    [good.replace('"at":150,', '"at":1,'), "input 2 is earlier"],
    [good.replace('"end"', '"fin"'), "checkpoint 1 is not valid"],
  ])("%#", (text, message) => {
    expect(() => parseReplay(text, "game.bas")).toThrow(message);
  });

  test("but not for its line ends or a byte-order mark", () => {
    expect(parseReplay(`\ufeff${good.replaceAll("\n", "\r\n")}`)).toEqual(parseReplay(good));
  });

  test("if it has lost its checkpoints", async () => {
    await expect(verifyReplay(game(), formatReplay({ ...script, checkpoints: [] }))).rejects.toThrow(
      "no last checkpoint",
    );
  });
});
