import { lastTime } from "../../../core/clock.js";
import type { Speaker } from "../../../core/host.js";
import { type AudioOutput, FADE_SECONDS } from "./output.js";

const VOLUME = 0.1;
const HIGHEST_AUDIBLE = 20_000;
/** Less than a sample, and more than a rounding error. */
const INSTANT_SECONDS = 1e-6;

interface Tone {
  readonly frequency: number;
  readonly start: number;
  readonly end: number;
}

/** The PC speaker: one square wave that never stops, so that it has no seams, and a gate that fades it in and out. */
export class SquareSpeaker implements Speaker {
  private readonly output: AudioOutput;
  private voice: { readonly pitch: AudioParam; readonly gate: AudioParam } | undefined;
  /** The tones that have not ended, which are scheduled again whenever the context starts to run. */
  private tones: Tone[] = [];

  constructor(output: AudioOutput) {
    this.output = output;
  }

  tone(frequency: number, start: number, duration: number): void {
    if (frequency > HIGHEST_AUDIBLE) return;
    const tone = { frequency, start, end: start + duration };
    this.tones = [...this.tones.filter(({ end }) => end > lastTime()), tone];
    this.voice ??= this.connect();
    this.schedule(tone);
  }

  silence(time: number): void {
    this.tones = [];
    if (this.voice) this.setGate(0, this.output.timeOf(time));
  }

  /** Lets the last notes play out, and gives the machine time at which they end. */
  finish(): number {
    if (this.tones.at(-1)?.end === Infinity) this.silence(lastTime());
    return this.tones.at(-1)?.end ?? 0;
  }

  private connect(): { pitch: AudioParam; gate: AudioParam } {
    const { input } = this.output;
    const { context } = input;
    const wave = new OscillatorNode(context, { type: "square" });
    const gate = new GainNode(context, { gain: 0 });
    wave.connect(gate).connect(input);
    wave.start();
    context.addEventListener("statechange", () => {
      if (context.state !== "running") return;
      this.setGate(0, context.currentTime);
      for (const tone of this.tones) this.schedule(tone);
    });
    return { pitch: wave.frequency, gate: gate.gain };
  }

  private schedule({ frequency, start, end }: Tone): void {
    if (this.output.input.context.state !== "running") return;
    const from = this.output.timeOf(start);
    this.setGate(VOLUME, from);
    this.voice?.pitch.setValueAtTime(frequency, from);
    if (end < Infinity) this.voice?.gate.setTargetAtTime(0, this.output.timeOf(end), FADE_SECONDS);
  }

  /** Replaces all that was scheduled from this time on, such as the end of a tone that the next one follows. */
  private setGate(level: number, time: number): void {
    const from = Math.max(0, time - INSTANT_SECONDS);
    this.voice?.pitch.cancelScheduledValues(from);
    this.voice?.gate.cancelScheduledValues(from).setTargetAtTime(level, time, FADE_SECONDS);
  }
}
