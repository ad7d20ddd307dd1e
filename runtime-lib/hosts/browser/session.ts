import type { Speed } from "../../core/clock.js";
import { flushFiles } from "../../pc/disk/file-contents.js";
import type { Program } from "../../core/host.js";
import { isQuiet } from "../../core/pacing.js";
import { powerOff } from "../../core/power.js";
import type { Outcome } from "../../basic/statements/programs.js";
import { programLoader } from "../find-file.js";
import { Display } from "./display.js";
import { listenToGamepads } from "./input/gamepads.js";
import { InputQueue } from "./input/input-queue.js";
import { listenToKeyboard } from "./input/keyboard.js";
import { listenToKeyPad, listenToPointer } from "./input/pointer.js";
import type { Machine, MachineMaker, PageHost } from "./machine.js";
import type { MountOptions } from "./options.js";
import { RealClock } from "./real-clock.js";
import { AudioOutput } from "./sound/output.js";
import { SampleStream } from "./sound/sample-stream.js";
import { SquareSpeaker } from "./sound/speaker.js";
import type { View } from "./view/view.js";
import { captureFrame } from "../../pc/video/frame.js";

/** Files that the program keeps open are saved this often, and whenever the page is hidden. */
const FLUSH_MS = 5000;

/** One run, from power-on to its end. It owns every timer, listener and audio node that the run needs. */
export class Session {
  private readonly view: View;
  private readonly clock = new RealClock();
  private readonly audio = new AudioOutput(this.clock);
  private readonly machine: Machine;
  private readonly display: Display;
  private readonly ending = new AbortController();
  private isPaused = false;

  constructor(
    view: View,
    storage: PageHost["storage"],
    { commandLine, programs }: MountOptions,
    makeMachine: MachineMaker,
  ) {
    const { clock } = this;
    const display = (this.display = new Display(view));
    const today = new Date();
    this.view = view;
    this.machine = makeMachine({
      startDate: today.getTime() - today.getTimezoneOffset() * 60_000,
      commandLine,
      storage,
      speaker: new SquareSpeaker(this.audio),
      soundCard: new SampleStream(this.audio),
      realTime: {
        now: () => clock.now(),
        holdTo: (time) => clock.holdTo(time),
        sleepUntil: (time) => {
          if (!isQuiet()) display.invalidate();
          return clock.sleepUntil(time);
        },
        captureFrame,
        showFrame: (frame) => (display.recorded = frame),
      },
      loadProgram: programLoader(programs),
    });
  }

  /** Runs the program until it ends or `signal` stops it. */
  async run(program: Program, signal: AbortSignal): Promise<Outcome> {
    signal.addEventListener("abort", () => this.halt(), { signal: this.ending.signal });
    this.listen();
    const flusher = setInterval(flushFiles, FLUSH_MS);
    try {
      return await this.machine.run(program);
    } finally {
      clearInterval(flusher);
      this.ending.abort();
      this.display.close();
      this.audio.close();
      this.clock.close();
    }
  }

  apply(speed: Speed, isMuted: boolean, isPaused: boolean): void {
    this.machine.setSpeed(speed);
    this.audio.setMuted(isMuted);
    this.isPaused = isPaused;
    this.updatePause();
  }

  private listen(): void {
    const { view } = this;
    const { signal } = this.ending;
    const queue = new InputQueue(this.machine.devices, this.clock, signal);
    listenToKeyboard(view.field, queue, signal);
    listenToPointer(view.screen.canvas, queue, signal);
    listenToKeyPad(view.keyPad, queue, signal);
    listenToGamepads(() => view.hasFocus, queue, signal);
    for (const gesture of ["keydown", "pointerup"]) {
      view.root.addEventListener(gesture, () => this.updatePause(), { signal, capture: true });
    }
    const onVisibility = (): void => {
      flushFiles();
      this.updatePause();
    };
    document.addEventListener("visibilitychange", onVisibility, { signal });
  }

  /** A hidden page gets few timers and no frames, so the program waits for the user to come back. */
  private updatePause(): void {
    const isPaused = this.isPaused || document.hidden;
    if (isPaused !== this.clock.isPaused) this.clock.setPaused(isPaused);
    this.audio.setPlaying(!isPaused);
  }

  private halt(): void {
    powerOff();
    this.clock.setPaused(false);
  }
}
