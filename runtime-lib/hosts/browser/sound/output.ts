import type { RealTime } from "../../../core/host.js";

/** The AdLib's own rate, so that its blocks join without being resampled one by one. */
const SAMPLE_RATE = 49_716;
/** Sound is this late, since the machine's clock may trail the wall and audio is rendered ahead. */
const LATENCY_SECONDS = 0.06;
/** The audio clock moves in steps, so only a larger difference from the wall clock is drift. */
const DRIFT_SECONDS = 0.03;
/** The time constant of a change of volume. A sudden one would click. */
export const FADE_SECONDS = 0.001;

/** The audio context of one run, which is opened when the program first makes a sound. */
export class AudioOutput {
  private readonly clock: Pick<RealTime, "now">;
  private volume: GainNode | undefined;
  private context: AudioContext | undefined;
  private offset = -Infinity;
  private isMuted = false;

  constructor(clock: Pick<RealTime, "now">) {
    this.clock = clock;
  }

  /** Where sources connect to. */
  get input(): AudioNode {
    this.context ??= new AudioContext({ sampleRate: SAMPLE_RATE });
    if (!this.volume) {
      this.volume = new GainNode(this.context, { gain: Number(!this.isMuted) });
      this.volume.connect(this.context.destination);
    }
    return this.volume;
  }

  /** The context's time for one of the machine's. It is never in the past. */
  timeOf(machineTime: number): number {
    const { currentTime } = this.input.context;
    const offset = currentTime + LATENCY_SECONDS - this.clock.now() / 1000;
    if (Math.abs(offset - this.offset) > DRIFT_SECONDS) this.offset = offset;
    return Math.max(machineTime / 1000 + this.offset, currentTime);
  }

  setMuted(isMuted: boolean): void {
    this.isMuted = isMuted;
    this.volume?.gain.setTargetAtTime(Number(!isMuted), this.volume.context.currentTime, FADE_SECONDS);
  }

  /** Browsers start audio only after a gesture, so each key and click asks again. */
  setPlaying(isPlaying: boolean): void {
    // Closing the context rejects a request that is still waiting for its gesture.
    (isPlaying ? this.context?.resume() : this.context?.suspend())?.catch(() => {});
  }

  close(): void {
    void this.context?.close();
    this.context = undefined;
  }
}
