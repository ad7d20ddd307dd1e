import { getHeapStatistics } from "node:v8";
import { resourceLimits } from "node:worker_threads";
import { FatalError } from "../../../../runtime-lib/core/errors.js";

const MIB = 2 ** 20;
/** For a program's strings, arrays and open files together. */
const MAX_PROGRAM_MEMORY = 1024 * MIB;
/** Past this share of its heap, Node would spend its time collecting garbage and then abort. */
const HEAP_SHARE = 0.6;

/** Stops a program on its BASIC line, with its files saved, before its memory ends the thread. */
export function checkMemory(): void {
  const heap = getHeapStatistics();
  // The heap's limit includes the young generation, where nothing can stay.
  const room = heap.heap_size_limit - (resourceLimits.maxYoungGenerationSizeMb ?? 0) * MIB;
  const limit = Math.min(MAX_PROGRAM_MEMORY, room * HEAP_SHARE);
  if (heap.used_heap_size + heap.external_memory > limit)
    throw new FatalError(`Out of memory: a program may use ${Math.round(limit / MIB)} MiB`);
}
