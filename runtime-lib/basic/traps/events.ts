// The traps of ON KEY, ON TIMER and the like. Their handlers run where the program awaits.
import { onPowerOn } from "../../core/power.js";
import { type Scene, stepScenes } from "./jumps.js";
import { setEventHandlers } from "../../core/interrupts.js";

export type TrapState = "on" | "off" | "stop";

export interface Trap {
  state: TrapState;
  handler: Scene | undefined;
  /** Lets the source of the events start or stop. */
  readonly changed?: () => void;
}

const traps: Trap[] = [];
/** The traps whose event has happened, the oldest first. */
const triggered = new Set<Trap>();
let areHeld = false;

export function newTrap(changed?: () => void): Trap {
  const trap: Trap = { state: "off", handler: undefined, changed };
  traps.push(trap);
  return trap;
}

export function setTrapState(trap: Trap, state: TrapState): void {
  trap.state = state;
  if (state === "off") triggered.delete(trap);
  trap.changed?.();
}

/** Whether a trap takes note of its event. One that is stopped remembers it for later. */
export function isArmed(trap: Trap): boolean {
  return trap.state !== "off" && trap.handler !== undefined;
}

export function trigger(trap: Trap): void {
  if (isArmed(trap)) triggered.add(trap);
}

/** All traps wait while an error handler runs, and their events are remembered. */
export function holdTraps(hold: boolean): void {
  areHeld = hold;
}

export function isTrapDue(): boolean {
  if (triggered.size > 0 && !areHeld) for (const trap of triggered) if (trap.state === "on") return true;
  return false;
}

/** Runs each handler that is due, once. A trap is stopped while its handler runs. */
export async function runTraps(betweenScenes: () => Promise<void>): Promise<void> {
  for (const trap of Array.from(triggered)) {
    if (areHeld || trap.state !== "on" || !triggered.delete(trap) || !trap.handler) continue;
    setTrapState(trap, "stop");
    try {
      await stepScenes(trap.handler, betweenScenes);
    } finally {
      if (isArmed(trap)) setTrapState(trap, "on");
    }
  }
}

/** Turns all traps off and forgets their handlers, as RUN and CLEAR do. */
export function resetTraps(): void {
  for (const trap of traps) {
    trap.handler = undefined;
    setTrapState(trap, "off");
  }
}

setEventHandlers({ areDue: isTrapDue, run: runTraps });
onPowerOn(resetTraps);
