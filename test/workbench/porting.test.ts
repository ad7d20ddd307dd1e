// Follows docs/porting.md. The repository's own packages stand in for those that it installs.
import fs from "node:fs";
import path from "node:path";
import { allGeneratedPositionsFor, LEAST_UPPER_BOUND, TraceMap } from "@jridgewell/trace-mapping";
import { createServer } from "vite";
import { expect, onTestFinished, test } from "vitest";
import { newPage, reachState } from "../browser/support.js";
import { qb2ts, runCommand, typeErrors } from "../support/cli.js";
import { readText, ROOT, scratchFolder, writeFiles } from "../support/files.js";
import { examplesOf } from "./support.js";

/** The strictest options of Vite's template. */
const compilerOptions = {
  target: "ES2023",
  module: "Preserve",
  lib: ["ES2023", "DOM"],
  types: [],
  noEmit: true,
  allowImportingTsExtensions: true,
  verbatimModuleSyntax: true,
  noUnusedLocals: true,
  noUnusedParameters: true,
  erasableSyntaxOnly: true,
  noFallthroughCasesInSwitch: true,
};

function install(project: string) {
  fs.symlinkSync(path.join(ROOT, "node_modules"), path.join(project, "node_modules"), "junction");
}

function npmTest(project: string) {
  const [, ...args] = JSON.parse(readText(project, "package.json")).scripts.test.split(" ");
  const vitest = path.join(ROOT, "node_modules", "vitest", "vitest.mjs");
  return runCommand(process.execPath, [vitest, ...args, "--no-cache", "--no-color", "--testTimeout=60000"], {
    cwd: project,
  });
}

