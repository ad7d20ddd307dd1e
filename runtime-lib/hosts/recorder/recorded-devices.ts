import type { InputDevices } from "../browser/input/devices.js";
import type { Action } from "../replay/types.js";

/** Finer than a pixel of any video mode, and short in a diff. */
const rounded = (position: number): number => Number(position.toFixed(4));

/** Devices that turn all input into a replay's actions. Those that report their whole state do so only if it is new. */
export function recordedDevices(add: (action: Action) => void): InputDevices {
  const states = new Map<string | number, string>(
    [0, 1].map((joystick) => [joystick, JSON.stringify({ joystick })]),
  );

  function addIfNew(device: string | number, action: Action): void {
    const state = JSON.stringify(action);
    if (states.get(device) !== state) add(action);
    states.set(device, state);
  }

  return {
    pressKey: (down, text) => add({ down, text }),
    releaseKey: (up) => add({ up }),
    typeCharacter: (type) => add({ type }),
    setLocks: (changed, locks) => add({ locks: [changed, locks] }),
    setMouse: (x, y, buttons) => addIfNew("mouse", { mouse: [rounded(x), rounded(y), buttons] }),
    setJoystick: (joystick, state) =>
      addIfNew(joystick, {
        joystick,
        state: state && { ...state, x: rounded(state.x), y: rounded(state.y) },
      }),
  };
}
