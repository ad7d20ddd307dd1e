import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { expect, onTestFinished } from "vitest";
import { eventually } from "../browser/support.js";
import { readText, ROOT, scratchFolder } from "../support/files.js";

const CTRL_C = "\x03";
const FILES = {
  "game/GOOD.BAS": 'PRINT CHR$(201); "Hello"',
  "game/BAD.BAS": "PRINT 1 +",
  "game/LOG.BAS": 'OPEN "LOG.TXT" FOR OUTPUT AS 1: PRINT #1, "kept": DO: PRINT "written": LOOP',
  // Stands in for the user's browser.
  browser: '#!/bin/sh\necho "$1" > opened.txt\n',
  "opened.txt": "",
};

const quoted = (word: string) => `'${word.replaceAll("'", "'\\''")}'`;

/** Starts the command on a pseudo-terminal, through util-linux's `script`. */
function startInTerminal(bin: string, cwd: string, args: string[]) {
  const env = { PATH: process.env.PATH, HOME: cwd, TMPDIR: cwd, TERM: "xterm", BROWSER: "./browser" };
  const line = `exec ${[bin, ...args].map(quoted).join(" ")}`;
  const child = spawn("script", ["--quiet", "--return", "--command", line, "/dev/null"], { cwd, env });
  onTestFinished(() => void child.kill());
  let shown = "";
  child.stdout.setEncoding("utf8").on("data", (text) => (shown += text));
  const ended = once(child, "close").then(([status]) => ({ status, shown }));
  return { ended, shown: () => shown, type: (keys: string) => child.stdin.write(keys) };
}

export async function expectCommandsToWorkInTerminal(bin: string) {
  const cwd = scratchFolder(FILES);
  fs.chmodSync(path.join(cwd, "browser"), 0o755);
  fs.cpSync(path.join(ROOT, "fixtures/example/SPRITES.BSV"), path.join(cwd, "SPRITES.BSV"));
  const start = (line: string) => startInTerminal(bin, cwd, line.split(" "));

  for (const [line, status, shown] of [
    ["--help", 0, "Examples:"],
    ["convert game/GOOD.BAS --out out --split --check --screenshots", 0, "1 converted"],
    ["run game/GOOD.BAS --headless --screenshot good.png", 0, "╔Hello"],
    ["run game/BAD.BAS --headless", 1, "\x1b[31merror"],
    ["bundle game/GOOD.BAS --out good.html", 0, "Wrote good.html"],
    ["assets SPRITES.BSV --out pictures", 0, "1 asset converted"],
    ["inspect game/GOOD.BAS --format dot", 0, "digraph"],
    ["inspect game/GOOD.BAS", 0, "Wrote"],
  ]) {
    expect(await start(line).ended, line).toEqual({ status, shown: expect.stringContaining(shown) });
  }
  await eventually(() => readText(cwd, "opened.txt")).toMatch(/good\.html$/m);

  const player = start("run game/GOOD.BAS --port 0");
  await eventually(() => readText(cwd, "opened.txt")).toMatch(/^http:\/\/127\.0\.0\.1:/);
  player.type(CTRL_C);
  expect((await player.ended).status).toBe(130);

  const logger = start("run game/LOG.BAS --headless --save-dir saves");
  await eventually(() => logger.shown().includes("written")).toBe(true);
  logger.type(CTRL_C);
  expect((await logger.ended).status).toBe(130);
  expect(readText(cwd, "saves/LOG.TXT")).toBe("kept\r\n");
}