/** Gives what a command of qb2ts printed. */
async function obey(line: string, cwd: string) {
  const [command, ...args] = line.replace(/ # fails$/, "").split(" ");
  if (command === "qb2ts") {
    const { status, stdout, stderr } = await qb2ts(args, { cwd });
    expect(status, `${line}\n${stdout}${stderr}`).toBe(line.endsWith("# fails") ? 1 : 0);
    expect(stderr).not.toContain("warning");
    return stdout + stderr;
  }
  if (command === "cp") {
    for (const from of args.slice(0, -1).filter((argument) => argument !== "-r"))
      fs.cpSync(path.join(cwd, from), path.join(cwd, args.at(-1)!, path.basename(from)), { recursive: true });
  } else {
    expect(line).toMatch(/^npm create vite/);
    writeFiles(path.join(cwd, "app"), {
      "package.json": '{ "type": "module" }',
      "tsconfig.json": JSON.stringify({ compilerOptions, include: ["src"] }),
      "index.html": '<div id="app"></div><script type="module" src="/src/main.ts"></script>',
    });
    install(path.join(cwd, "app"));
  }
  return "";
}

/** Each run of removed lines must be there, and gives way to the added ones after it. */
function patched(text: string, diff: string) {
  for (const hunk of diff.matchAll(/((?:^-.*\n)+)((?:^\+.*\n)*)/gm)) {
    const [before, after] = hunk.slice(1).map((lines) => lines.replace(/^./gm, "").trimEnd());
    expect(text).toContain(before);
    text = text.replace(before, after);
  }
  return text;
}

/** A new page, and the address at which Vite serves a project. */
async function serve(root: string) {
  const options = {
    root,
    configFile: false,
    cacheDir: ".cache",
    logLevel: "error",
    server: { host: "127.0.0.1", port: 0 },
  } as const;
  const server = await (await createServer(options)).listen();
  onTestFinished(() => server.close());
  return { page: await newPage(), url: server.resolvedUrls!.local[0] };
}

/** Does as developer tools do: finds a BASIC line in the maps that Vite serves. Gives the code that it stops at. */
async function stopAt(basic: string, project: string) {
  const line = readText(project, "..", "old", "STARFALL.BAS").split(/\r?\n/).indexOf(basic) + 1;
  const { page, url: address } = await serve(project);
  const tools = await page.context().newCDPSession(page);
  const maps = new Map<string, string>();
  tools.on(
    "Debugger.scriptParsed",
    ({ scriptId, sourceMapURL }) => sourceMapURL && maps.set(scriptId, sourceMapURL),
  );
  await tools.send("Debugger.enable");
  await page.goto(address);
  await reachState(page, "running");
  for (const [scriptId, url] of maps) {
    const map = new TraceMap(Buffer.from(url.split(",")[1], "base64").toString());
    const sought = { source: "STARFALL.BAS", line, column: 0, bias: LEAST_UPPER_BOUND } as const;
    for (const at of allGeneratedPositionsFor(map, sought)) {
      await tools.send("Debugger.setBreakpoint", { location: { scriptId, lineNumber: at.line! - 1 } });
    }
  }
  const paused = new Promise<{ scriptId: string; lineNumber: number }>((resolve) =>
    tools.once("Debugger.paused", ({ callFrames }) => resolve(callFrames[0].location)),
  );
  await page
    .getByRole("button", { name: "Restart" })
    .evaluate((button) => void setTimeout(() => button.click()));
  const { scriptId, lineNumber } = await paused;
  const { scriptSource } = await tools.send("Debugger.getScriptSource", { scriptId });
  await page.close();
  return scriptSource.split("\n")[lineNumber].trim();
}

test("the walk through a port works", { timeout: 300_000 }, async () => {
  const cwd = scratchFolder();
  const [game, app] = [path.join(cwd, "game"), path.join(cwd, "app")];
  fs.cpSync(path.join(ROOT, "fixtures", "example"), path.join(cwd, "old"), { recursive: true });
  let printed = "";
  for (const { language, file, text } of examplesOf("porting.md")) {
    const lines = text.trimEnd().split("\n");
    if (language === "sh") for (const line of lines) printed = await obey(line, cwd);
    else if (language === "text") for (const line of lines) expect(printed).toContain(line);
    else if (language === "basic") expect(await stopAt(lines[0], game)).toBe("state.score = 0;");
    else if (language === "diff") writeFiles(cwd, { [file]: patched(readText(cwd, file), text) });
    else writeFiles(cwd, { [file]: text });
  }

  expect(readText(game, "programs/starfall/play-round.ts")).toMatch(
    /sprites[^]*function respawn[^]*rnd\(\) \* 305[^]*backgroundSlot[^]*score = 10[^]*loseLife/,
  );
  expect(readText(game, "programs/starfall/state.ts")).toContain("class Scoreboard");
  install(game);
  const run = await npmTest(game);
  expect(run.status, run.stdout + run.stderr).toBe(0);
  expect(run.stdout).toMatch(/Test Files +2 passed/);

  expect(fs.readFileSync(path.join(app, "public/SPRITES.BSV"))).toEqual(
    fs.readFileSync(path.join(cwd, "old/SPRITES.BSV")),
  );
  expect(await typeErrors(app)).toBe("");
  const { page, url } = await serve(app);
  await page.goto(url);
  await reachState(page, "running");
});

test("npm test says how to make replays, and then follows a game through CHAIN", async () => {
  const cwd = scratchFolder({
    "in/ONE.BAS": 'CHAIN "TWO"',
    "in/TWO.BAS": 'OPEN "A.DAT" FOR INPUT AS 1: INPUT #1, a$: PRINT a$; "!"',
    "in/A.DAT": "data",
  });
  const game = path.join(cwd, "game");
  await obey("qb2ts convert in/ONE.BAS --out game", cwd);
  install(game);
  expect(await npmTest(game)).toMatchObject({ status: 1, stderr: expect.stringContaining("qb2ts record") });

  await obey("qb2ts record in/ONE.BAS --out game/replays/one --explore 0.1", cwd);
  const two = "programs/two/two.ts";
  writeFiles(game, { [two]: readText(game, two).replace('"!"', '"?"') });
  expect(await npmTest(game)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/data![^]*data\?[^]*two\.ts:\d+/),
  });
});
