import { spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";

export const ROOT = path.dirname(import.meta.dirname);
export const BIN = path.join(ROOT, "dist", "cli", "qb2ts.js");

const temporary = fs.mkdtempDisposableSync(path.join(os.tmpdir(), "qb2ts-bench-"));
export const scratch = temporary.path;
process.on("exit", () => temporary.remove());

/** A module for `--import` that writes a figure to standard error when the process ends. */
export const reporting = (figure: string): string =>
  `data:text/javascript,if (process.getBuiltinModule("worker_threads").isMainThread)
    process.on("exit", () => process.stderr.write(String(${figure})))`;

/** The shortest of several runs of Node.js, in milliseconds. `prepare` runs before each, and is not timed. */
export function timeNode(
  args: readonly string[],
  runs = 3,
  prepare = (): void => {},
  statuses = [0],
): number {
  const times = Array.from({ length: runs }, () => {
    prepare();
    const start = performance.now();
    const { status, stderr } = spawnSync(process.execPath, args, {
      cwd: scratch,
      stdio: ["ignore", "ignore", "pipe"],
      maxBuffer: 1 << 28,
    });
    if (status === null || !statuses.includes(status))
      throw new Error(`Status ${status}: ${stderr.subarray(-500).toString()}`);
    return performance.now() - start;
  });
  return Math.min(...times);
}

export const geometricMean = (values: readonly number[]): number =>
  Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);

export function report(name: string, ...cells: (string | number | undefined)[]): void {
  const shown = cells.map((cell) => (typeof cell === "number" ? Number(cell.toPrecision(3)) : (cell ?? "-")));
  console.log(name.padEnd(28) + shown.map((cell) => String(cell).padStart(14)).join(""));
}
