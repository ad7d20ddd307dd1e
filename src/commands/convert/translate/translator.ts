import fs from "node:fs";
import type { Tinypool } from "tinypool";
import type { DiskFolders } from "../../shared/disk/disk-folder.js";
import type { Job, Translation } from "./job.js";
import { diagnosticOfError, translateJob, untranslated } from "./translate-job.js";
import { cores, inLanes, startWorkers } from "./workers.js";

/** Starting a thread costs about as much as translating this much BASIC. */
const BYTES_PER_THREAD = 300_000;
/** A thread has its next files at hand while the main thread writes. */
const TASKS_PER_THREAD = 16;

/** The size of the jobs' files, as far as it takes to keep all cores busy. */
function bytesIn(jobs: readonly Job[]): number {
  const enough = cores() * BYTES_PER_THREAD;
  let bytes = 0;
  for (const { file } of jobs) {
    bytes += fs.statSync(file, { throwIfNoEntry: false })?.size ?? 0;
    if (bytes >= enough) return enough;
  }
  return bytes;
}

/** Translates jobs: a few on this thread, and many on all cores. */
export class Translator {
  readonly #folders: DiskFolders;
  readonly #signal: AbortSignal;
  #pool: Tinypool | undefined;

  constructor(folders: DiskFolders, signal: AbortSignal) {
    this.#folders = folders;
    this.#signal = signal;
  }

  async translate(jobs: readonly Job[], done: (job: Job, translation: Translation) => void): Promise<void> {
    const bytes = this.#pool ? 0 : bytesIn(jobs);
    const threads = Math.min(Math.floor(bytes / BYTES_PER_THREAD), jobs.length);
    if (threads > 1) this.#pool = await startWorkers(threads, TASKS_PER_THREAD);
    if (this.#pool) return this.#translateOnThreads(this.#pool, jobs, done);
    await inLanes(jobs, 1, this.#signal, async (job) => {
      done(job, await translateJob(job, this.#folders));
      // Lets Ctrl-C through.
      await new Promise(setImmediate);
    });
  }

  /** A thread that dies takes all its jobs with it, so these are tried again one by one. */
  async #translateOnThreads(
    pool: Tinypool,
    jobs: readonly Job[],
    done: (job: Job, translation: Translation) => void,
  ): Promise<void> {
    const lost: Job[] = [];
    const run = (job: Job): Promise<Translation> => pool.run(job, { name: "translate" });
    await inLanes(jobs, pool.threads.length * TASKS_PER_THREAD, this.#signal, async (job) => {
      const translation = await run(job).catch(() => void lost.push(job));
      if (translation) done(job, translation);
    });
    await inLanes(lost, 1, this.#signal, async (job) => {
      done(
        job,
        await run(job).catch((error: unknown) => untranslated("failed", diagnosticOfError(job.file, error))),
      );
    });
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.#pool?.destroy();
  }
}
