// Runs a routine or an interrupt from BASIC until it returns, letting time pass while it takes long.
import { BIOS_SEGMENT, biosHandlerOffset, biosInterruptAt, RETURN_TO_BASIC } from "../bios-data.js";
import { charge, lastTime, nextAlarmTime, now, spend, TICK_MS } from "../../core/clock.js";
import { serve } from "./services.js";
import { DEFAULT_SEGMENT } from "../memory.js";
import { waitFor } from "../../core/pacing.js";
import { clearPrefixes, execute } from "../cpu/decoder.js";
import { INTERRUPTS_ENABLED, setFlagsWord } from "../cpu/flags.js";
import { takeElapsed } from "../cpu/port-access.js";
import { cpu, CS, doubleWords, segments, SP } from "../cpu/state.js";
import { returnFromInterrupt } from "../cpu/jumps-and-calls.js";

/** About 4 ms of a 486. */
const SLICE_CYCLES = 100_000;
const SERVICE_CYCLES = 240;
/** A wait this short moves the clock past no pulse that the code may be polling for. */
const INSTANT_MS = 0.001;

/** The tops of the stacks in the default segment. A hardware interrupt may come in the midst of a routine. */
export const Stack = { Routine: 0xfffe, Hardware: 0xf400 } as const;

function startSlice(): void {
  cpu.budget = cpu.timedBudget = SLICE_CYCLES;
}

/** Gives the processor the state that it has in BASIC's own code, which is where a call or an interrupt returns to. */
export function startFromBasic(stackTop: number): void {
  doubleWords.fill(0);
  doubleWords[SP] = stackTop;
  segments.fill(DEFAULT_SEGMENT);
  segments[CS] = BIOS_SEGMENT;
  cpu.ip = biosHandlerOffset(RETURN_TO_BASIC);
  cpu.pause = undefined;
  setFlagsWord(INTERRUPTS_ENABLED);
  clearPrefixes();
  startSlice();
}

async function endSlice(): Promise<void> {
  spend(takeElapsed());
  const wakeUp = cpu.pause === "halt" ? Math.min(nextAlarmTime(), lastTime() + TICK_MS) : 0;
  await waitFor(Math.max(wakeUp, now() + INSTANT_MS));
  if (cpu.pause === "halt") cpu.pause = undefined;
  startSlice();
}

/** Gives a promise for what has to be awaited before the code goes on, or nothing once it has returned. */
function runWithoutWaiting(): Promise<void> | undefined {
  for (;;) {
    execute();
    const interrupt = cpu.pause === "bios" ? biosInterruptAt(segments[CS] * 16 + cpu.ip) : undefined;
    if (interrupt === RETURN_TO_BASIC) return undefined;
    if (interrupt === undefined || cpu.budget <= 0) return endSlice();
    cpu.pause = undefined;
    cpu.budget -= SERVICE_CYCLES;
    // Returning first lets the service set the caller's flags.
    returnFromInterrupt();
    const waiting = serve(interrupt);
    if (waiting) return waiting;
  }
}

export async function runUntilReturn(): Promise<void> {
  for (let waiting = runWithoutWaiting(); waiting; waiting = runWithoutWaiting()) await waiting;
  charge(takeElapsed());
}
