// The speaker's queue. A SOUND takes one place in it, and a note two: its tone, and the silence after that.
import { lastTime, newAlarm, now, setAlarm } from "../../core/clock.js";
import { newTrap, trigger } from "../traps/events.js";
import { host } from "../../core/host.js";
import { waitFor } from "../../core/pacing.js";
import { onPowerOn } from "../../core/power.js";
import { BELL, holdSpeakerUntil } from "../../pc/sound/bell.js";

/** How many places may be taken when the program carries on, as measured on QBasic. */
const FOREGROUND_PLACES = 2;
const BACKGROUND_PLACES = 38;
const HIGHEST_AUDIBLE = 20_000;

/** A frequency of 0 is silence. Durations are in milliseconds. */
export interface Sound {
  readonly frequency: number;
  readonly tone: number;
  /** The silence after a note. A SOUND has none. */
  readonly rest?: number;
}

/** When each place falls free, and whether that is the end of a note or of a SOUND. */
const places: { readonly end: number; readonly isLast: boolean }[] = [];
let soundCount = 0;

/** `lowMark` is ON PLAY's: its event comes when fewer notes than that are left. */
export const music = { isBackground: false, lowMark: 0 };
export const musicTrap = newTrap();

const placeAlarm = newAlarm(() => {
  if (places.shift()?.isLast && soundCount-- === music.lowMark && music.isBackground) trigger(musicTrap);
  setAlarm(placeAlarm, places[0]?.end ?? Infinity);
});

function append({ frequency, tone, rest }: Sound): void {
  const start = Math.max(now(), places.at(-1)?.end ?? 0);
  if (frequency > 0 && frequency <= HIGHEST_AUDIBLE) host.speaker?.tone(frequency, start, tone);
  places.push({ end: start + tone, isLast: rest === undefined });
  if (rest !== undefined) places.push({ end: start + tone + rest, isLast: true });
  soundCount++;
  holdSpeakerUntil(start + tone + (rest ?? 0));
  setAlarm(placeAlarm, places[0].end);
}

async function waitForPlaces(taken: number): Promise<void> {
  if (places.length > taken) await waitFor(Infinity, () => places.length <= taken);
}

/** Queues a sound, and waits if the queue is then too long. */
export function enqueue(sound: Sound): Promise<void> {
  append(sound);
  return waitForPlaces(music.isBackground ? BACKGROUND_PLACES : FOREGROUND_PLACES);
}

/** The notes and sounds that have not ended. */
export function queuedSounds(): number {
  return soundCount;
}

export function silence(): void {
  places.length = soundCount = 0;
  setAlarm(placeAlarm, Infinity);
  holdSpeakerUntil(0);
  host.speaker?.silence(lastTime());
}

/** Rings the bell after whatever is queued, and waits for its end. */
export function ringBellAndWait(): Promise<void> {
  append({ frequency: BELL.frequency, tone: BELL.duration, rest: 0 });
  return waitForPlaces(0);
}

onPowerOn(() => {
  places.length = soundCount = music.lowMark = 0;
  music.isBackground = false;
});
