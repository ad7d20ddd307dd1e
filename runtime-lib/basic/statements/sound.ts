import { illegalCall } from "../../core/errors.js";
import { int } from "../values/numbers.js";
import { TICK_MS } from "../../core/clock.js";
import { pace, spendPoll } from "../../core/pacing.js";
import { soundsOf } from "../sound/music.js";
import { enqueue, queuedSounds, ringBellAndWait, silence } from "../sound/queue.js";

const LOWEST_FREQUENCY = 37;
const POLL_MICROSECONDS = 15;

/** BEEP: a quarter of a second at 800 Hz, after any music that is playing. */
export async function beep(): Promise<void> {
  await ringBellAndWait();
  await pace();
}

/**
 * SOUND: a tone in hertz, or silence for 0, for so many ticks of 1/18.2 second. The program waits only while two
 * earlier sounds are still to end. A duration of 0 stops all sound.
 */
export async function sound(frequency: number, duration: number): Promise<void> {
  const hertz = int(frequency);
  if ((hertz !== 0 && hertz < LOWEST_FREQUENCY) || !(duration >= 0 && duration < 65_536)) illegalCall();
  if (duration === 0) silence();
  else await enqueue({ frequency: hertz, tone: duration * TICK_MS });
  await pace();
}

/** PLAY: music in BASIC's macro language. The program waits until the last note starts, or after "MB" hardly at all. */
export async function play(music: string): Promise<void> {
  for (const note of soundsOf(music)) await enqueue(note);
  await pace();
}

/** PLAY(n): how many notes are still to end. */
export function notesQueued(unused?: number): number;
export function notesQueued(): number {
  spendPoll(POLL_MICROSECONDS);
  return queuedSounds();
}
