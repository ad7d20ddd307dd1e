import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { BIN, qb2ts } from "../support/cli.js";
import { scratchFolder } from "../support/files.js";

test.each(["convert", "run", "bundle", "inspect", "assets"])("the help of %s has examples", async (name) => {
  expect((await qb2ts([name, "--help"])).stdout).toContain(`Examples:\n  qb2ts ${name} `);
});

test.each([[["--help"]], [["run", "A.BAS", "--headless"]]])(
  "%j is quiet when its reader has gone",
  async (args) => {
    const child = spawn(process.execPath, [BIN, ...args], { cwd: scratchFolder({ "A.BAS": "PRINT 1" }) });
    child.stdout.destroy();
    expect(await Promise.all([text(child.stderr), once(child, "exit")])).toEqual(["", [0, null]]);
  },
);
