// A plain FOR loop that draws never awaits, so a real-time host would show only its last picture. The pictures in
// between are recorded here, and played at the next await.
import { chargedWork, currentSpeed, lastTime } from "./clock.js";
import { onPowerOn } from "./power.js";
import { type Frame, sameFrame } from "./frame.js";
import type { RealTime } from "./host.js";

const MAX_QUEUED_FRAMES = 128;
/** Fewer pictures than this are one redraw, not an animation. */
const MIN_ANIMATION_FRAMES = 3;
/** With `auto`, a longer animation is sped up to fit. */
const LONGEST_ANIMATION_MS = 8000;
/** Heavy stretches of drawing that follow each other this closely are passes of one loop. */
const PASS_GAP_MS = 250;
const PASSES_BEFORE_EFFECT = 2;

export interface QueuedFrame {
  readonly frame: Frame;
  /** When it gives way to the next, in milliseconds from the start of the animation. */
  readonly until: number;
}

let queue: QueuedFrame[] = [];
/** One in so many frames is recorded. It doubles whenever the queue is full. */
let stride = 1;
let framesOfWork = 0;
const effect = { passes: 0, lastEnd: -Infinity, lastPicture: undefined as Frame | undefined };

/** A loop whose every pass is heavy, and waits or leaves a new picture, is an effect: only those pictures count. */
function isInEffect(): boolean {
  const isLooping = effect.passes >= PASSES_BEFORE_EFFECT && lastTime() - effect.lastEnd < PASS_GAP_MS;
  return isLooping && currentSpeed() === "auto";
}

/** Called for each frame's worth of drawing. */
export function recordFrame(realTime: RealTime): void {
  if (++framesOfWork % stride !== 0 || currentSpeed() === "max" || isInEffect()) return;
  const [frame, last] = [realTime.captureFrame(), queue.at(-1)];
  if (last && sameFrame(frame, last.frame)) return;
  queue.push({ frame, until: chargedWork() });
  if (queue.length < MAX_QUEUED_FRAMES) return;
  queue = queue.filter((_, index) => index % 2 === 1);
  stride *= 2;
}

export function hasAnimation(): boolean {
  return queue.length >= MIN_ANIMATION_FRAMES;
}

/** Ends a stretch of drawing, and gives the animation in it, if any. `isPaced` is for a loop that waits by itself. */
export function takeAnimation(realTime: RealTime, isPaced: boolean): QueuedFrame[] | undefined {
  if (framesOfWork === 0) return undefined;
  const recorded = hasAnimation() ? queue : undefined;
  const wasHeavy = framesOfWork >= MIN_ANIMATION_FRAMES;
  clearQueue();
  if (!wasHeavy) return undefined;
  if (currentSpeed() !== "auto") return recorded;
  const length = recorded?.at(-1)?.until ?? 0;
  const scale = Math.min(1, LONGEST_ANIMATION_MS / length);
  noteHeavyPass(realTime.captureFrame(), length * scale, isPaced);
  return recorded?.map(({ frame, until }) => ({ frame, until: until * scale }));
}

function noteHeavyPass(picture: Frame, playingTime: number, isPaced: boolean): void {
  const isNew = isPaced || !effect.lastPicture || !sameFrame(picture, effect.lastPicture);
  effect.passes = isNew && lastTime() - effect.lastEnd < PASS_GAP_MS ? effect.passes + 1 : 1;
  effect.lastEnd = lastTime() + playingTime;
  effect.lastPicture = picture;
}

function clearQueue(): void {
  queue = [];
  stride = 1;
  framesOfWork = 0;
}

onPowerOn(() => {
  clearQueue();
  Object.assign(effect, { passes: 0, lastEnd: -Infinity, lastPicture: undefined });
});
