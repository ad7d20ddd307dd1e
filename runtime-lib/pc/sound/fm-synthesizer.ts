// The OPL2's nine voices of two operators each, of which the last three can be five drums instead.
import { Operator, SAMPLE_RATE, WAVE_STEPS, type Wobble } from "./fm-operator.js";

const Register = {
  Test: 0x01,
  NoteSelect: 0x08,
  Frequency: 0xa0,
  Key: 0xb0,
  Rhythm: 0xbd,
  Connection: 0xc0,
} as const;
const Bit = {
  Waves: 0x20,
  NoteSelect: 0x40,
  KeyDown: 0x20,
  DeepTremolo: 0x80,
  DeepVibrato: 0x40,
  Drums: 0x20,
} as const;
const VOICES = 9;
const FIRST_DRUM_VOICE = 6;
/** The bits of the rhythm register that play each operator of the last three voices. */
const DRUM_KEYS = [
  [0x10, 0x10],
  [0x01, 0x08],
  [0x04, 0x02],
];
/** A modulator at full strength moves its carrier by four cycles. */
const MODULATION = 4 * WAVE_STEPS;
/** One operator at full strength fills an eighth of the range. */
const LOUDNESS = 1 / 8;
const TREMOLO = { hertz: 3.7, decibels: [1, 4.8] };
const VIBRATO = { hertz: 6.1, cents: [7, 14] };
/** The slow oscillators move once in so many samples. */
const WOBBLE_SAMPLES = 64;

class Voice {
  readonly modulator: Operator;
  readonly carrier: Operator;
  feedback = 0;
  isAdditive = false;
  private last = 0;
  private beforeLast = 0;

  constructor(index: number) {
    const offset = Math.floor(index / 3) * 8 + (index % 3);
    this.modulator = new Operator(offset);
    this.carrier = new Operator(offset + 3);
  }

  get isSilent(): boolean {
    return this.modulator.isSilent && this.carrier.isSilent;
  }

  /** The bass drum never lets its modulator be heard. */
  next(wobble: Wobble, isDrum: boolean): number {
    const { modulator, carrier } = this;
    const first = modulator.next(modulator.phase + (this.last + this.beforeLast) * this.feedback, wobble);
    this.beforeLast = this.last;
    this.last = first;
    if (!this.isAdditive) return carrier.next(carrier.phase + first * MODULATION, wobble);
    return carrier.next(carrier.phase, wobble) + (isDrum ? 0 : first);
  }
}

export class Synthesizer {
  private readonly registers = new Uint8Array(256);
  private readonly voices = Array.from({ length: VOICES }, (_, index) => new Voice(index));
  private readonly wobble: Wobble = { tremolo: 0, vibrato: 1 };
  private samplesMade = 0;
  private noise = 1;

  get isSilent(): boolean {
    return this.voices.every((voice) => voice.isSilent);
  }

  write(register: number, byte: number): void {
    if (this.registers[register] === byte) return;
    this.registers[register] = byte;
    this.voices.forEach((voice, index) => this.configure(voice, index));
  }

  render(samples: Float32Array): void {
    const { voices, wobble } = this;
    const hasDrums = (this.registers[Register.Rhythm] & Bit.Drums) !== 0;
    const sounding = voices.slice(0, hasDrums ? FIRST_DRUM_VOICE : VOICES).filter((voice) => !voice.isSilent);
    for (let index = 0; index < samples.length; index++) {
      if (this.samplesMade++ % WOBBLE_SAMPLES === 0) this.moveWobble();
      let sum = hasDrums ? 2 * this.nextOfDrums() : 0;
      for (const voice of sounding) sum += voice.next(wobble, false);
      samples[index] = Math.max(-1, Math.min(1, sum * LOUDNESS));
    }
  }

  private configure(voice: Voice, index: number): void {
    const { registers } = this;
    const [key, connection, rhythm] = [
      registers[Register.Key + index],
      registers[Register.Connection + index],
      registers[Register.Rhythm],
    ];
    const [number, block] = [((key & 3) << 8) | registers[Register.Frequency + index], (key >> 2) & 7];
    const keyScale = block * 2 + ((number >> (registers[Register.NoteSelect] & Bit.NoteSelect ? 8 : 9)) & 1);
    const drumKeys =
      rhythm & Bit.Drums && index >= FIRST_DRUM_VOICE ? DRUM_KEYS[index - FIRST_DRUM_VOICE] : [0, 0];
    [voice.modulator, voice.carrier].forEach((operator, which) => {
      const isKeyDown = ((key & Bit.KeyDown) | (rhythm & drumKeys[which])) !== 0;
      operator.configure(
        registers,
        { number, block, keyScale },
        (registers[Register.Test] & Bit.Waves) !== 0,
        isKeyDown,
      );
    });
    const strength = (connection >> 1) & 7;
    // From a sixteenth of a half cycle to two cycles, for the mean of the last two samples.
    voice.feedback = strength === 0 ? 0 : (WAVE_STEPS * 2 ** strength) / 128;
    voice.isAdditive = (connection & 1) !== 0;
  }

  private moveWobble(): void {
    const rhythm = this.registers[Register.Rhythm];
    const triangle = (hertz: number): number =>
      Math.abs((((this.samplesMade / SAMPLE_RATE) * hertz + 0.5) % 1) * 2 - 1);
    const cents = (triangle(VIBRATO.hertz) * 2 - 1) * VIBRATO.cents[rhythm & Bit.DeepVibrato ? 1 : 0];
    this.wobble.tremolo = triangle(TREMOLO.hertz) * TREMOLO.decibels[rhythm & Bit.DeepTremolo ? 1 : 0];
    this.wobble.vibrato = 2 ** (cents / 1200);
  }

  /** The hi-hat, the snare drum and the cymbal jump between fixed places in their waves, by noise and by bits of two phases. */
  private nextOfDrums(): number {
    const { voices, wobble } = this;
    const { modulator: hiHat, carrier: snare } = voices[FIRST_DRUM_VOICE + 1];
    const { modulator: tomTom, carrier: cymbal } = voices[FIRST_DRUM_VOICE + 2];
    const [a, b] = [hiHat.phase, cymbal.phase];
    const metal = (((a >> 2) ^ (a >> 7)) | ((a >> 3) ^ (b >> 5)) | ((b >> 3) ^ (b >> 5))) & 1;
    const noise = this.noise & 1;
    const half = (a >> 8) & 1;
    this.noise = (this.noise >> 1) | ((noise ^ ((this.noise >> 14) & 1)) << 22);
    return (
      voices[FIRST_DRUM_VOICE].next(wobble, true) +
      hiHat.next((metal << 9) | (metal ^ noise ? 0xd0 : 0x34), wobble) +
      snare.next((half << 9) | ((half ^ noise) << 8), wobble) +
      tomTom.next(tomTom.phase, wobble) +
      cymbal.next((metal << 9) | 0x80, wobble)
    );
  }
}
