import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { formatReplay, parseReplay } from "../../runtime-lib/hosts/replay/index.js";
import { BIN, qb2ts } from "../support/cli.js";
import { readText, scratchFolder } from "../support/files.js";
import { eventually, newPage, screenText } from "./support.js";

/** What it shows depends on the very poll that finds each key, on the clock and on its saves. */
const GAME = `OPEN "RUNS.DAT" FOR BINARY AS #1
GET #1, 1, runs%: runs% = runs% + 1: PUT #1, 1, runs%: CLOSE
RANDOMIZE TIMER
PRINT "run"; runs%
DO
  k$ = INKEY$: polls& = polls& + 1
  IF k$ <> "" THEN PRINT k$; polls&; TIMER; RND
  IF k$ = "s" THEN SLEEP 30: PRINT "woke"; TIMER
LOOP UNTIL k$ = "q"`;

async function record(cwd: string) {
  const args = [BIN, "record", "GAME.BAS", "--out", "out", "--no-open", "--port", "0"];
  const child = spawn(process.execPath, args, { cwd });
  onTestFinished(() => void child.kill("SIGKILL"));
  const [output] = await once(child.stdout, "data");
  return { child, url: new URL(/http:\S+/.exec(String(output))![0]) };
}

const replayIn = (cwd: string, number: number) =>
  parseReplay(readText(cwd, "out", `game-played-${number}.replay.json`));
const printedBy = (cwd: string, number: number) =>
  replayIn(cwd, number)
    .checkpoints.map(({ printed }) => printed ?? "")
    .join("")
    .replace(/ +$/gm, "")
    .trim();

test("each run is stored however it ends, and playback prints what the person saw", async () => {
  const cwd = scratchFolder({ "GAME.BAS": GAME, "out/game-played-1.replay.json": "mine" });
  const [{ child, url }, page] = await Promise.all([record(cwd), newPage()]);
  const type = async (key: string, answer: string) => {
    await page.keyboard.press(key);
    await eventually(() => screenText(page)).toContain(answer);
    return screenText(page);
  };
  const begin = (run: number) => eventually(() => screenText(page)).toBe(`run ${run}`);
  const expectStored = (number: number, seen: string | null) =>
    eventually(async () => printedBy(cwd, number)).toBe(seen);

  await page.goto(url.href);
  await begin(1);
  await eventually(() => page.getByRole("log").textContent()).toMatch(/^Recording .*game-played-2/);
  await type("s", "s ");
  await type("x", "woke");
  await expectStored(2, await type("q", "q "));
  await eventually(() => page.getByRole("log").textContent()).toMatch(/^Stored /);

  await page.getByRole("button", { name: "Restart" }).click();
  await begin(2);
  const restarted = await type("a", "a ");
  await page.getByRole("button", { name: "Restart" }).click();
  await expectStored(3, restarted);
  expect(replayIn(cwd, 3).saves).toEqual({ "RUNS.DAT": Uint8Array.of(1, 0) });

  await begin(3);
  const left = await type("b", "b ");
  await page.reload();
  await expectStored(4, left);

  await begin(4);
  const interrupted = await type("c", "c ");
  await page.waitForResponse((response) => response.request().postData()!.includes("KeyC"));
  child.kill("SIGINT");
  expect(await once(child, "exit")).toEqual([0, null]);
  expect(printedBy(cwd, 5)).toBe(interrupted);
  await eventually(() => page.getByRole("log").textContent()).toMatch(/^Not recording/);
  expect(readText(cwd, "out", "game-played-1.replay.json")).toBe("mine");
});

test("only its own page can store a replay", async () => {
  const cwd = scratchFolder({ "GAME.BAS": "PRINT" });
  const { url } = await record(cwd);
  const inbox = /"inbox":"(.*?)"/.exec(await (await fetch(url)).text())![1];
  const replay = formatReplay({ program: "GAME.BAS", duration: 5, inputs: [], checkpoints: [] });
  const post = async (target: string, origin: string, body = replay) =>
    (await fetch(new URL(`${target}&run=1&last=true`, url), { method: "POST", headers: { origin }, body }))
      .status;
  expect(await post(inbox, "http://other.example")).toBe(403);
  expect(await post("/replays/guess?version=0", url.origin)).toBe(403);
  expect(await post(inbox, url.origin, "{}")).toBe(400);
  expect(fs.readdirSync(path.join(cwd, "out"))).toEqual([]);
  expect(await post(inbox, url.origin)).toBe(200);
  expect(fs.readdirSync(path.join(cwd, "out"))).toEqual(["game-played-1.replay.json"]);
});

test("a bundle holds no recording code, and --out must be a folder", async () => {
  const cwd = scratchFolder({ "GAME.BAS": GAME });
  await qb2ts(["bundle", "GAME.BAS", "--out", "game.html"], { cwd });
  expect(readText(cwd, "game.html")).not.toMatch(/qb2ts-replay|Recording/);
  const refused = await qb2ts(["record", "GAME.BAS", "--out", "game.html"], { cwd });
  expect([refused.status, refused.stderr]).toEqual([2, "error: --out game.html is not a folder\n"]);
});
