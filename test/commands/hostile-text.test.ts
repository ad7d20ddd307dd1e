import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { createServer } from "vite";
import { expect, onTestFinished, test } from "vitest";
import { eventually, newPage, screenText } from "../browser/support.js";
import { qb2ts, typeErrors } from "../support/cli.js";
import { scratchFolder } from "../support/files.js";
import { convert } from "./support.js";

const HIT = "globalThis.hit=1";
const TEXTS = [
  `*/ ${HIT} /*`,
  `\`+(${HIT})+\` \${${HIT}} \\`,
  `</script><script>${HIT}</script>`,
  `<!--<script> %MODE% $& $' &lt;`,
  "import.meta.env.MODE process.env.NODE_ENV",
];
/** What tools would obey at the start of a comment, and what ends a line in JavaScript alone. */
const COMMENTS = [
  ...TEXTS,
  "@ts-expect-error",
  '/ <reference path="missing.ts" />',
  "# sourceMappingURL=missing.map",
  `\u2028${HIT}\u2029${HIT}`,
];
/** No slash, and nothing that Windows forbids. */
const NAME = `\`\${${HIT}}\` '&lt;%MODE%\u2028#`;
const COMMENT_LINES = COMMENTS.map((text) => `'${text}`);
const PROGRAM = [
  ...COMMENT_LINES,
  ...TEXTS.flatMap((text) => [`PRINT "${text}" '${text}`, `DATA "${text}"`]),
  `FOR n = 1 TO ${TEXTS.length}: READ text$: Show text$: NEXT`,
  `IF n = 0 THEN BLOAD "${TEXTS[2]}": SHELL "${TEXTS[0]}": text$ = "\u2028${HIT}"`,
  "SLEEP",
  ...COMMENT_LINES,
  "SUB Show (text$)",
  ...COMMENT_LINES,
  'PRINT text$ + "."',
  "END SUB",
].join("\n");
const SHOWN = [...TEXTS, ...TEXTS.map((text) => `${text}.`)].join("\n");

const hostileFolder = () => scratchFolder({ [`${NAME}.BAS`]: PROGRAM });

async function visit(url: string) {
  const page = await newPage();
  await page.goto(url);
  return { page, expectNoHit: async () => expect(await page.evaluate("globalThis.hit")).toBeUndefined() };
}

test("strings, comments and file names stay text in a converted project", async () => {
  const { status, out } = await convert(hostileFolder(), ".");
  expect([status, await typeErrors(out)]).toEqual([0, ""]);
  const options = { host: "127.0.0.1", port: 0, watch: null };
  const server = await createServer({ root: out, configFile: false, logLevel: "silent", server: options });
  onTestFinished(() => server.close());
  const { page, expectNoHit } = await visit((await server.listen()).resolvedUrls!.local[0]);
  await eventually(() => screenText(page)).toBe(SHOWN);
  expect(await page.title()).toBe(`${NAME}.BAS`);
  await expectNoHit();
});

test("they stay text in a headless run, a bundle and the inspector", async () => {
  const cwd = hostileFolder();
  const [file] = fs.readdirSync(cwd);
  expect((await qb2ts(["run", file, "--headless"], { cwd })).stdout).toBe(`${SHOWN}\n`);
  await qb2ts(["bundle", file, "--out", "bundle.html"], { cwd });
  const bundle = await visit(pathToFileURL(path.join(cwd, "bundle.html")).href);
  await eventually(() => screenText(bundle.page)).toBe(SHOWN);
  await bundle.expectNoHit();
  await qb2ts(["inspect", file, "--out", "inspect.html", "--no-open"], { cwd });
  const inspector = await visit(pathToFileURL(path.join(cwd, "inspect.html")).href);
  await eventually(() => inspector.page.locator("body").innerText()).toContain(TEXTS[2]);
  await inspector.expectNoHit();
});

test("control characters of a file or its name never reach the terminal", async () => {
  const cwd = scratchFolder({ "BAD.BAS": 'CLS\nPRINT "\x1b[2J\x9b" (\n', "B.BAS": 'BLOAD "\x1b[2J"' });
  for (const inputs of [["BAD.BAS"], ["."], ["BAD.BAS", "\x1b[2J"]]) {
    const { status, stdout, stderr } = await convert(cwd, ...inputs);
    expect([status, stdout + stderr]).toEqual([1, expect.not.stringMatching(/[\x1b\x9b]/)]);
  }
});
