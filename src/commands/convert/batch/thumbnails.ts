import { thumbnailOf } from "../../shared/disk/project-layout.js";
import { cores, inLanes, startWorkers } from "../translate/workers.js";
import type { Assembled } from "./assemble.js";
import type { Batch } from "./batch.js";

const MOST_MILLISECONDS = 10_000;

/** Runs each main program briefly for its picture. One that takes too long gets none. */
export async function writeThumbnails(batch: Batch, all: readonly Assembled[]): Promise<void> {
  const { output } = batch.project;
  const wanted = all
    .filter(({ entry }) => entry.page !== undefined && entry.partOf === undefined)
    .map(({ program }) => program)
    .filter(({ name, unchanged }) => !unchanged || !output.has(thumbnailOf(name)));
  const threads = Math.min(cores(), wanted.length);
  if (threads === 0) return;
  const pool = await startWorkers(threads, 1);
  batch.progress.expect("Taking pictures", wanted.length);
  await inLanes(wanted, threads, batch.signal, async ({ file, name }) => {
    const options = { name: "photograph", signal: AbortSignal.timeout(MOST_MILLISECONDS) };
    const png: unknown = await pool
      .run({ file, settings: batch.common.settings }, options)
      .catch(() => undefined);
    if (png instanceof Uint8Array) output.write(thumbnailOf(name), png);
    batch.progress.advance();
  }).finally(() => pool.destroy());
}
