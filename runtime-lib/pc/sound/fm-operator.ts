// One of the OPL2's eighteen oscillators, with its envelope. Loudness is in decibels of attenuation.

export const SAMPLE_RATE = 49_716;
const SILENT = 96;
/** One cycle, and the steps in it that the chip tells apart. */
const PHASE_BITS = 20;
export const WAVE_STEPS = 1024;

const MULTIPLES = [0.5, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 12, 12, 15, 15];
/** The attenuation at 3 dB an octave in the top octave, by the upper four bits of the frequency number. */
const KEY_SCALE = [
  0, 9, 12, 13.875, 15, 16.125, 16.875, 17.625, 18, 18.75, 19.125, 19.5, 19.875, 20.25, 20.625, 21,
];
/** How much of that each setting applies: none, 3, 1.5 and 6 dB an octave. */
const KEY_SCALE_SHARES = [0, 1, 0.5, 2];
/** How long the whole range takes at rate 1. Each further rate is twice as fast. */
const ATTACK_SECONDS = 2.826;
const DECAY_SECONDS = 39.28;
const INSTANT_ATTACK = 60;
/** The attack closes in on a level this far above the loudest, and so is steepest at its start. */
const ATTACK_OVERSHOOT = 1.5;
const STEPS_PER_DECIBEL = 16;

/** Where the five registers of an operator lie, from its own offset. */
const Register = {
  Character: 0x20,
  Level: 0x40,
  AttackDecay: 0x60,
  SustainRelease: 0x80,
  Wave: 0xe0,
} as const;
const Character = { Tremolo: 0x80, Vibrato: 0x40, Sustains: 0x20, ScalesRates: 0x10 } as const;

/** A sine; its upper half; both halves upwards; and only their rising quarters. */
const WAVES = new Float32Array(4 * WAVE_STEPS);
const GAINS = new Float32Array(SILENT * STEPS_PER_DECIBEL);

/** Left until a program uses the card, since it takes a millisecond. */
function fillTables(): void {
  for (let step = 0; step < WAVE_STEPS; step++) {
    const sine = Math.sin(((step + 0.5) * 2 * Math.PI) / WAVE_STEPS);
    const levels = [sine, Math.max(sine, 0), Math.abs(sine), step & (WAVE_STEPS / 4) ? 0 : Math.abs(sine)];
    levels.forEach((level, wave) => (WAVES[wave * WAVE_STEPS + step] = level));
  }
  for (let step = 0; step < GAINS.length; step++) GAINS[step] = 10 ** (-step / STEPS_PER_DECIBEL / 20);
}

export interface Pitch {
  /** The frequency number, of ten bits, and the octave. */
  readonly number: number;
  readonly block: number;
  /** From 0 to 15: how much high notes hurry their envelopes. */
  readonly keyScale: number;
}

/** What the chip's two slow oscillators do just now: decibels, and a factor on the frequency. */
export interface Wobble {
  tremolo: number;
  vibrato: number;
}

const Stage = { Attack: 0, Decay: 1, Sustain: 2, Release: 3 } as const;

export class Operator {
  private readonly offset: number;
  private stage: number = Stage.Release;
  private envelope = SILENT;
  private position = 0;
  private character = 0;
  private step = 0;
  private level = 0;
  private wave = 0;
  private attack = 0;
  private decay = 0;
  private sustain = 0;
  private release = 0;

  constructor(offset: number) {
    if (GAINS[0] === 0) fillTables();
    this.offset = offset;
  }

  get isSilent(): boolean {
    return this.stage !== Stage.Attack && this.envelope >= SILENT;
  }

  /** The place in the cycle, out of `WAVE_STEPS`. */
  get phase(): number {
    return this.position >> (PHASE_BITS - 10);
  }

  /** Takes its settings from the chip's registers. */
  configure(
    registers: Uint8Array,
    { number, block, keyScale }: Pitch,
    hasWaves: boolean,
    isKeyDown: boolean,
  ): void {
    const [character, level, attackDecay, sustainRelease, wave] = Object.values(Register).map(
      (base) => registers[base + this.offset],
    );
    const rate = (setting: number): number =>
      setting === 0
        ? 0
        : Math.min(63, setting * 4 + (character & Character.ScalesRates ? keyScale : keyScale >> 2));
    const sharePerSample = (setting: number, seconds: number): number =>
      setting === 0
        ? 0
        : (2 ** ((rate(setting) >> 2) - 1) * (1 + (rate(setting) & 3) / 4)) / (seconds * SAMPLE_RATE);
    this.character = character;
    this.step = (number << block) * MULTIPLES[character & 15];
    this.level =
      (level & 63) * 0.75 +
      Math.max(0, KEY_SCALE[number >> 6] - 3 * (7 - block)) * KEY_SCALE_SHARES[level >> 6];
    this.wave = hasWaves ? (wave & 3) * WAVE_STEPS : 0;
    this.attack =
      rate(attackDecay >> 4) >= INSTANT_ATTACK
        ? 1
        : sharePerSample(attackDecay >> 4, ATTACK_SECONDS) * Math.log(1 + SILENT / ATTACK_OVERSHOOT);
    this.decay = SILENT * sharePerSample(attackDecay & 15, DECAY_SECONDS);
    this.sustain = 3 * (sustainRelease >> 4 === 15 ? 31 : sustainRelease >> 4);
    this.release = SILENT * sharePerSample(sustainRelease & 15, DECAY_SECONDS);
    if (!isKeyDown) this.stage = Stage.Release;
    else if (this.stage === Stage.Release) [this.stage, this.position] = [Stage.Attack, 0];
  }

  /** The next sample from -1 to 1, taken at a place in the cycle: `phase`, and whatever modulates it. */
  next(phase: number, wobble: Wobble): number {
    const step = this.character & Character.Vibrato ? this.step * wobble.vibrato : this.step;
    this.position = (this.position + step) & ((1 << PHASE_BITS) - 1);
    this.moveEnvelope();
    const attenuation =
      this.envelope + this.level + (this.character & Character.Tremolo ? wobble.tremolo : 0);
    if (attenuation >= SILENT) return 0;
    return WAVES[this.wave + (phase & (WAVE_STEPS - 1))] * GAINS[(attenuation * STEPS_PER_DECIBEL) | 0];
  }

  private moveEnvelope(): void {
    if (this.stage === Stage.Attack) {
      this.envelope = Math.max(0, this.envelope - (this.envelope + ATTACK_OVERSHOOT) * this.attack);
      if (this.envelope === 0) this.stage = Stage.Decay;
    } else if (this.stage === Stage.Decay) {
      if (this.envelope >= this.sustain) this.stage = Stage.Sustain;
      else this.envelope = Math.min(this.sustain, this.envelope + this.decay);
    } else if (this.stage === Stage.Release || !(this.character & Character.Sustains)) {
      this.envelope = Math.min(SILENT, this.envelope + this.release);
    }
  }
}
