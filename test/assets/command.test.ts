import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { assetsCommand } from "../../src/cli/assets-command.js";

const shown = vi.hoisted(() => ({ text: "" }));
vi.mock(import("../../src/commands/shared/terminal/terminal.js"), async (original) => ({
  ...(await original()),
  say: (_: number, line: string) => void (shown.text += `${line}\n`),
}));

const FIXTURES = fileURLToPath(new URL("../../fixtures/assets", import.meta.url));
let root: string;
const at = (...parts: string[]) => path.join(root, ...parts);

beforeEach(() => {
  root = fs.mkdtempSync(path.join(os.tmpdir(), "qb2ts assets é "));
  fs.cpSync(FIXTURES, at("game", "art"), { recursive: true });
});
afterEach(() => fs.rmSync(root, { recursive: true }));

async function assets(...args: string[]) {
  shown.text = "";
  await assetsCommand().parseAsync(args, { from: "user" });
  const status = process.exitCode;
  process.exitCode = undefined;
  return { status, text: shown.text };
}

test("a folder goes to PNG and back", async () => {
  expect(await assets(at("game"), "--out", at("png"))).toEqual({
    status: 0,
    text: expect.stringContaining("1 other file skipped"),
  });
  expect((await assets(at("png"), "--out", at("back"))).status).toBe(0);
  for (const name of fs.readdirSync(FIXTURES).filter((file) => file.endsWith(".BIN"))) {
    expect(fs.readFileSync(at("back", "art", name))).toEqual(fs.readFileSync(path.join(FIXTURES, name)));
  }
});

test("an edited PNG is kept unless --force is given", async () => {
  const args = [at("game", "art", "GET13.BIN"), "--out", root];
  await assets(...args);
  expect((await assets(...args)).status).toBe(0);
  fs.writeFileSync(at("GET13.BIN.png"), "edited");
  expect(await assets(...args)).toEqual({ status: 1, text: expect.stringContaining("add --force") });
  expect(fs.readFileSync(at("GET13.BIN.png"), "utf8")).toBe("edited");
  expect(await assets(...args, "--force")).toEqual({
    status: 0,
    text: expect.stringMatching(/overwrote .*\.png/),
  });
});

test("a palette of the same name is used", async () => {
  fs.writeFileSync(at("game", "art", "get13.pal"), new Uint8Array(768).fill(63));
  await assets(at("game", "art", "GET13.BIN"), "--out", root);
  expect(JSON.parse(fs.readFileSync(at("GET13.BIN.json"), "utf8")).palette[0]).toBe("#ffffff");
});

test("planes make one picture and come back as their files", async () => {
  const planes = [0, 1, 2, 3].map((plane) => `PLANE${plane}.BIN`);
  await assets(...planes.map((name) => at("game", "art", name)), "--planes", "--mode", "7", "--out", root);
  await assets(at("PLANE0.BIN.png"), "--out", at("back"));
  expect(fs.readdirSync(at("back")).sort()).toEqual(planes);
});

test("a named file that is no asset fails without stopping the rest", async () => {
  const { status, text } = await assets(
    at("game", "art", "SAVE.txt"),
    at("game", "art", "TEXT.BIN"),
    "--out",
    root,
  );
  expect(status).toBe(1);
  expect(text).toMatch(/SAVE.txt is no screen[^]*1 asset converted, 1 failed/);
});
