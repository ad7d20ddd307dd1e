import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, onTestFinished } from "vitest";
import { runCommand } from "../support/cli.js";

/** Runs a program that must succeed, and gives what it printed. */
export async function succeed(file: string, args: string[], cwd: string) {
  const { status, stdout, stderr } = await runCommand(file, args, { cwd });
  expect(status, `${args.join(" ")}\n${stdout}${stderr}`).toBe(0);
  return stdout;
}

/** The npm that started the tests, which needs no shell this way. It uses the registry that it is set up for. */
export function npm(cwd: string, ...args: string[]) {
  const options = ["--prefer-offline", "--no-audit", "--no-fund"];
  return succeed(process.execPath, [process.env.npm_execpath!, ...options, ...args], cwd);
}

/** Starts a server that is ended with the test, and gives the address that it prints. */
export async function serve(cwd: string, ...args: string[]) {
  const env = { ...process.env, NO_COLOR: "1" };
  const child = spawn(process.execPath, args, { cwd, env, stdio: ["pipe", "pipe", "inherit"] });
  const exit = once(child, "exit");
  onTestFinished(async () => {
    child.kill();
    await exit;
  });
  for await (const output of child.stdout.iterator({ destroyOnReturn: false })) {
    const address = /http:\S+/.exec(String(output));
    if (address) return address[0];
  }
  throw new Error(`${args.join(" ")} printed no address`);
}
