// An edit may loop without ever calling the runtime, so each replay gets a thread that can be ended.
import { Worker } from "node:worker_threads";
import { describeTime } from "../../../runtime-lib/hosts/replay/format.js";
import { packagePath } from "../shared/package-path.js";
import type { Verdict, VerifyJob } from "./protocol.js";

/** Of the processor's time, so that a busy computer fails no replay. */
const STUCK_SECONDS = 5;
const MILLISECONDS_BETWEEN_LOOKS = 250;
const THREAD_LIMITS = { maxOldGenerationSizeMb: 1024, stackSizeMb: 1.2 };

function processorSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

export async function superviseJob(job: Omit<VerifyJob, "clock">): Promise<Verdict> {
  const clock = new Float64Array(new SharedArrayBuffer(Float64Array.BYTES_PER_ELEMENT));
  const thread = new Worker(packagePath("dist", "cli", "verify-thread.js"), {
    workerData: { ...job, clock } satisfies VerifyJob,
    resourceLimits: THREAD_LIMITS,
  });
  const { promise, resolve } = Promise.withResolvers<Verdict>();
  const fail = (how: string): void =>
    resolve({ kind: "differs", account: `After ${describeTime(clock[0])} ${how}` });
  let last = { time: 0, seconds: processorSeconds() };
  using _watch = setInterval(() => {
    if (clock[0] !== last.time) last = { time: clock[0], seconds: processorSeconds() };
    else if (processorSeconds() - last.seconds > STUCK_SECONDS)
      fail(
        `the program seems to loop for ever: it ran for ${STUCK_SECONDS} seconds without a poll, a wait or output.`,
      );
  }, MILLISECONDS_BETWEEN_LOOKS);
  thread.on("message", resolve);
  thread.on("error", (error: unknown) =>
    fail(`the program failed: ${error instanceof Error ? error.stack : String(error)}`),
  );
  thread.on("exit", () => fail("the program awaits something that never comes."));
  return await promise.finally(() => thread.terminate());
}
