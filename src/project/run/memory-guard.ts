import { FatalError } from "../../../runtime-lib/language/errors.js";

const MIB = 2 ** 20;
/** For a program's strings, arrays and open files together. */
const MAX_PROGRAM_MEMORY = 1024 * MIB;
/** Past this share of its heap, Node would spend its time collecting garbage and then abort. */
const HEAP_SHARE = 0.6;
const CALLS_PER_CHECK = 16;

/** A watchdog that stops a program before its memory brings the process down. */
export function memoryGuard(): () => void {
  let calls = 0;
  return () => {
    if (++calls % CALLS_PER_CHECK !== 0) return;
    // Loaded only now, since most runs end before the first check.
    const heap = process.getBuiltinModule("node:v8").getHeapStatistics();
    const limit = Math.min(MAX_PROGRAM_MEMORY, heap.heap_size_limit * HEAP_SHARE);
    if (heap.used_heap_size + heap.external_memory > limit)
      throw new FatalError(`Out of memory: a program may use ${Math.round(limit / MIB)} MiB`);
  };
}
