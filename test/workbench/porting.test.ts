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

async function obey(line: string, cwd: string) {
  const [command, ...args] = line.split(" ");
  if (command === "qb2ts") {
    expect(await qb2ts(args, { cwd }), line).toMatchObject({
      status: 0,
      stderr: expect.not.stringContaining("warning"),
    });
  } else if (command === "cp") {
    for (const from of args.slice(0, -1).filter((argument) => argument !== "-r"))
      fs.cpSync(path.join(cwd, from), path.join(cwd, args.at(-1)!, path.basename(from)), { recursive: true });
  } else {
    expect(line).toMatch(/^npm create vite/);
    writeFiles(path.join(cwd, "app"), {
      "package.json": '{ "type": "module" }',
      "tsconfig.json": JSON.stringify({ compilerOptions, include: ["src"] }),
      "index.html": '<div id="app"></div><script type="module" src="/src/main.ts"></script>',
    });
    fs.symlinkSync(path.join(ROOT, "node_modules"), path.join(cwd, "app", "node_modules"), "junction");
  }
}

/** Does as developer tools do: finds a BASIC line in the maps that Vite serves. Gives the code that it stops at. */
async function stopAt(basic: string, app: string) {
  const line = readText(app, "..", "old", "STARFALL.BAS").split(/\r?\n/).indexOf(basic) + 1;
  const options = {
    root: app,
    cacheDir: ".cache",
    logLevel: "error",
    server: { host: "127.0.0.1", port: 0 },
  } as const;
  const server = await (await createServer(options)).listen();
  onTestFinished(() => server.close());
  const page = await newPage();
  const tools = await page.context().newCDPSession(page);
  const maps = new Map<string, string>();
  tools.on(
    "Debugger.scriptParsed",
    ({ scriptId, sourceMapURL }) => sourceMapURL && maps.set(scriptId, sourceMapURL),
  );
  await tools.send("Debugger.enable");
  await page.goto(server.resolvedUrls!.local[0]);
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
  await tools.send("Debugger.disable");
  return scriptSource.split("\n")[lineNumber].trim();
}

test("the walk through a port works", { timeout: 300_000 }, async () => {
  const cwd = scratchFolder();
  const app = path.join(cwd, "app");
  fs.cpSync(path.join(ROOT, "fixtures", "example"), path.join(cwd, "old"), { recursive: true });
  for (const { language, file, text } of examplesOf("porting.md")) {
    const lines = text.trimEnd().split("\n");
    if (language === "sh") for (const line of lines) await obey(line, cwd);
    else if (language === "basic") expect(await stopAt(lines[0], app)).toBe("state.score = 0;");
    else if (language === "diff")
      writeFiles(cwd, { [file]: readText(cwd, file).replace(lines[0].slice(1), lines[1].slice(1)) });
    else writeFiles(cwd, { [file]: text });
  }
  expect(readText(app, "src/programs/starfall/play-round.ts")).toMatch(
    /sprites[^]*function respawn[^]*backgroundSlot/,
  );
  expect(fs.readFileSync(path.join(app, "public/SPRITES.BSV"))).toEqual(
    fs.readFileSync(path.join(cwd, "old/SPRITES.BSV")),
  );
  expect(await typeErrors(app)).toBe("");
  const vitest = path.join(ROOT, "node_modules", "vitest", "vitest.mjs");
  const run = await runCommand(process.execPath, [vitest, "run", "--no-cache", "--testTimeout=60000"], {
    cwd: app,
  });
  expect(run.status, run.stdout + run.stderr).toBe(0);
});
