import path from "node:path";
import { pathToFileURL } from "node:url";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { eventually, newPage, reachState, screenText } from "../browser/support.js";
import { qb2ts } from "../support/cli.js";
import { scratchFolder } from "../support/files.js";

const HOSTILE = "</script><!--<script><img src=x onerror=alert(1)>";
const PROGRAM = `INPUT "Name"; n$ ' ${HOSTILE}
Greet n$
OUT 968, 0
IF n$ = "" THEN GOTO Attic
Hall: PRINT "${HOSTILE}": BEEP: COLOR 2: LOCATE 5: INPUT a
IF a THEN GOTO Attic
END
Attic: PRINT "Attic": BEEP: COLOR 3: LOCATE 6: INPUT a
IF a THEN GOTO Hall
SUB Greet (who$)
  PRINT "Hello, "; who$; ", and welcome to a line that is too long to stay whole in TypeScript"
END SUB`;

async function openInspector(source: string) {
  const cwd = scratchFolder({ "TEST.BAS": source });
  const { status } = await qb2ts(["inspect", "TEST.BAS", "--out", "test.html"], { cwd });
  const page = await newPage({ viewport: { width: 1400, height: 800 } });
  const requests: string[] = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(pathToFileURL(path.join(cwd, "test.html")).href);
  return { page, status, requests };
}

const pane = (page: Page, name: string) => page.getByRole("region", { name, exact: true });
const chosenIn = async (page: Page, name: string) =>
  (await pane(page, name).locator(".chosen").allTextContents()).join("\n");
const openTab = (page: Page, name: string) => page.getByRole("tab", { name }).click();
const boxes = (page: Page) => page.locator(".node text:first-of-type").allTextContents();

test("selecting a line in either language shows its counterpart", async () => {
  const { page, requests } = await openInspector(PROGRAM);
  await pane(page, "BASIC").locator('[data-line="11"]').click();
  expect(await chosenIn(page, "TypeScript")).toMatch(/^ {2}print\(\n.*"Hello, ",\n[^]*\n {2}\);$/);
  expect(await page.locator(".node.chosen").textContent()).toContain('PRINT "Hello, "');
  await pane(page, "TypeScript").getByText("selectDacColor(0);").click();
  expect(await chosenIn(page, "BASIC")).toBe("OUT 968, 0");
  await pane(page, "BASIC").press("ArrowUp");
  expect(await chosenIn(page, "TypeScript")).toContain("greet(n)");

  expect(await pane(page, "BASIC").locator(".word").first().textContent()).toBe("INPUT");
  expect(await pane(page, "BASIC").locator(".comment").textContent()).toBe(`' ${HOSTILE}`);
  expect(await page.locator("img").count()).toBe(0);
  expect(requests).toHaveLength(1);
});

test("the graphs and lists lead to their lines", async () => {
  const { page } = await openInspector(PROGRAM);
  await openTab(page, "Calls");
  expect(await boxes(page)).toEqual(["main", "hall", "attic", "greet"]);
  await page.locator(".node", { hasText: "greet" }).click();
  expect(await chosenIn(page, "BASIC")).toBe("SUB Greet (who$)");

  await openTab(page, "Scenes");
  await page.locator(".node", { hasText: "attic" }).click();
  await openTab(page, "Flow");
  expect(await boxes(page)).toContain("→ hall");
  expect(await page.locator(".remarks").textContent()).toContain("jump to each other");
  await page.getByLabel("Whole routine").check();
  expect(await boxes(page)).toEqual(expect.arrayContaining(["main()", "hall()", "attic()"]));

  await openTab(page, "Variables");
  await page.getByLabel("Filter").fill("greet");
  expect(await page.locator("td").allTextContents()).toEqual(["who$", "STRING", "who", "string", "greet"]);
  await openTab(page, "Checklist");
  await page.getByRole("button", { name: "OUT 968" }).click();
  expect(await chosenIn(page, "BASIC")).toBe("OUT 968, 0");
});

test("the game plays in the page, and waits while another tab is open", async () => {
  const { page } = await openInspector(PROGRAM);
  await openTab(page, "Play");
  await eventually(() => screenText(page)).toContain("Name?");
  await openTab(page, "Flow");
  await openTab(page, "Play");
  await reachState(page, "running");
  await page.keyboard.type("Ada\n");
  await eventually(() => screenText(page)).toContain("Hello, Ada");
});

test("a program that cannot be read opens on its diagnostics", async () => {
  const { page, status } = await openInspector("CLS\nFOR i = 1 TO");
  expect(status).toBe(1);
  await page.getByRole("button", { name: "error" }).first().click();
  expect(await chosenIn(page, "BASIC")).toBe("FOR i = 1 TO");
  for (const tab of ["Flow", "Calls", "Scenes", "Variables", "Checklist", "Play"]) await openTab(page, tab);
});

test("of a 6,000-line program, only what is near the selection is drawn and coloured", async () => {
  const lines = Array.from({ length: 6000 }, (_, line) => `IF a = ${line} THEN PRINT ${line + 1}`);
  const { page } = await openInspector(`INPUT a\n${lines.join("\n")}`);
  await pane(page, "BASIC").locator('[data-line="5000"]').click();
  expect(await chosenIn(page, "TypeScript")).toContain("print(4999)");
  expect(await page.locator(".node.chosen").textContent()).toContain("IF a = 4998");
  expect(await page.locator(".node").count()).toBeLessThanOrEqual(300);
  expect(await page.locator(".code span").count()).toBeLessThan(10_000);
});
