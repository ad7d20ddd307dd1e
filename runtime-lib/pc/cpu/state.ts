// The processor's registers, and what it remembers while it decodes an instruction.

/** The width of an operand in bytes. Bytes and words are held without a sign, double words with one. */
export type Size = 1 | 2 | 4;

// By their numbers in an instruction.
export const [AX, CX, DX, BX, SP, BP, SI, DI] = [0, 1, 2, 3, 4, 5, 6, 7];
export const [ES, CS, SS, DS, FS, GS] = [0, 1, 2, 3, 4, 5];
/** Among the byte registers. */
export const AH = 4;

export const NO_OVERRIDE = -1;
export const Repeat = { None: 0, WhileUnequal: 0xf2, WhileEqual: 0xf3 } as const;

export const doubleWords = new Int32Array(8);
const words = new Uint16Array(doubleWords.buffer);
const bytes = new Uint8Array(doubleWords.buffer);
export const segments = new Uint16Array(6);

export const cpu = {
  ip: 0,
  /** Where the running instruction began. */
  start: 0,
  // Each flag is 0 or 1.
  carry: 0,
  zero: 0,
  sign: 0,
  overflow: 0,
  auxiliary: 0,
  /** A byte that has the parity of the last result, which is seldom asked for. */
  parityByte: 0,
  /** The bits of FLAGS that arithmetic leaves alone. */
  control: 0,
  // Set by prefixes.
  size: 2 as Size,
  addressSize: 2 as Size,
  override: NO_OVERRIDE,
  repeat: Repeat.None as number,
  /** The cycles left before the rest of the machine gets a turn; and how many there were when time last passed. */
  budget: 0,
  timedBudget: 0,
  /** Ends the run of instructions: the code has jumped into the BIOS, or has halted. */
  pause: undefined as "bios" | "halt" | undefined,
};

export function register(index: number, size: Size): number {
  if (size === 2) return words[index << 1];
  return size === 1 ? bytes[((index & 3) << 2) | (index >> 2)] : doubleWords[index];
}

export function setRegister(index: number, size: Size, value: number): void {
  if (size === 2) words[index << 1] = value;
  else if (size === 1) bytes[((index & 3) << 2) | (index >> 2)] = value;
  else doubleWords[index] = value;
}

export function addToRegister(index: number, size: Size, amount: number): void {
  setRegister(index, size, register(index, size) + amount);
}

export function truncate(value: number, size: Size): number {
  return size === 4 ? value | 0 : value & (size === 2 ? 0xffff : 0xff);
}

export function signed(value: number, size: Size): number {
  const spare = 32 - size * 8;
  return (value << spare) >> spare;
}

export function topBit(value: number, size: Size): number {
  return (value >> (size * 8 - 1)) & 1;
}

/** Gives a function that puts the processor back as it is now, after a hardware interrupt. */
export function saveState(): () => void {
  const saved = { general: doubleWords.slice(), segments: segments.slice(), rest: { ...cpu } };
  return () => {
    doubleWords.set(saved.general);
    segments.set(saved.segments);
    Object.assign(cpu, saved.rest);
  };
}
