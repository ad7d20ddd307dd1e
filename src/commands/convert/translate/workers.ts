import os from "node:os";
import { pathToFileURL } from "node:url";
import type { Tinypool } from "tinypool";
import { packagePath } from "../../shared/package-path.js";

export const cores = (): number => os.availableParallelism();

export async function startWorkers(threads: number, tasksEach: number): Promise<Tinypool> {
  const { Tinypool } = await import("tinypool");
  return new Tinypool({
    filename: pathToFileURL(packagePath("dist", "cli", "worker.js")).href,
    minThreads: threads,
    maxThreads: threads,
    concurrentTasksPerWorker: tasksEach,
    // A file that needs more ends its own thread and not the batch.
    resourceLimits: { maxOldGenerationSizeMb: 2048, maxYoungGenerationSizeMb: 96 },
  });
}

/** Runs `task` on each item, `lanes` at a time. After a failure or a signal it starts no more. */
export async function inLanes<T>(
  items: readonly T[],
  lanes: number,
  signal: AbortSignal,
  task: (item: T) => Promise<void>,
): Promise<void> {
  let next = 0;
  async function lane(): Promise<void> {
    try {
      while (next < items.length && !signal.aborted) await task(items[next++]);
    } finally {
      next = items.length;
    }
  }
  const ends = await Promise.allSettled(Array.from({ length: lanes }, lane));
  for (const end of ends) if (end.status === "rejected") throw end.reason;
}
