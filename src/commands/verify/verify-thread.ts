// Plays one replay. The port and all of the runtime come from the project, so only types are imported here.
import fs from "node:fs";
import { setSourceMapsSupport } from "node:module";
import { parentPort, workerData } from "node:worker_threads";
import type { Surroundings } from "../../../runtime-lib/hosts/replay/index.js";
import type { BundledPort } from "./bundle-port.js";
import type { Verdict, VerifyJob } from "./protocol.js";

const job: VerifyJob = workerData;
setSourceMapsSupport(true, { nodeModules: true });
const { replays, program, programs, findProgram, lastTime, MemoryStore }: BundledPort = await import(
  job.bundle
);

const surroundings: Surroundings = {
  originals: new MemoryStore(Object.entries(job.files).map(([name, file]) => [name, fs.readFileSync(file)])),
  loadProgram: async (dosPath) => {
    const name = findProgram(Object.keys(programs), dosPath);
    return name === undefined ? undefined : programs[name]();
  },
  watchdog: () => void (job.clock[0] = lastTime()),
};

// Pictures are packed while the clock stands still.
setInterval(() => job.clock[1]++, 100).unref();

async function judge(): Promise<Verdict> {
  const replay = replays.parseReplay(job.replay, job.program);
  if (job.update) {
    const made = await replays.makeReplay(program, replay, surroundings);
    const [before, after] = [replay, made].map(({ checkpoints }) =>
      JSON.stringify(checkpoints.map((checkpoint) => ({ ...checkpoint, picture: undefined }))),
    );
    return before === after ? { kind: "same" } : { kind: "updated", replay: replays.formatReplay(made) };
  }
  const difference = await replays.checkReplay(program, replay, surroundings);
  if (!difference) return { kind: "same" };
  return { kind: "differs", account: replays.describeDifference(difference), pictures: difference.pictures };
}

const verdict = await judge().catch((error: unknown): Verdict => {
  if (error instanceof replays.ReplayError) return { kind: "refused", reason: error.message };
  throw error;
});
parentPort!.postMessage(verdict);
