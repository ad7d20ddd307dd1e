import { lastTime, newAlarm, setAlarm } from "../../core/clock.js";
import { setJoystick } from "../../pc/devices/joystick.js";
import { setMouse } from "../../pc/devices/mouse.js";
import { pressKey, releaseKey, setLocks, typeCharacter } from "../../pc/keyboard/controller.js";
import { parseKeys } from "../headless/keys.js";
import type { Action, ReplayInput } from "./types.js";

function perform(action: Action): void {
  if ("down" in action) pressKey(action.down, action.text);
  else if ("up" in action) releaseKey(action.up);
  else if ("type" in action) typeCharacter(action.type);
  else if ("locks" in action) setLocks(...action.locks);
  else if ("mouse" in action) setMouse(...action.mouse);
  else setJoystick(action.joystick, action.state);
}

/** Hands inputs to the machine at their times, the same way whether they are live or recorded. */
export class InputFeed {
  /** All so far, also those whose time has not come. */
  inputs: ReplayInput[] = [];
  private performed = 0;
  private readonly alarm = newAlarm(() => {
    perform(this.inputs[this.performed++]);
    this.schedule();
  });

  /** Starts on a machine that has just been powered on. */
  start(inputs: readonly ReplayInput[] = []): void {
    this.inputs = [...inputs];
    this.performed = 0;
    this.schedule();
  }

  /** Adds an input at this time, or as soon after it as the clock and the other inputs allow. Gives its time. */
  add(action: Action, time = 0): number {
    const at = Math.max(Math.ceil(time), Math.floor(lastTime()) + 1, this.inputs.at(-1)?.at ?? 0);
    this.inputs.push({ at, ...action });
    this.schedule();
    return at;
  }

  private schedule(): void {
    setAlarm(this.alarm, this.inputs.at(this.performed)?.at ?? Infinity);
  }
}

/** The inputs for a script of keys, such as "Ann{enter}{hold left 2}". */
export function inputsOfKeys(keys: string, start = 0): ReplayInput[] {
  return parseKeys(keys).flatMap(({ chord, down, up }): ReplayInput[] => {
    const [downAt, upAt] = [Math.round(start + down), Math.round(start + up)];
    if (typeof chord === "string") return [{ at: downAt, type: chord }];
    return [
      ...chord.map((key) => ({ at: downAt, down: key })),
      ...chord.toReversed().map((key) => ({ at: upAt, up: key })),
    ];
  });
}
