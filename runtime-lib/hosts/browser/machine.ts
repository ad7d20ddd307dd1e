import { setSpeed, type Speed } from "../../core/clock.js";
import { attachHost, type Host, type Program, type RealTime } from "../../core/host.js";
import { pace, waitFor } from "../../core/pacing.js";
import { Halt } from "../../core/power.js";
import type { DiskStorage } from "../../core/storage.js";
import { type Outcome, runProgram } from "../../basic/statements/programs.js";
import { DEVICES, type InputDevices } from "./input/devices.js";
import type { BrowserSaves } from "./saves/browser-saves.js";
import type { SquareSpeaker } from "./sound/speaker.js";

/** Sound is heard a little after its time. */
const SOUND_TAIL_MS = 200;

export interface PageClock extends RealTime {
  /** Sets it back to this time, if it is past it. */
  holdTo(time: number): void;
}

/** What a page has for the machine. */
export interface PageHost extends Host {
  readonly realTime: PageClock;
  readonly storage: DiskStorage & { readonly saves: BrowserSaves };
  readonly speaker: SquareSpeaker;
}

/** The machine, as one run on a page works it. */
export interface Machine {
  readonly devices: InputDevices;
  setSpeed(speed: Speed): void;
  run(program: Program): Promise<Outcome>;
}

export type MachineMaker = (host: PageHost) => Machine;

/** A program may end with an animation still to be shown, or notes still to be heard. */
async function playOut(speaker: SquareSpeaker): Promise<void> {
  try {
    await pace();
    const end = speaker.finish();
    if (end > 0) await waitFor(end + SOUND_TAIL_MS);
  } catch (error) {
    if (!(error instanceof Halt)) throw error;
  }
}

/** The machine on the wall clock. */
export function liveMachine(host: PageHost): Machine {
  attachHost(host);
  return {
    devices: DEVICES,
    setSpeed,
    async run(program): Promise<Outcome> {
      const outcome = await runProgram(program);
      await playOut(host.speaker);
      return outcome;
    },
  };
}
