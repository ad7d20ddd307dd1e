// An edit may loop without ever calling the runtime, so each replay gets a thread that can be ended.
import { Worker } from "node:worker_threads";
import { describeTime } from "../../../runtime-lib/hosts/replay/format.js";
import { packagePath } from "../shared/package-path.js";
import type { Verdict, VerifyJob } from "./protocol.js";

/** Of the processor's time, so that a busy computer fails no replay. */
const STUCK_SECONDS = 5;
/** For a loop that waits for timers of its own, and so takes no such time. */
const STILL_SECONDS = 120;
const MILLISECONDS_BETWEEN_LOOKS = 250;
const THREAD_LIMITS = { maxOldGenerationSizeMb: 1024, stackSizeMb: 1.2 };

function processorSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** Gives a function that tells for how many seconds its argument has been the same. */
function stopwatch(seconds: () => number): (value: unknown) => number {
  let last: { value?: unknown; since: number } = { since: 0 };
  return (value) => {
    if (value !== last.value) last = { value, since: seconds() };
    return seconds() - last.since;
  };
}

export async function superviseJob(job: Omit<VerifyJob, "clock">): Promise<Verdict> {
  const clock = new Float64Array(new SharedArrayBuffer(2 * Float64Array.BYTES_PER_ELEMENT));
  const thread = new Worker(packagePath("dist", "cli", "verify-thread.js"), {
    workerData: { ...job, clock } satisfies VerifyJob,
    resourceLimits: THREAD_LIMITS,
  });
  const { promise, resolve } = Promise.withResolvers<Verdict>();
  const fail = (how: string): void =>
    resolve({ kind: "differs", account: `After ${describeTime(clock[0])} ${how}` });
  const [busyFor, stillFor] = [stopwatch(processorSeconds), stopwatch(() => process.uptime())];
  using _watch = setInterval(() => {
    if (busyFor(clock.join()) > STUCK_SECONDS || stillFor(clock[0]) > STILL_SECONDS)
      fail("the program seems to loop for ever, without a poll, a wait or output.");
  }, MILLISECONDS_BETWEEN_LOOKS);
  thread.on("message", resolve);
  thread.on("error", (error: unknown) =>
    fail(`the program failed: ${error instanceof Error ? error.stack : String(error)}`),
  );
  thread.on("exit", () => fail("the program awaits something that never comes."));
  return await promise.finally(() => thread.terminate());
}
