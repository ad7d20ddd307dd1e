import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { formatReplay, inputsOfKeys } from "../../runtime-lib/hosts/replay/index.js";
import { qb2ts } from "../support/cli.js";
import { scratchFolder } from "../support/files.js";

const FILES = {
  "GAME.BAS": `OPEN "WORD.TXT" FOR INPUT AS #1: INPUT #1, word$: CLOSE
INPUT "Age"; age%
PRINT word$; age% * 7
CHAIN "TWO"
`,
  "TWO.BAS": `SCREEN 13
LINE (10, 10)-(20, 20), 4, BF
SLEEP 1
OPEN "SCORE.TXT" FOR OUTPUT AS #1: PRINT #1, "best": CLOSE
`,
  "WORD.TXT": "Dog\r\n",
};
const [GAME, TWO, REPLAY] = ["programs/game/game.ts", "programs/two/two.ts", "replays/a.replay.json"];

async function project() {
  const source = scratchFolder(FILES);
  const cwd = path.join(source, "out");
  const convert = (...flags) => qb2ts(["convert", "GAME.BAS", "--out", cwd, ...flags], { cwd: source });
  await convert();
  const read = (file) => fs.readFileSync(path.join(cwd, file), "utf8");
  const write = (file, text) => fs.writeFileSync(path.join(cwd, file), text);
  const verify = (...flags) => qb2ts(["verify", GAME, "replays", ...flags], { cwd, env: { TMPDIR: source } });
  fs.mkdirSync(path.join(cwd, "replays"));
  write(
    REPLAY,
    formatReplay({ program: "GAME.BAS", duration: 3000, inputs: inputsOfKeys("6{enter}"), checkpoints: [] }),
  );
  expect(await verify("--update")).toMatchObject({ status: 0, stderr: "" });
  return {
    convert,
    read,
    write,
    verify,
    edit: (file, from, to) => write(file, read(file).replace(from, to)),
  };
}

test("verify passes another style, points at a changed line, and accepts it when told", async () => {
  const { convert, read, verify, edit } = await project();
  expect(read(REPLAY)).toMatch(/Dog 42[^]*"SCORE.TXT":"6 bytes: best\\r\\n"/);
  await convert("--unchecked");
  expect(await verify()).toMatchObject({ status: 0, stdout: expect.stringContaining("1 replay: 1 same") });

  edit(TWO, "10, 10", "10, 9");
  const drawn = await verify();
  expect(drawn.status).toBe(1);
  expect(drawn.stdout).toMatch(/drawn by:\n.*programs.two.two\.ts:\d+:\d+\)\n.*10, 9/);
  const pictures = [...drawn.stdout.matchAll(/screen: (.*\.png)/g)].map(([, file]) => fs.readFileSync(file));
  expect(pictures.map((png) => png.toString("latin1", 1, 4))).toEqual(["PNG", "PNG"]);

  edit(GAME, "* 7", "* 8");
  expect((await verify()).stdout).toMatch(/Dog 42[^]*Dog 48[^]*printed by:\n.*game\.ts.*\n.*\* 8/);
  expect((await verify("--update")).stdout).toContain("1 updated");
  expect((await verify()).status).toBe(0);
}, 60_000);

test("verify refuses a foreign replay, and ends an edit that cannot run or never returns", async () => {
  const { read, write, verify, edit } = await project();
  const foreign = read(REPLAY).replace("GAME.BAS", "PONG.BAS");
  const good = read(REPLAY);
  write(REPLAY, foreign);
  expect(await verify("--update")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("is a replay of PONG.BAS, not of GAME.BAS"),
  });
  expect(read(REPLAY)).toBe(foreign);
  write(REPLAY, good);

  edit(GAME, "await chain(", "for (;;;); await chain(");
  expect(await verify()).toMatchObject({ status: 1, stderr: expect.stringContaining("cannot be run") });
  edit(GAME, ";;;", ";;");
  expect(await verify()).toMatchObject({ status: 1, stdout: expect.stringContaining("loop for ever") });
}, 120_000);
