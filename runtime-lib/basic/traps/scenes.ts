import { heartbeat, pace } from "../../core/pacing.js";
import { handleStrayError } from "./handlers.js";
import { Jump, type Scene, stepScenes } from "./jumps.js";

/** Runs a scene, then the one that it returns, and so on until one returns nothing. */
export function runScenes(first: Scene): Promise<void> {
  return stepScenes(first, pace);
}

/** {@link runScenes} for scenes that never wait. */
export function runScenesSync(first: Scene): void {
  let next = first();
  while (typeof next === "function") {
    heartbeat();
    next = next();
  }
}

function targetOf(thrown: unknown): Scene {
  if (thrown instanceof Jump) return thrown.scene;
  throw thrown;
}

/** Like {@link runScenes}, but `jumpTo` and `resumeAt` carry on inside this call, so that RETURN still works. */
export async function gosub(first: Scene): Promise<void> {
  for (let scene = first; ;) {
    try {
      return await runScenes(scene);
    } catch (thrown) {
      scene = thrown instanceof Jump ? thrown.scene : await handleStrayError(thrown).catch(targetOf);
      await pace();
    }
  }
}
