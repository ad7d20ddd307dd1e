import { onPowerOn } from "../../core/power.js";
import { buttonsDown, onButtonPress } from "../../pc/devices/joystick.js";
import { newTrap, trigger } from "./events.js";

/** The joysticks' buttons. `wasPressed` lasts until STRIG has reported it. */
export const buttons = buttonsDown.map(() => ({ wasPressed: false, trap: newTrap() }));

onButtonPress((number) => {
  buttons[number].wasPressed = true;
  trigger(buttons[number].trap);
});

onPowerOn(() => buttons.forEach((button) => (button.wasPressed = false)));
