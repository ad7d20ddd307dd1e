import type { Frame } from "../../core/frame.js";
import type { Program } from "../../core/host.js";
import { type Picture, renderFrame } from "../../pc/video/frame.js";
import { packPicture } from "./pictures.js";
import { runScript } from "./run-script.js";
import type { Checkpoint, Replay, Script, Surroundings } from "./types.js";
import { Watcher } from "./watcher.js";

/** Pictures only show what was expected. Past either limit, a screen is kept as its hash alone. */
const PICTURES = { most: 400, characters: 100_000 };

/** Runs a program with a script's inputs, and notes what it does. Packing pictures is slow, so `mayPack` can end it. */
export async function makeReplay(
  program: Program,
  script: Script,
  surroundings: Surroundings = {},
  mayPack = (): boolean => true,
): Promise<Replay> {
  const checkpoints: Checkpoint[] = [];
  const frames = new Map<number, Frame>();
  const watcher = new Watcher(script, (checkpoint, frame) => {
    if (Object.values(checkpoint).filter((part) => part !== undefined).length === 1) return;
    if (checkpoint.screen && frames.size < PICTURES.most) frames.set(checkpoints.length, frame);
    checkpoints.push(checkpoint);
  });
  // The times of the checkpoints follow from the inputs, so none may come on the way.
  const { outcome } = await runScript(program, script, { ...surroundings, feed: undefined }, watcher);
  watcher.finish(outcome);

  let room = PICTURES.characters;
  let before: Picture | undefined;
  for (const [index, frame] of frames) {
    if (!mayPack()) break;
    const shown = renderFrame(frame);
    const picture = await packPicture(shown, before);
    if ((room -= picture.length) < 0) break;
    checkpoints[index] = { ...checkpoints[index], picture };
    before = shown;
  }
  return { ...script, checkpoints };
}
