// The first two gamepads are the PC's joysticks. Few programs read those, so the other buttons are keys.
import { FRAME_MS } from "../../../core/clock.js";
import type { JoystickState } from "../../../pc/devices/joystick.js";
import type { InputQueue } from "./input-queue.js";

/** By their numbers in the standard layout. */
const BUTTON_KEYS = new Map([
  [2, "Space"],
  [3, "ControlLeft"],
  [8, "Escape"],
  [9, "Enter"],
  [12, "ArrowUp"],
  [13, "ArrowDown"],
  [14, "ArrowLeft"],
  [15, "ArrowRight"],
]);
const DEAD_ZONE = 0.1;
const AT_REST: JoystickState = { x: 0, y: 0, buttons: [false, false] };

function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // The permissions policy of a page that embeds us may forbid them.
    return [];
  }
}

const isPressed = (pad: Gamepad, button: number): boolean => pad.buttons.at(button)?.pressed ?? false;

function joystickOf(pad: Gamepad): JoystickState {
  const [x = 0, y = 0] = pad.axes.map((axis) => (Math.abs(axis) < DEAD_ZONE ? 0 : axis));
  return { x, y, buttons: [isPressed(pad, 0), isPressed(pad, 1)] };
}

/** Gamepads have no events for their buttons, so they are read while there are any. */
export function listenToGamepads(hasFocus: () => boolean, queue: InputQueue, signal: AbortSignal): void {
  const held = new Set<string>();
  let timeout: ReturnType<typeof setTimeout> | undefined;

  function poll(): void {
    const [pads, isActive] = [connectedPads(), hasFocus()];
    clearTimeout(timeout);
    if (pads.length > 0) timeout = setTimeout(poll, FRAME_MS);
    for (const joystick of [0, 1] as const) {
      const pad = pads.at(joystick);
      queue.add("joystick", false, () =>
        queue.devices.setJoystick(joystick, pad && (isActive ? joystickOf(pad) : AT_REST)),
      );
    }
    for (const [button, name] of BUTTON_KEYS) {
      const isDown = isActive && pads.some((pad) => pad.mapping === "standard" && isPressed(pad, button));
      if (isDown === held.has(name)) continue;
      if (!held.delete(name)) held.add(name);
      queue.key(name, isDown);
    }
  }

  window.addEventListener("gamepadconnected", poll, { signal });
  signal.addEventListener("abort", () => clearTimeout(timeout));
  poll();
}
