import { spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";

export const ROOT = path.dirname(import.meta.dirname);
export const BIN = path.join(ROOT, "dist", "cli", "qb2ts.js");

export const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "qb2ts-bench-"));
process.on("exit", () => fs.rmSync(scratch, { recursive: true, force: true }));

/** The shortest of several runs of Node.js, in milliseconds. `prepare` runs before each, and is not timed. */
export function timeNode(args, runs = 3, prepare = () => {}, statuses = [0]) {
  const times = Array.from({ length: runs }, () => {
    prepare();
    const start = performance.now();
    const { status, stderr } = spawnSync(process.execPath, args, {
      cwd: scratch,
      stdio: ["ignore", "ignore", "pipe"],
      maxBuffer: 1 << 28,
    });
    if (!statuses.includes(status)) throw new Error(`Status ${status}: ${stderr.subarray(-500).toString()}`);
    return performance.now() - start;
  });
  return Math.min(...times);
}

export const geometricMean = (values) =>
  Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);

export function report(name, ...cells) {
  const shown = cells.map((cell) => (typeof cell === "number" ? Number(cell.toPrecision(3)) : (cell ?? "-")));
  console.log(name.padEnd(28) + shown.map((cell) => String(cell).padStart(14)).join(""));
}
