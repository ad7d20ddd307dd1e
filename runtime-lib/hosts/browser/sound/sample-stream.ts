import type { SoundCard } from "../../../core/host.js";
import type { AudioOutput } from "./output.js";

/** Blocks arrive after their time, so a stream starts this late to have some in hand. */
const BUFFER_SECONDS = 0.08;
/** Blocks that would start later than this have piled up, and are dropped. */
const MOST_BUFFERED_SECONDS = 1;

/** Plays a sound card's blocks of samples, each exactly after the last. */
export class SampleStream implements SoundCard {
  private readonly output: AudioOutput;
  /** Where the last block ends: in the context's samples, and in the machine's time. */
  private nextSample = 0;
  private machineEnd = -Infinity;

  constructor(output: AudioOutput) {
    this.output = output;
  }

  play(samples: Float32Array, sampleRate: number, start: number): void {
    const { input } = this.output;
    const { context } = input;
    const ahead = this.nextSample / sampleRate - context.currentTime;
    if (context.state !== "running" || samples.length === 0 || ahead > MOST_BUFFERED_SECONDS) return;
    if (ahead < 0 || Math.abs(start - this.machineEnd) > 1) {
      this.nextSample = Math.ceil((context.currentTime + Math.max(ahead, BUFFER_SECONDS)) * sampleRate);
    }
    const buffer = new AudioBuffer({ length: samples.length, sampleRate });
    buffer.getChannelData(0).set(samples);
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(input);
    source.start(this.nextSample / sampleRate);
    this.nextSample += samples.length;
    this.machineEnd = start + buffer.duration * 1000;
  }
}
