import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { qb2ts } from "../support/cli.js";
import { listFiles, readText, scratchFolder } from "../support/files.js";
import { eventually, newPage, openBundle, reachState, screenText } from "./support.js";

test("a bundle plays from a file with its data and the programs it chains to, and asks for nothing", async () => {
  const cwd = scratchFolder({
    "MENU.BAS": 'COMMON n$\nOPEN "data\\name.txt" FOR INPUT AS #1: INPUT #1, n$\nCHAIN "level"',
    "LEVEL.BAS": 'COMMON who$\nPRINT "Hello, "; who$\nINPUT "Again"; a$\nIF a$ = "y" THEN RUN "menu"',
    "DATA/NAME.TXT": "Ada",
    "DIARY.TXT": "private",
  });
  const { status, stdout } = await qb2ts(["bundle", "MENU.BAS", "--out", "out/game.html"], { cwd });
  expect([status, stdout]).toEqual([0, expect.stringMatching(/with 1 file inside: DATA\/NAME.TXT\n$/)]);
  expect(readText(cwd, "out/game.html")).not.toContain(path.basename(cwd));
  const page = await newPage();
  const requests: string[] = [];
  page.on("request", (request) => requests.push(request.url()));
  const url = pathToFileURL(path.join(cwd, "out/game.html")).href;
  await page.goto(url);
  await eventually(() => screenText(page)).toBe("Hello, Ada\nAgain?");
  await page.keyboard.type("y\n");
  await eventually(() => screenText(page)).toBe("Hello, Ada\nAgain? y\nHello, Ada\nAgain?");
  expect(requests.filter((request) => !request.startsWith("data:"))).toEqual([url]);
});

test("strings stay text in the page, and an error names its BASIC line", async () => {
  const text = "<!--<script></script><img src=x>`${1}*/<!--<!--<!--<!--<!--<!--";
  const page = await openBundle(
    `PRINT "${text}" ' ${text}\nCALL Fail(0)\nSUB Fail (n%)\n  PRINT n%\n  PRINT 1 \\ n%\n  PRINT n%\nEND SUB`,
  );
  await reachState(page, "failed");
  expect(await screenText(page)).toBe(`${text}\n 0`);
  expect(await page.getByRole("alert").textContent()).toBe("Division by zero in TEST.BAS, line 5");
  expect(await page.locator("img").count()).toBe(0);
});

test("a program with a syntax error, or a wrong --out, gives no file", async () => {
  const cwd = scratchFolder({ "BAD.BAS": "PRINT 1\nFOR FOR\n", "GOOD.BAS": "PRINT 1" });
  const [bad, wrong] = await Promise.all([
    qb2ts(["bundle", "BAD.BAS", "--out", "bad.html"], { cwd }),
    qb2ts(["bundle", "GOOD.BAS", "--out", "GOOD.BAS"], { cwd }),
  ]);
  expect([bad.status, bad.stderr]).toEqual([1, expect.stringMatching(/^BAD.BAS:2:\d+: error/)]);
  expect([wrong.status, wrong.stderr]).toEqual([2, expect.stringContaining("must end in .html")]);
  expect(listFiles(cwd)).toEqual(["BAD.BAS", "GOOD.BAS"]);
  expect(fs.readFileSync(path.join(cwd, "GOOD.BAS"), "utf8")).toBe("PRINT 1");
});
