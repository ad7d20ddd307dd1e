// Runs the handlers that a program has put on the keyboard's and the timer's interrupts, and given to the mouse driver.
import { installBiosData, isHooked } from "../bios-data.js";
import { setTimerHasOwnHandler, tickPeriod } from "../calendar.js";
import { lastTime, newAlarm, setAlarm } from "../../core/clock.js";
import { connectDevicesForWriting } from "../devices/connect.js";
import { isMasked } from "../devices/interrupt-controller.js";
import { onMouseChange } from "../devices/mouse.js";
import { Hardware, pendingKey } from "../bios/hardware.js";
import { mouseEvent } from "../drivers/mouse.js";
import { registers } from "../bios/registers.js";
import { hookKeyboard } from "../keyboard/controller.js";
import { onPowerOn } from "../../core/power.js";
import { runUntilReturn, Stack, startFromBasic } from "./run.js";
import { saveState } from "../cpu/state.js";
import { callFar, enterInterrupt } from "../cpu/jumps-and-calls.js";
import { requestInterrupt } from "../../core/interrupts.js";
import { type Client, setClient } from "../bios/client.js";

/** Ticks wait for the program to await. Past this many they are lost, as they are on a PC that is too busy. */
const MAX_WAITING_TICKS = 256;
/** A faster timer would leave no time for anything but its handler. */
const SHORTEST_TICK_MS = 0.05;
const TIMER_LINE = 0;

let waitingTicks = 0;
let isConnected = false;

async function runHandler(enter: () => void): Promise<void> {
  const restore = saveState();
  try {
    startFromBasic(Stack.Hardware);
    enter();
    await runUntilReturn();
  } finally {
    restore();
  }
}

/** All waiting ticks are one request, so that a slow handler cannot keep the program from ever going on. */
async function runTicks(): Promise<void> {
  for (let count = waitingTicks; count > 0; count--) await runHandler(() => enterInterrupt(Hardware.Timer));
  waitingTicks = 0;
}

const tickAlarm = newAlarm(() => {
  if (!isMasked(TIMER_LINE) && waitingTicks < MAX_WAITING_TICKS && waitingTicks++ === 0)
    requestInterrupt(runTicks);
  followVectors();
});

/** Starts or stops the timer's interrupts, after machine code may have changed their vectors. */
export function followVectors(): void {
  const ownsTimer = isHooked(Hardware.Timer);
  setTimerHasOwnHandler(ownsTimer);
  const isWanted = ownsTimer || isHooked(Hardware.UserTick);
  if (isWanted === (tickAlarm.time !== Infinity)) return;
  setAlarm(tickAlarm, isWanted ? lastTime() + Math.max(tickPeriod(), SHORTEST_TICK_MS) : Infinity);
}

function reportMouse(events: number): void {
  const event = mouseEvent(events);
  if (!event) return;
  const enter = (): void => {
    Object.assign(registers, event.registers);
    callFar(event.handler.segment, event.handler.offset);
  };
  requestInterrupt(() => runHandler(enter));
}

export function connectProcessor(client: Client): void {
  if (isConnected) return;
  isConnected = true;
  setClient(client);
  installBiosData();
  connectDevicesForWriting();
  onMouseChange(reportMouse);
  hookKeyboard({
    isActive: () => isHooked(Hardware.Keyboard),
    handle(bios: () => void): Promise<void> {
      pendingKey.handleInBios = bios;
      return runHandler(() => enterInterrupt(Hardware.Keyboard));
    },
  });
  onPowerOn(() => {
    waitingTicks = 0;
  });
}
