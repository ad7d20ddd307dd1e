// Replays: runs of a program that can be repeated, to see whether it still does the same. See docs/replays.md.
export { checkReplay, verifyReplay } from "./check-replay.js";
export { describeDifference, type Difference } from "./difference.js";
export { formatReplay, LONGEST_REPLAY_MS, parseReplay, REPLAY_EXTENSION, ReplayError } from "./format.js";
export { InputFeed, inputsOfKeys } from "./inputs.js";
export { makeReplay } from "./make-replay.js";
export { runScript, type ScriptRun } from "./run-script.js";
export type { Action, Checkpoint, Replay, ReplayInput, Script, Surroundings } from "./types.js";
