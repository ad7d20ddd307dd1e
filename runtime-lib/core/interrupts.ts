// What the scheduler runs where a program awaits: handlers of hardware interrupts, and then those of its own events.
import { onPowerOn } from "./power.js";

/** The program's own handlers, which wait while it is blocked. */
export interface EventHandlers {
  areDue(): boolean;
  /** Runs those that are due. `pace` lets time pass within one. */
  run(pace: () => Promise<void>): Promise<void>;
}

const interrupts: (() => Promise<void>)[] = [];
let inInterrupt = false;
export let eventHandlers: EventHandlers = { areDue: () => false, run: async () => {} };

export function setEventHandlers(handlers: EventHandlers): void {
  eventHandlers = handlers;
}

/** Queues a hardware interrupt's handler. It runs even while the program is blocked. */
export function requestInterrupt(handler: () => Promise<void>): void {
  interrupts.push(handler);
}

export function isInterruptDue(): boolean {
  return interrupts.length > 0 && !inInterrupt;
}

export async function runInterrupts(): Promise<void> {
  inInterrupt = true;
  try {
    while (interrupts.length > 0) await interrupts.shift()?.();
  } finally {
    inInterrupt = false;
  }
}

onPowerOn(() => (interrupts.length = 0));
