import type { Outcome } from "../../basic/statements/programs.js";
import { lastTime, type Speed } from "../../core/clock.js";
import type { Program } from "../../core/host.js";
import { isPoweredOff } from "../../core/power.js";
import { failIfFrozen } from "../../core/wall-clock.js";
import type { InputDevices } from "../browser/input/devices.js";
import type { Machine, PageHost } from "../browser/machine.js";
import { InputFeed, LONGEST_REPLAY_MS, runScript, type Script } from "../replay/index.js";
import { recordedDevices } from "./recorded-devices.js";
import { WallBrake } from "./wall-brake.js";

/** Takes a run's script: a function that gives it as far as it has come, and a signal of its end. */
export type RunListener = (scriptSoFar: () => Script, ended: AbortSignal) => void;

/**
 * Runs a program just as playback will, on the steady clock, only no faster than the wall. Nothing of the wall reaches
 * the program but the times of its inputs, so the replay is the run that the person saw.
 */
export class RecordingMachine implements Machine {
  readonly devices: InputDevices;
  private readonly host: PageHost;
  private readonly name: string;
  private readonly listener: RunListener;
  private readonly feed = new InputFeed();
  private speed: Speed | undefined;

  constructor(host: PageHost, name: string, listener: RunListener) {
    [this.host, this.name, this.listener] = [host, name, listener];
    this.devices = recordedDevices((action) => this.feed.add(action, host.realTime.now()));
  }

  /** A replay has one speed, so only a run that has not started takes it. */
  setSpeed(speed: Speed): void {
    this.speed = speed;
  }

  async run(program: Program): Promise<Outcome> {
    const { feed, speed } = this;
    const { startDate, commandLine, realTime, speaker, soundCard, storage } = this.host;
    const saves = Object.fromEntries(storage.saves.all());
    const start = { program: this.name, startDate, speed, commandLine, saves };
    const ending = new AbortController();
    const running = runScript(
      program,
      // The devices have reported their first states before power-on.
      { ...start, duration: LONGEST_REPLAY_MS, inputs: feed.inputs.map((input) => ({ ...input, at: 0 })) },
      {
        originals: storage.originals,
        feed,
        brake: new WallBrake(realTime),
        loadProgram: async (dosPath) => this.host.loadProgram?.(dosPath),
        watchdog: () => failIfFrozen(realTime),
      },
      { saves: storage.saves, speaker, soundCard, start: () => {} },
    );
    this.listener(() => {
      // Playback stops when its clock gets there, which must be after all that has happened.
      const duration = Math.min(Math.floor(lastTime()) + 1, LONGEST_REPLAY_MS);
      return { ...start, duration, inputs: feed.inputs.filter(({ at }) => at < duration) };
    }, ending.signal);
    const { outcome } = await running.finally(() => ending.abort());
    const lastNote = speaker.finish();
    while (!isPoweredOff() && realTime.now() < lastNote) await realTime.sleepUntil(lastNote);
    return outcome;
  }
}
