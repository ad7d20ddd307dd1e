import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { BIN, qb2ts } from "../support/cli.js";
import { readText, scratchFolder, writeFiles } from "../support/files.js";
import { eventually, newPage, screenText } from "./support.js";

async function serve(file: string, options = ["--no-open", "--port", "0"], env = process.env) {
  const child = spawn(process.execPath, [BIN, "run", file, ...options], { env });
  onTestFinished(() => void child.kill());
  const [output] = await once(child.stdout, "data");
  return new URL(/http:\S+/.exec(String(output))![0]);
}

/** Unlike `fetch`, this sends the path and the Host header as they are. */
async function statusOf({ hostname, port, host }: URL, requestPath: string, hostHeader = host) {
  const request = http.get({ hostname, port, path: requestPath, headers: { host: hostHeader } });
  const [response]: http.IncomingMessage[] = await once(request, "response");
  return response.resume().statusCode;
}

test("the page follows the source: through an edit, a syntax error and a run-time error", async () => {
  const folder = scratchFolder({ "GAME.BAS": "'$INCLUDE: 'text.bi'\nPRINT t$", "TEXT.BI": 't$ = "one"' });
  const page = await newPage();
  const alert = () => page.getByRole("alert").textContent();
  await page.goto((await serve(path.join(folder, "GAME.BAS"))).href);
  await eventually(() => screenText(page)).toBe("one");
  writeFiles(folder, { "TEXT.BI": 't$ = "two"' });
  await eventually(() => screenText(page)).toBe("two");
  writeFiles(folder, { "GAME.BAS": "PRINT\nFOR FOR" });
  await eventually(alert).toMatch(/GAME.BAS:2:\d+: error/);
  writeFiles(folder, { "GAME.BAS": 'PRINT\n  OPEN "<b>" + t$ FOR INPUT AS #1' });
  await eventually(alert).toMatch(/ in GAME.BAS, line 2\nOPEN "<b>" \+ t\$ FOR INPUT AS #1$/);
});

test("it serves the program's own files, on loopback and under its own name, and nothing else", async () => {
  const outer = scratchFolder({
    "game/GAME.BAS": 'OPEN "MAP.DAT" FOR INPUT AS #1',
    "game/MAP.DAT": "map",
    "game/OTHER.TXT": "",
    "SECRET.TXT": "",
  });
  const url = await serve(path.join(outer, "game", "GAME.BAS"));
  expect(url.hostname).toBe("127.0.0.1");
  expect(await (await fetch(new URL("/files/0", url))).text()).toBe("map");
  for (const refused of ["/../SECRET.TXT", "/files/..%2F..%2FSECRET.TXT", "/OTHER.TXT", "/files/1", "/%"]) {
    expect(await statusOf(url, refused), refused).toBe(404);
  }
  expect(await statusOf(url, "/", `localhost.example:${url.port}`)).toBe(403);
  fs.rmSync(path.join(outer, "game", "MAP.DAT"));
  fs.symlinkSync(path.join(outer, "SECRET.TXT"), path.join(outer, "game", "MAP.DAT"));
  expect(await statusOf(url, "/files/0")).toBe(404);

  const map = await (await fetch(new URL("/game.js.map", url))).json();
  const stepped = map.sources.findIndex((_: string, index: number) => !map.ignoreList.includes(index));
  expect([path.basename(map.sources[stepped]), map.sourcesContent[stepped].trim()]).toEqual([
    "GAME.BAS",
    'OPEN "MAP.DAT" FOR INPUT AS #1',
  ]);

  const second = await qb2ts(["run", path.join(outer, "game", "GAME.BAS"), "--no-open", "--port", url.port]);
  expect([second.status, second.stderr]).toEqual([2, expect.stringContaining("is in use")]);
});

// Without a desktop's variables, xdg-open starts what BROWSER names.
test.runIf(process.platform === "linux")("it opens the browser at its address", async () => {
  const folder = scratchFolder({ "GAME.BAS": "PRINT", "fake-browser": '#!/bin/sh\necho "$1" > "$0.log"' });
  fs.chmodSync(path.join(folder, "fake-browser"), 0o755);
  const env = { PATH: `${folder}:${process.env.PATH}`, BROWSER: "fake-browser" };
  const url = await serve(path.join(folder, "GAME.BAS"), ["--port", "0"], env);
  await eventually(async () => readText(folder, "fake-browser.log")).toBe(`${url.href}\n`);
});

test("a syntax error or a headless option serves nothing", async () => {
  const cwd = scratchFolder({ "BAD.BAS": "FOR FOR" });
  const runs = [[], ["--seconds", "1"]].map((more) =>
    qb2ts(["run", "BAD.BAS", "--no-open", ...more], { cwd }),
  );
  expect((await Promise.all(runs)).map(({ status, stdout }) => [status, stdout])).toEqual([
    [1, ""],
    [2, ""],
  ]);
});
