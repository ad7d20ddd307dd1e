// A program may never yield, and Node handles signals only between tasks. So the program gets a thread of its own.
import { once } from "node:events";
import os from "node:os";
import path from "node:path";
import { Worker } from "node:worker_threads";
import { fileDiagnostic } from "../../../workspace/diagnostics.js";
import { packagePath } from "../../shared/package-path.js";
import { write } from "../../shared/terminal/terminal.js";
import {
  Flag,
  type RunReport,
  type RunRequest,
  type ThreadData,
  type ThreadMessage,
} from "./thread-protocol.js";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
/** How long an interrupted program has to stop and save its files. */
const GRACE_MS = 10_000;
/** The stack is as deep as the main thread's. */
const THREAD_LIMITS = { maxYoungGenerationSizeMb: 48, stackSizeMb: 1.2 };
/** Twice what the guard inside the thread allows, for memory that is taken faster than it looks. */
const MAX_PROCESS_MEMORY = 2 ** 31;
const MILLISECONDS_BETWEEN_MEMORY_CHECKS = 50;
const MILLISECONDS_BETWEEN_NUDGES = 500;

interface SupervisedRun {
  readonly report: RunReport;
  /** What a shell would give for the signal that ended the run, if one did. */
  readonly signalStatus?: number;
}

function outOfMemory(file: string): RunReport {
  const fault = fileDiagnostic(path.basename(file), "error", "run-time", "Out of memory, on an unknown line");
  return { diagnostics: [fault], texts: new Map(), notes: [] };
}

/** Runs a program to its end, or until a signal stops it. Either way its open files are saved. */
export async function superviseRun(request: RunRequest): Promise<SupervisedRun> {
  const flags = new Int32Array(
    new SharedArrayBuffer(Object.keys(Flag).length * Int32Array.BYTES_PER_ELEMENT),
  );
  const thread = new Worker(packagePath("dist", "run", "thread-start.js"), {
    workerData: { request, flags } satisfies ThreadData,
    resourceLimits: THREAD_LIMITS,
    stdin: true,
    stdout: true,
    stderr: true,
  });
  let report: RunReport | undefined;
  let signalStatus: number | undefined;
  let input: NodeJS.ReadStream | undefined;

  function interrupt(signal: NodeJS.Signals): void {
    signalStatus ??= 128 + os.constants.signals[signal];
    Atomics.store(flags, Flag.Interrupted, 1);
    input?.unpipe();
    thread.stdin!.end();
    // Not even `process.exit` ends a thread that is stuck writing to a full pipe.
    setTimeout(() => process.removeAllListeners(signal).kill(process.pid, signal), GRACE_MS).unref();
  }

  thread.on("message", (message: ThreadMessage) => {
    if (message.kind === "report") {
      report ??= message.report;
      // It may be stuck in a loop, or still have standard input open.
      void thread.terminate();
    } else if (message.kind === "print") {
      write(1, message.text);
      Atomics.store(flags, Flag.Printing, 0);
      Atomics.notify(flags, Flag.Printing);
    } else if (signalStatus === undefined) (input = process.stdin).pipe(thread.stdin!);
  });
  // A terminal that has hung up fails the next write, and the files are still to be saved.
  if (request.printsToTerminal) process.stdout.on("error", () => interrupt("SIGHUP"));
  for (const signal of SIGNALS) process.on(signal, interrupt);
  using _memoryWatch = setInterval(() => {
    if (process.memoryUsage.rss() > MAX_PROCESS_MEMORY) void thread.terminate();
  }, MILLISECONDS_BETWEEN_MEMORY_CHECKS);
  using _nudges = setInterval(() => {
    if (signalStatus !== undefined || request.seconds !== undefined)
      void import("./nudge.js").then(({ nudgeThread }) => nudgeThread());
  }, MILLISECONDS_BETWEEN_NUDGES);

  try {
    await once(thread, "exit");
  } catch (error) {
    if (!(error instanceof Error && "code" in error && error.code === "ERR_WORKER_OUT_OF_MEMORY"))
      throw error;
  } finally {
    input?.destroy();
  }
  return { report: report ?? outOfMemory(request.file), signalStatus };
}
