const resets: (() => void)[] = [];
let halted = false;

/** Unwinds a program that its host has stopped. It is no BASIC error, so no handler sees it. */
export class Halt extends Error {}

/** Registers how a part of the machine returns to its first state. Parts reset in the order of their imports. */
export function onPowerOn(reset: () => void): void {
  resets.push(reset);
}

/** Puts the whole machine in its first state. */
export function powerOn(): void {
  halted = false;
  for (const reset of resets) reset();
}

/** Stops the running program the next time that it lets time pass. */
export function powerOff(): void {
  halted = true;
}

export function isPoweredOff(): boolean {
  return halted;
}

export function throwIfPoweredOff(): void {
  if (halted) throw new Halt("The program was stopped");
}
