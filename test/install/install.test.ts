// These install from npm's registry, so `npm test` leaves them to `npm run test:install`.
import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { eventually, newPage, screenText } from "../browser/support.js";
import { readText, ROOT, scratchFolder } from "../support/files.js";
import { npm, serve, succeed } from "./support.js";
import { expectCommandsToWorkInTerminal } from "./terminal.js";

const SOURCES = ["package.json", "package-lock.json", "tsconfig.json", "src", "runtime-lib", "scripts"];
const GAME = {
  "my game/GAME.BAS": `OPEN "word#1.dat" FOR INPUT AS 1: INPUT #1, word$: PRINT word$: CHAIN "NEXT"`,
  "my game/NEXT.BAS": 'INPUT n: PRINT "twice is"; n * 2',
  "my game/WORD#1.DAT": "Hello",
};
const TIME_LIMIT = 600_000;

/** A folder with the game, in which this package is installed from `source`. Gives the way to run its command. */
async function install(source: string) {
  const cwd = scratchFolder({ ...GAME, "package.json": "{}" });
  await npm(cwd, "install", source);
  const home = path.join(cwd, "node_modules", "qb2ts");
  const bin = path.join(home, JSON.parse(readText(home, "package.json")).bin.qb2ts);
  return { cwd, bin, qb2ts: (...args: string[]) => succeed(process.execPath, [bin, ...args], cwd) };
}

async function expectToPlay(url: string) {
  const page = await newPage();
  await page.goto(url);
  await eventually(() => screenText(page)).toMatch(/^Hello\n\?/);
  await page.keyboard.type("21\n");
  await eventually(() => screenText(page)).toContain("twice is 42");
}

async function expectCommandsToWork({ cwd, qb2ts }: Awaited<ReturnType<typeof install>>) {
  const game = path.join("my game", "GAME.BAS");
  expect(await npm(cwd, "exec", "--no", "--", "qb2ts", "--help")).toContain("Examples:");
  expect(await qb2ts("run", game, "--headless", "--keys", "21{enter}")).toBe("Hello\n? 21\ntwice is 42 \n");
  expect(await qb2ts("convert", game, "--out", "prójekt one")).toContain("2 converted");
  await qb2ts("inspect", game, "--out", "inside.html", "--no-open");
  expect(readText(cwd, "inside.html")).toContain("GAME.BAS");
  await qb2ts("bundle", game, "--out", "game.html");
  await expectToPlay(pathToFileURL(path.join(cwd, "game.html")).href);
}

test("installed from a git URL, the commands work", { timeout: TIME_LIMIT }, async () => {
  const repository = scratchFolder();
  for (const name of SOURCES)
    fs.cpSync(path.join(ROOT, name), path.join(repository, name), { recursive: true });
  const git = (...args: string[]) => succeed("git", args, repository);
  await git("init");
  await git("add", ".");
  await git("-c", "user.name=qb2ts", "-c", "user.email=", "commit", "--no-gpg-sign", "-m", "Copy");
  await expectCommandsToWork(await install(`git+${pathToFileURL(repository).href}`));
});

test("installed from a tarball, it writes a project that outlives it", { timeout: TIME_LIMIT }, async () => {
  const packed = scratchFolder();
  await npm(ROOT, "pack", "--pack-destination", packed);
  const installed = await install(path.join(packed, fs.readdirSync(packed)[0]));
  const { cwd, bin, qb2ts } = installed;
  await expectCommandsToWork(installed);
  // Other systems have another `script`, or none.
  if (process.platform === "linux") await expectCommandsToWorkInTerminal(bin);
  await expectToPlay(
    await serve(scratchFolder(GAME), bin, "run", "my game/GAME.BAS", "--no-open", "--port", "0"),
  );
  expect(await qb2ts("convert", "my game", "--out", "all", "--screenshots", "--check")).toContain(
    "2 converted",
  );
  const library =
    'console.log(Object.keys(await import("qb2ts")), (await import("qb2ts/runtime")).mid("abc", 2))';
  expect(await succeed(process.execPath, ["--input-type=module", "-e", library], cwd)).toMatch(
    /transpile.*bc/s,
  );

  const project = path.join(scratchFolder(), "möved");
  fs.renameSync(path.join(cwd, "prójekt one"), project);
  for (const name of ["node_modules", "my game"]) fs.rmSync(path.join(cwd, name), { recursive: true });
  await npm(project, "install");
  await npm(project, "run", "check");
  await npm(project, "run", "build");
  const vite = path.join("node_modules", "vite", "bin", "vite.js");
  for (const mode of ["dev", "preview"])
    await expectToPlay(await serve(project, vite, mode, "--host", "127.0.0.1", "--port", "0"));
});
